import { message, sentenceIf, type Message } from '@shared/locales/text';
import { identityColumns } from '@shared/structure/identity';
import { outlineOfTable } from '@shared/procedures/declaration';
import { cellText } from '@shared/table/cell-text';
import { rowsWhere } from '@shared/table/rows';
import { cellAt, columnNamed, isMissing, type Column, type Table } from '@shared/table/table';
import { rowsInWords } from './misfits';

const MOST_REVISIONS_NAMED = 5;
/** With fewer of its figures than this share, a source has shrunk, though it has as many rows. */
const LEAST_FIGURES_KEPT = 0.9;
const NOISE = 1e-12;

export interface Comparison {
  changes: Message[];
  /** What the user has to agree to. */
  concerns: Message[];
  /** Names of regions and the like that no longer occur, or not in the latest period, and names that are new. */
  labels: { lost: string[]; added: string[] };
  /** Columns that had figures, and have none in the rows that were added. */
  discontinued: string[];
}

const textAt = (column: Column, row: number): string => cellText(column, cellAt(column, row));
const textsAt = (columns: Column[], row: number): string[] => columns.map((column) => textAt(column, row));
const allRows = ({ rowCount }: Table): number[] => Array.from({ length: rowCount }, (_, row) => row);
const has = ({ columns }: Table, name: string): boolean => columns.some((column) => column.name === name);
const named = (table: Table, names: string[]): Column[] => names.map((name) => columnNamed(table, name));

/** For each row of `after`, the same case in `before`, or −1. Rows with one key pair off in order. */
function pairRows(before: Table, after: Table, keys: string[]): Int32Array {
  const [oldKeys, newKeys] = [named(before, keys), named(after, keys)];
  const waiting = Map.groupBy(allRows(before).reverse(), (row) => textsAt(oldKeys, row).join('\t'));
  return Int32Array.from(allRows(after), (row) => waiting.get(textsAt(newKeys, row).join('\t'))?.pop() ?? -1);
}

function periodsIn(table: Table, time: string[]): Set<string> {
  const columns = named(table, time);
  return new Set(time.length > 0 ? allRows(table).map((row) => textsAt(columns, row).join('-')) : []);
}

/** Whole periods are named as such, and any other rows by their keys. */
function rowSentences(
  which: 'added' | 'lost',
  table: Table,
  rows: Int32Array,
  other: Table,
  keys: string[],
  time: string[],
): Message[] {
  const known = periodsIn(other, time);
  const columns = named(table, time);
  const periodOf = (row: number): string => textsAt(columns, row).join('-');
  const inPeriods = rows.filter((row) => time.length > 0 && !known.has(periodOf(row)));
  const periods = [...new Set(Array.from(inPeriods, periodOf))].sort();
  const single = rows.filter((row) => time.length === 0 || known.has(periodOf(row)));
  const examples = rowsInWords(Array.from(single.subarray(0, 10), (row) => textsAt(named(table, keys), row)));
  return [
    ...sentenceIf(periods.length > 0, `refresh.periods.${which}`, { periods, count: inPeriods.length }),
    ...sentenceIf(single.length > 0, `refresh.rows.${which}${keys.length > 0 ? '' : '.unnamed'}`, {
      count: single.length,
      rows: examples,
    }),
  ];
}

function differ(was: Column, old: number, now: Column, row: number): boolean {
  const [a, b] = [cellAt(was, old), cellAt(now, row)];
  if (typeof a === 'number' && typeof b === 'number') return Math.abs(a - b) > NOISE * Math.abs(a);
  return a !== b && textAt(was, old) !== textAt(now, row);
}

function revisionSentences(
  before: Table,
  after: Table,
  columns: string[],
  pairs: Int32Array,
  keys: string[],
): Message[] {
  const examples: Message[] = [];
  let count = 0;
  for (const name of columns) {
    const [was, now] = [columnNamed(before, name), columnNamed(after, name)];
    pairs.forEach((old, row) => {
      if (old < 0 || !differ(was, old, now, row) || ++count > MOST_REVISIONS_NAMED) return;
      const place =
        keys.length > 0
          ? textsAt(named(after, keys), row).join(' / ')
          : message('refresh.row', { row: String(row + 1) });
      examples.push(
        message('refresh.revision', { place, name, was: textAt(was, old) || '–', now: textAt(now, row) || '–' }),
      );
    });
  }
  return sentenceIf(count > 0, 'refresh.revised', {
    count,
    examples: count > examples.length ? [...examples, '…'] : examples,
  });
}

function labelChanges(
  before: Table,
  after: Table,
  keys: string[],
  time: string[],
  added: Int32Array,
): Comparison['labels'] {
  const names = keys.filter((name) => !time.includes(name) && columnNamed(after, name).type === 'text');
  const labelsIn = (table: Table, rows: Iterable<number>): Set<string> =>
    new Set(named(table, names).flatMap((column) => Array.from(rows, (row) => textAt(column, row))));
  const [old, now] = [labelsIn(before, allRows(before)), labelsIn(after, allRows(after))];
  const periods = periodsIn(before, time);
  const columns = named(after, time);
  const later = added.filter((row) => time.length > 0 && !periods.has(textsAt(columns, row).join('-')));
  const current = later.length > 0 ? labelsIn(after, later) : now;
  return {
    lost: [...old].filter((label) => label && !current.has(label)),
    added: [...now].filter((label) => label && !old.has(label)),
  };
}

function figureCount(table: Table, columns: string[]): number {
  let count = 0;
  for (const { values } of named(table, columns)) for (const value of values) if (!isMissing(value)) count++;
  return count;
}

/** A dataset as it is, beside what a refresh would make of it. Only the `imported` columns are compared. */
export function compareEditions(before: Table, after: Table, imported: string[]): Comparison {
  const keys = identityColumns(outlineOfTable(before)).filter((name) => has(after, name));
  const time = before.structure?.time.every((name) => keys.includes(name)) ? before.structure.time : [];
  const shared = imported.filter((name) => has(before, name) && has(after, name) && !keys.includes(name));
  const pairs = pairRows(before, after, keys);
  const paired = new Set(pairs);
  const added = rowsWhere(after.rowCount, (row) => pairs[row] < 0);
  const lost = rowsWhere(before.rowCount, (row) => !paired.has(row));
  const rows = { before: before.rowCount, after: after.rowCount };
  const figures = { before: figureCount(before, shared), after: figureCount(after, shared) };
  const shrinks = rows.after < rows.before;
  return {
    changes: [
      ...rowSentences('added', after, added, before, keys, time),
      ...rowSentences('lost', before, lost, after, keys, time),
      ...revisionSentences(before, after, shared, pairs, keys),
    ],
    concerns: [
      ...sentenceIf(shrinks, 'refresh.fewerRows', rows),
      ...sentenceIf(!shrinks && figures.after < LEAST_FIGURES_KEPT * figures.before, 'refresh.fewerFigures', figures),
    ],
    labels: labelChanges(before, after, keys, time, added),
    discontinued: named(after, shared)
      .filter(
        ({ values }) => added.length > 0 && added.every((row) => isMissing(values[row])) && !values.every(isMissing),
      )
      .map(({ name }) => name),
  };
}
