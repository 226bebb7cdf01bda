// How one row's figure runs from an edition to the next.
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { Column } from '@shared/table/table';
import { placesBetween, unitOf } from '@shared/table/units';
import type { Part } from '../read-parts';
import { present, type Matched } from './match-names';

/** Each part's rows by their labels. */
export type LabelledRows = Map<string, number>[];

interface Step {
  label: string;
  from: number;
  to: number;
  /** In powers of ten. */
  change: number;
}

export const MOST_LABELS_COMPARED = 5000;
const FEWEST_ROWS = 3;
const MOST_NAMED = 8;
const [CLOSE, FAR, DOUBLE] = [1.2, 1.6, 2].map(Math.log10);
const NEARLY_ALL = 0.9;

const middle = (values: number[]): number => Float64Array.from(values).sort()[values.length >> 1];

/** Goes by as few of the leading labels as tell the rows apart. Where none do, the rows are cases and form no series. */
export function labelledRows(matched: Matched[]): LabelledRows {
  const end = matched.findIndex(([column]) => column?.type === 'number');
  const labels = matched.slice(0, Math.max(0, end)).filter((each) => each.every((column) => column?.type === 'text'));
  return matched[0].map((_, part) => {
    const columns = labels.map((each) => each[part]!.values as (string | null)[]);
    for (let count = 1; count <= columns.length && columns[0].length <= MOST_LABELS_COMPARED; count++) {
      const used = columns.slice(0, count);
      const rows = new Map(used[0].map((__, row) => [used.map((values) => values[row]).join(' '), row]));
      if (rows.size === used[0].length) return rows;
    }
    return new Map();
  });
}

function stepsOf(matched: Matched, rows: LabelledRows, earlier: number, later: number): Step[] {
  const [before, after] = [matched[earlier], matched[later]];
  if (before?.type !== 'number' || after?.type !== 'number') return [];
  const places = unitOf(before) && unitOf(after) ? placesBetween(unitOf(after), unitOf(before)) : 0;
  const steps: Step[] = [];
  rows[earlier].forEach((row, label) => {
    const from = before.values[row];
    const to = after.values[rows[later].get(label) ?? -1];
    const change = Math.log10(to / from) + (places ?? NaN);
    if (Number.isFinite(change)) steps.push({ label, from, to, change });
  });
  return steps.length < FEWEST_ROWS ? [] : steps;
}

/** Whether two parts' figures are one series: closely, loosely, only after a common rise or fall, or not at all. */
export function continuity(
  matched: Matched,
  rows: LabelledRows,
  earlier: number,
  later: number,
): 'close' | 'loose' | 'shifted' | undefined {
  const steps = stepsOf(matched, rows, earlier, later);
  if (steps.length === 0) return undefined;
  const changes = steps.map(({ change }) => change);
  const [drift, distance] = [middle(changes), middle(changes.map(Math.abs))];
  if (distance > DOUBLE) return undefined;
  // Unrelated figures of one size are as near to another row's as to their own.
  const between = middle(steps.map(({ from }, at) => Math.abs(Math.log10(Math.abs(from / steps.at(at - 1)!.from)))));
  if (2 * middle(changes.map((change) => Math.abs(change - drift))) > between) return undefined;
  // A part of a whole is smaller in every row.
  const isOneSided = changes.filter((change) => change * drift > 0).length >= NEARLY_ALL * changes.length;
  if (Math.abs(drift) > (isOneSided ? CLOSE : FAR)) return 'shifted';
  return distance < CLOSE ? 'close' : 'loose';
}

/** The power of ten that a change is close to, or 0. */
const powerOf = (change: number): number => (Math.abs(change - Math.round(change)) < CLOSE ? Math.round(change) : 0);

function breaksIn(matched: Matched, rows: LabelledRows, parts: Part[]): Message[] {
  const [{ name }]: Column[] = present(matched);
  let previous = new Map<string, number>();
  return parts.slice(1).flatMap(({ label: later }, at) => {
    const about = { name, earlier: parts[at].label, later };
    const steps = stepsOf(matched, rows, at, at + 1);
    const jumps = steps.filter(({ change }) => powerOf(change));
    // The way back from a slip is no second slip.
    const fresh = jumps.filter(({ label, change }) => previous.get(label) !== -powerOf(change));
    previous = new Map(fresh.map(({ label, change }) => [label, powerOf(change)]));
    if (2 * fresh.length > steps.length) return [message('editions.columnJumps', about)];
    // Figures that swing widely anyway hit a power of ten by chance.
    const steady = steps.filter(({ change }) => Math.abs(change) < DOUBLE);
    if (steady.length < NEARLY_ALL * (steps.length - jumps.length)) return [];
    return fresh.map(({ label, from, to }) =>
      message('editions.jump', { ...about, label, from: String(from), to: String(to) }),
    );
  });
}

/** Figures that differ from the edition before by a power of ten, as when a decimal point or a unit is lost. */
export function seriesBreaks(matched: Matched[], rows: LabelledRows, parts: Part[]): Message[] {
  const all = matched.flatMap((each) => breaksIn(each, rows, parts));
  const more = sentenceIf(all.length > MOST_NAMED, 'cells.more', { count: all.length - MOST_NAMED });
  return sentenceIf(all.length > 0, 'editions.breaks', { breaks: [...all.slice(0, MOST_NAMED), ...more] });
}
