import { message, sentenceIf, type Message } from '@shared/locales/text';
import { identityColumns } from '@shared/structure/identity';
import { outlineOfTable } from '@shared/procedures/declaration';
import { labelsOf, matchRegions, type RegionMatch } from '@shared/regions/match-regions';
import { cellText } from '@shared/table/cell-text';
import { rowsWhere, takeValues } from '@shared/table/rows';
import { cellAt, columnNamed, isMissing, type CellValue, type Column, type Table } from '@shared/table/table';
import { rowsInWords } from './misfits';
import { pairRows, type Side } from './pair-rows';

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
  /** The new edition's names for regions that the dataset calls otherwise. */
  regions: RegionMatch[];
  /** Columns that had figures, and have none in the rows that were added. */
  discontinued: string[];
}

const textAt = (column: Column, row: number): string => cellText(column, cellAt(column, row));
const textsAt = (columns: Column[], row: number): string[] => columns.map((column) => textAt(column, row));
const has = ({ columns }: Table, name: string): boolean => columns.some((column) => column.name === name);
const named = (table: Table, names: string[]): Column[] => names.map((name) => columnNamed(table, name));

/** The rows that only one edition has: those of whole periods that the other lacks, and single ones. */
interface Unpaired {
  all: Int32Array;
  inPeriods: Int32Array;
  single: Int32Array;
}

function unpaired({ partners }: Side, periods: Side | undefined): Unpaired {
  const all = rowsWhere(partners.length, (row) => partners[row] < 0);
  return {
    all,
    inPeriods: all.filter((row) => periods?.isAlone[row]),
    single: all.filter((row) => !periods?.isAlone[row]),
  };
}

/** Whole periods are named as such, and any other rows by their keys. */
function rowSentences(
  which: 'added' | 'lost',
  table: Table,
  { inPeriods, single }: Unpaired,
  keys: string[],
  time: string[],
): Message[] {
  const columns = named(table, time);
  const periods = [...new Set(Array.from(inPeriods, (row) => textsAt(columns, row).join('-')))].sort();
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
  later: Int32Array,
): Comparison['labels'] {
  const names = keys.filter((name) => !time.includes(name) && columnNamed(after, name).type === 'text');
  const labelsIn = (columns: Column[]): Set<string> =>
    new Set(
      columns.flatMap((column) => Array.from(new Set<CellValue>(column.values), (value) => cellText(column, value))),
    );
  const [old, now] = [labelsIn(named(before, names)), labelsIn(named(after, names))];
  const current = later.length > 0 ? labelsIn(named(after, names).map((column) => takeValues(column, later))) : now;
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
  const periods = time.length > 0 ? pairRows(before, after, time) : undefined;
  const [lost, added] = [unpaired(pairs.old, periods?.old), unpaired(pairs.now, periods?.now)];
  const rows = { before: before.rowCount, after: after.rowCount };
  const figures = { before: figureCount(before, shared), after: figureCount(after, shared) };
  const shrinks = rows.after < rows.before;
  return {
    changes: [
      ...rowSentences('added', after, added, keys, time),
      ...rowSentences('lost', before, lost, keys, time),
      ...revisionSentences(before, after, shared, pairs.now.partners, keys),
    ],
    concerns: [
      ...sentenceIf(shrinks, 'refresh.fewerRows', rows),
      ...sentenceIf(!shrinks && figures.after < LEAST_FIGURES_KEPT * figures.before, 'refresh.fewerFigures', figures),
    ],
    labels: labelChanges(before, after, keys, time, added.inPeriods),
    regions: keys.flatMap(
      (name) => matchRegions([before, after].map((table) => labelsOf(columnNamed(table, name))))[1],
    ),
    discontinued: named(after, shared)
      .filter(
        ({ values }) =>
          added.all.length > 0 && added.all.every((row) => isMissing(values[row])) && !values.every(isMissing),
      )
      .map(({ name }) => name),
  };
}
