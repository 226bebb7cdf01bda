import { UserError } from '@shared/errors';
import type { Orientation } from '@shared/import/options';
import { periodText } from '@shared/table/cell-text';
import { checkTableSize, TABLE_LIMITS } from '@shared/table/table';
import { placesBetween } from '@shared/table/units';
import { squeeze } from '@shared/table/variable';
import { splitUnit } from '@shared/table/unit-text';
import { range } from './panel';
import { gather, rowCountOf, textsOf, wordsColumn, type RawColumn, type RawTable } from './raw-table';
import { addedNames, closeUp, CODE_HEADING, UNIT_HEADING } from './wording';

export type Shape = Exclude<Orientation, 'auto'>;
type Dated = RawColumn & Required<Pick<RawColumn, 'period'>>;

const isDated = (column: RawColumn): column is Dated => column.period !== undefined;
/** A dash stands where a row has no label at that level. */
const labelsOf = (column: RawColumn): string[] =>
  textsOf(column).map((text) => (/^[-–—]+$/.test(text) ? '' : closeUp(text)));
const isKey = (texts: string[]): boolean => new Set(texts).size === texts.length && !texts.includes('');
const byIndicator = (columns: Dated[]): Dated[][] => [
  ...Map.groupBy(columns, ({ period }) => period.indicator).values(),
];
const hasRepeats = (columns: Dated[]): boolean =>
  new Set(columns.map(({ period }) => period.value)).size < columns.length;

/** Whether the table is labels followed by periods, and so which way it should be turned. */
export function guessShape(table: RawTable, plain: boolean): Shape {
  const dated = table.filter(isDated);
  const start = table.findIndex(isDated);
  if (dated.length < (plain ? 3 : 2)) return 'as-is';
  // A portal lists every year that was asked for, with figures or without.
  const inUse = dated.filter((column) => column.holdsFigures || column.numbers.some((_, row) => column.text(row)));
  if (inUse.filter(({ holdsFigures }) => holdsFigures).length * 2 < Math.max(1, inUse.length)) return 'as-is';
  // A printed table may repeat its labels, in another language, down the right-hand edge.
  if (table.slice(start).some((column) => !isDated(column) && (plain || column.holdsFigures))) return 'as-is';
  const indicators = byIndicator(dated);
  if (new Set(dated.map(({ period }) => period.unit)).size > 1 || indicators.some(hasRepeats)) return 'as-is';

  const labels = table.slice(0, start).filter(({ holdsFigures }) => !holdsFigures);
  // Figures between the labels and the periods, such as a base year's, would have nowhere to go.
  const isMeasure = ({ holdsFigures, name }: RawColumn, index: number): boolean =>
    holdsFigures && index > 0 && !CODE_HEADING.test(name);
  if (indicators.length === 1 && table.slice(0, start).some(isMeasure)) return 'as-is';
  if (labels.length === 0 && rowCountOf(table) > 1) return 'as-is';
  if (indicators.length > 1) return indicators.some(({ length }) => length > 1) ? 'panel' : 'as-is';
  if (rowCountOf(table) >= TABLE_LIMITS.columns) return 'as-is';
  const texts = labels.map(labelsOf);
  return !plain ||
    isKey(range(0, rowCountOf(table) - 1).map((row) => `${texts.map((column) => column[row]).join('\t')}.`))
    ? 'transpose'
    : 'as-is';
}

function periodColumn(table: RawTable, periods: Dated['period'][]): RawColumn {
  const names = addedNames(table.map((column) => column.name + column.text(0)).join(''));
  const texts = periods.map(({ value, unit, span }) => span ?? periodText(value, unit));
  return {
    ...wordsColumn(periods[0].unit === 'year' ? names.year : names.period, texts),
    type: periods[0].span ? 'text' : 'date',
  };
}

/** A name for each row: the first label that tells rows apart, or all together, with a sub-item under its parent. */
function rowNames(labels: string[][], rowCount: number): string[] {
  const key = labels.find(isKey);
  if (key) return key.map((name) => name.replace(/^#\s*/, ''));
  const names = range(0, rowCount - 1).map((row) =>
    labels
      .map((texts) => texts[row].replace(/^#\s*/, ''))
      .filter(Boolean)
      .join(' '),
  );
  const occurrences = Map.groupBy(names, (name) => name);
  let parent = '';
  return names.map((name) => (occurrences.get(name)?.length === 1 ? (parent = name) : `${parent} ${name}`.trim()));
}

/** Rows become columns. Headings, and labels that are the same in every row, become notes. */
export function transpose(table: RawTable, plain: boolean): { table: RawTable; notes: string[] } {
  const rowCount = rowCountOf(table);
  checkTableSize(table.length, rowCount + 1);
  const dated = table.filter(isDated);
  const overTime =
    dated.length > 0 &&
    !hasRepeats(dated) &&
    !table.slice(table.findIndex(isDated)).some((column) => column.holdsFigures && !isDated(column));
  const firstFigures = table.findIndex((column, index) => index > 0 && column.holdsFigures);
  const values = overTime
    ? dated.toSorted((a, b) => a.period.value - b.period.value)
    : table.slice(Math.max(1, firstFigures));
  if (values.length === 0) throw new UserError('import.nothingToTurn');

  const taken = new Set(values);
  const others = table.filter((column) => !taken.has(column));
  const unitColumn = others.find((column, index) => index > 0 && UNIT_HEADING.test(squeeze(column.name)));
  const labels = others
    .filter((column) => column !== unitColumn)
    .toSorted((a, b) => Number(a.holdsFigures) - Number(b.holdsFigures))
    .map((column) => ({ name: column.name, texts: labelsOf(column) }));
  const varying = labels.filter(({ texts }) => rowCount === 1 || new Set(texts).size > 1).map(({ texts }) => texts);
  const constant = labels.filter(({ texts }) => !varying.includes(texts) && texts[0]);
  const sharedUnit = values.every(
    ({ unit }) => !unit === !values[0].unit && placesBetween(unit, values[0].unit) !== undefined,
  )
    ? values[0].unit
    : '';

  const names = rowNames(varying, rowCount);
  const columns = names.map((name, row) => {
    const ownUnit = unitColumn?.text(row) || splitUnit(name)[1];
    const label =
      varying.length > 1 && varying.some(isKey)
        ? varying
            .map((texts) => texts[row])
            .filter(Boolean)
            .join(' · ')
        : '';
    const like = { name, label, unit: ownUnit || sharedUnit, holdsFigures: true };
    const column = gather(like, values.length, (index) => [values[index], row]);
    // A row's own unit overrules that of the columns which it crosses.
    return ownUnit || !sharedUnit ? { ...column, unitAt: undefined } : column;
  });
  const first = overTime
    ? periodColumn(
        table,
        (values as Dated[]).map(({ period }) => period),
      )
    : wordsColumn(
        table[0].name,
        values.map(({ name }) => name),
      );
  const indicator = overTime ? dated[0].period.indicator : '';
  const notes = [indicator, ...constant.map(({ name, texts }) => (name ? `${name}: ${texts[0]}` : texts[0]))];
  // A label alone on its row heads the indicators under it.
  const isBare = (row: number): boolean => table.every((column, index) => index === 0 || column.text(row) === '');
  const isHeading = (row: number): boolean => !plain && row < rowCount - 1 && isBare(row) && !splitUnit(names[row])[1];
  return {
    table: [first, ...columns.filter((_, row) => !isHeading(row))],
    notes: [...notes, ...names.filter((_, row) => isHeading(row))].filter(Boolean),
  };
}

/** One row for each label and period, oldest first, and one column for each indicator. */
export function toPanel(table: RawTable, subject: string): RawTable {
  const dated = table.filter(isDated);
  const indicators = byIndicator(dated);
  if (dated.length === 0 || indicators.some(hasRepeats)) throw new UserError('import.noPeriods');
  const periods = [...new Map(dated.map(({ period }) => [period.value, period])).values()].sort(
    (a, b) => a.value - b.value,
  );
  const rowCount = rowCountOf(table);
  const length = rowCount * periods.length;
  checkTableSize(length, table.length - dated.length + indicators.length + 1);

  const labels = table
    .filter((column) => !isDated(column))
    .map((column) => gather(column, length, (row) => [column, row % rowCount]));
  const time = periodColumn(table, periods);
  const values = indicators.map((columns) => {
    const [{ period, unit }] = columns;
    const byTime = new Map(columns.map((column) => [column.period.value, column]));
    const name = period.indicator || subject || addedNames(time.name).value;
    return gather({ name, unit, holdsFigures: true }, length, (row) => [
      byTime.get(periods[Math.floor(row / rowCount)].value),
      row % rowCount,
    ]);
  });
  return [...labels, gather(time, length, (row) => [time, Math.floor(row / rowCount)]), ...values];
}
