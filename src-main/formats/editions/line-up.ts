// Which differently worded headers are one indicator.
import type { LinedUpIndicator } from '@shared/import/preview';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import { cellText } from '@shared/table/cell-text';
import { cellAt, type Column } from '@shared/table/table';
import { nameIn, unitOf } from '@shared/table/units';
import type { Part } from '../read-parts';
import { continuity, type LabelledRows } from './continuity';
import { haveSameWords, headerWords, likeness, type HeaderWords } from './header-words';
import { present, type Matched } from './match-names';

export interface Indicator {
  /** The first gives it its name. */
  wordings: Matched[];
  columns: Matched;
  /** Which of the user's groups it is. */
  group?: number;
}

/** A wording may be the bridge between two others, some editions away. */
const FURTHEST_EDITION = 6;
const MOST_LEFT_OVER = 200;
const MOST_SHOWN = 300;

const nameOf = (wording: Matched): string => present(wording)[0].name;
const overlap = (a: Indicator, b: Indicator): boolean => a.columns.some((column, part) => column && b.columns[part]);
const together = (a: Indicator, b: Indicator): Matched => a.columns.map((column, part) => column ?? b.columns[part]);

/** Moves the second into the first, leaving it empty. */
function merge(into: Indicator, other: Indicator): void {
  into.columns = together(into, other);
  into.group ??= other.group;
  into.wordings.push(...other.wordings.splice(0));
  other.columns = [];
}

function mergeChosen(indicators: Indicator[], groups: string[][]): Message[] {
  return groups.flatMap((names, group) => {
    let first: Indicator | undefined;
    return names.flatMap((name) => {
      const own = indicators.find(({ columns }) => columns.some((column) => column?.name === name));
      if (!own) return [message('editions.noSuchHeader', { name })];
      first ??= own;
      if (own !== first && overlap(first, own))
        return [message('editions.bothPresent', { name, other: nameOf(first.wordings[0]) })];
      if (own !== first) merge(first, own);
      first.group = group;
      return [];
    });
  });
}

/** The two neighbouring editions in which one indicator gives way to the other. */
function seam(a: Indicator, b: Indicator, from: number, to: number): [number, number] {
  const later = b.columns.findIndex((column, part) => column && part > from && part <= to);
  return [a.columns.findLastIndex((column, part) => column && part < later), later];
}

function onlyBest<T>(candidates: T[], scoreOf: (candidate: T) => number): T | undefined {
  const scores = candidates.map(scoreOf);
  const best = Math.max(...scores);
  return best > 0 && scores.indexOf(best) === scores.lastIndexOf(best) ? candidates[scores.indexOf(best)] : undefined;
}

/** Two headers must be each other's nearest in words, and their figures must run on: closely, if the column has moved. */
function mergeReworded(indicators: Indicator[], parts: Part[], rows: LabelledRows): void {
  const uneven = indicators.filter(({ columns }) => columns.includes(undefined));
  if (uneven.length < 2) return;
  const figures = parts.map(({ table }): Column[] => table.columns.filter(({ type }) => type === 'number'));
  const words = figures.map(headerWords);
  const onlyIn = (part: number, other: number): Indicator[] =>
    uneven.filter(({ columns }) => columns[part]?.type === 'number' && !columns[other]);

  const mergeBetween = (from: number, to: number): void => {
    const [gone, come] = [onlyIn(from, to), onlyIn(to, from)];
    if (Math.max(gone.length, come.length) > MOST_LEFT_OVER) return;
    const wordsOf = (a: Indicator, b: Indicator): [HeaderWords, HeaderWords] => [
      words[from].get(a.columns[from]!)!,
      words[to].get(b.columns[to]!)!,
    ];
    const alike = (a: Indicator, b: Indicator): number => likeness(...wordsOf(a, b));
    const pairs = gone.flatMap((a) => {
      const b = onlyBest(come, (own) => alike(a, own));
      return b && onlyBest(gone, (own) => alike(own, b)) === a ? { a, b } : [];
    });
    for (const { a, b } of pairs) {
      if (overlap(a, b) || (a.group !== undefined && b.group !== undefined)) continue;
      const shift = figures[to].indexOf(b.columns[to]!) - figures[from].indexOf(a.columns[from]!);
      const isInPlace = shift === 0 || shift === figures[to].length - figures[from].length;
      const run = continuity(together(a, b), rows, ...seam(a, b, from, to));
      const runsOn = run === 'loose' || (run === 'shifted' && haveSameWords(...wordsOf(a, b)));
      if (run === 'close' || (runsOn && isInPlace)) merge(a, b);
    }
  };
  for (let gap = 1; gap <= FURTHEST_EDITION; gap++)
    for (let from = 0; from + gap < parts.length; from++) mergeBetween(from, from + gap);
}

interface Choices {
  /** Headers that the user put together. Those of different groups stay apart. */
  groups: string[][];
  /** Absent if the figures cannot be compared. */
  rows?: LabelledRows;
  /** Each part's file, counted in the order given. */
  files: number[];
}

export function lineUp(
  wordings: Matched[],
  parts: Part[],
  { groups, rows, files }: Choices,
): { indicators: Indicator[]; warnings: Message[] } {
  const all = wordings.map((columns): Indicator => ({ wordings: [columns], columns }));
  const refused = mergeChosen(all, groups);
  if (rows) mergeReworded(all, parts, rows);

  // An added edition comes last among the files, whatever its year, so it never renames a column.
  const firstFile = (wording: Matched): number => Math.min(...files.filter((_, part) => wording[part]));
  const indicators = all.filter(({ wordings: own }) => own.length > 0);
  const merged = indicators.filter(({ wordings: own }) => own.length > 1);
  for (const { wordings: own, group } of merged) {
    const chosen = group === undefined ? undefined : groups[group][0];
    const rank = (wording: Matched): number =>
      wording.some((column) => column && column.name === chosen) ? -1 : firstFile(wording);
    own.sort((a, b) => rank(a) - rank(b) || a.findIndex(Boolean) - b.findIndex(Boolean));
  }
  const matches = merged.map(({ wordings: [first, ...others] }) =>
    message('editions.match', { name: nameOf(first), others: others.map(nameOf) }),
  );
  return { indicators, warnings: [...sentenceIf(merged.length > 0, 'editions.matched', { matches }), ...refused] };
}

/** Each part's column under the indicator's name. */
export function underOneName({ wordings, columns }: Indicator): Matched {
  if (wordings.length === 1) return columns;
  const name = nameOf(wordings[0]);
  return columns.map(
    (column) => column && { ...column, name: nameIn(unitOf(column), name), unit: column.unit || unitOf(column) },
  );
}

/** For the matching screen, with the first row's figures. Of a very wide table, only what some edition lacks. */
export function shownIndicators(indicators: Indicator[]): LinedUpIndicator[] {
  const shown =
    indicators.length > MOST_SHOWN ? indicators.filter(({ wordings }) => wordings[0].includes(undefined)) : indicators;
  return shown.slice(0, MOST_SHOWN).map(({ wordings }) =>
    wordings.map((wording) => ({
      name: nameOf(wording),
      samples: wording.map((column) => (column ? cellText(column, cellAt(column, 0)) : null)),
    })),
  );
}
