// What the procedures that go period by period share.
import { indices, pick } from '@shared/arrays/indices';
import { sum } from '@shared/arrays/numbers';
import { message, sentenceIf, type Message, type Text } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import type { ChartBlock } from '@shared/output/chart';
import { formatNumber } from '@shared/output/format-number';
import { UserError } from '@shared/errors';
import { outlineOfTable } from '@shared/procedures/declaration';
import { identityColumns } from '@shared/structure/identity';
import { periodInWords } from '@shared/structure/period-text';
import { groupRows } from '@shared/table/row-order';
import type { Column, NumericColumn, Table } from '@shared/table/table';
import { presentRows } from '../charts/frame';
import { titleOf, type Heading } from '../common/tables';
import { atlasFor } from '../maps/atlas';
import { regionMap, type MapOrder, type Mapped } from '../maps/region-map';
import { spreadOut } from '../maps/shown-periods';
import { shownValue } from '../transforms/groups';
import { timeOf, unitOf } from './axes';

const MOST_PERIODS = 500;
const MAPPED_PERIODS = 3;
const MOST_MAPPED = 20_000;

export const scored = (label: Text): Heading => ({ label, format: 'score' });

/** As a `scored` column shows it. */
export const scoreText = (value: number): string => formatNumber(value, 'score');

export interface Period {
  /** Empty if the data has no time. */
  label: string;
  rows: Int32Array;
}

/** From the earliest, without the rows whose period is unknown. */
export function periodsIn(rows: Int32Array, time: NumericColumn | undefined, most = MOST_PERIODS): Period[] {
  if (!time) return [{ label: '', rows }];
  const groups = groupRows(
    rows.filter((row) => !Number.isNaN(time.values[row])),
    [time],
  ).filter(({ length }) => length > 0);
  if (groups.length > most)
    throw new UserError('stat.tooManyGroups', { name: time.name, count: groups.length, max: most });
  return groups.map((own) => ({ label: shownValue(time, own[0]), rows: own }));
}

/** Regions that come and go move a period's summary by themselves. */
export const differInSize = (periods: Period[]): boolean => new Set(periods.map(({ rows }) => rows.length)).size > 1;

/** The rows that have a value in every column. */
export function completeRows(table: Table, columns: Column[]): { rows: Int32Array; leftOut: Message[] } {
  const rows = columns.reduce(presentRows, indices(table.rowCount));
  if (rows.length === 0) throw new UserError('regional.noRows', { names: columns.map(({ name }) => name) });
  return {
    rows,
    leftOut: sentenceIf(rows.length < table.rowCount, 'stat.rowsLeftOut', { count: table.rowCount - rows.length }),
  };
}

export interface Layout {
  region?: Column;
  time?: NumericColumn;
  /** There is at least one. */
  periods: Period[];
  leftOut: Message[];
}

/** Without chosen regions, the rows go by whichever column names them. */
export function layoutOf(table: Table, roles: Record<'by' | 'time', string[]>, rows: Int32Array): Layout {
  const keys = [...roles.time, ...(table.structure?.time ?? [])];
  const names =
    roles.by.length > 0 ? roles.by : identityColumns(outlineOfTable(table)).filter((name) => !keys.includes(name));
  const [region, { time }] = [unitOf(table, names), timeOf(table, roles.time)];
  const periods = periodsIn(rows, time);
  if (periods.length === 0) throw new UserError('regional.noRows', { names: roles.time });
  const undated = rows.length - sum(periods.map((period) => period.rows.length));
  return { region, time, periods, leftOut: sentenceIf(undated > 0, 'regional.undated', { count: undated }) };
}

/** For the `{when}` of a sentence. */
export const whenOf = ({ label }: Period): Text => label && message('regional.when', { period: periodInWords(label) });

/** A title, with its period if there is one. */
export const titleIn = ({ label }: Period, title: Message): Message =>
  label ? message('regional.titleIn', { title, period: periodInWords(label) }) : title;

/** Lines over the periods. A series has one value for each. */
export function trendChart(
  id: string,
  title: Text,
  time: NumericColumn,
  periods: Period[],
  y: ChartBlock['y'],
  lines: [name: Text, values: number[]][],
): Block[] {
  const x = [
    ...pick(
      time.values,
      periods.map(({ rows }) => rows[0]),
    ),
  ];
  const axis = { title: titleOf(time), ...(time.type === 'date' && { scale: 'date' as const }) };
  const series = lines.map(([name, values]) => ({ mark: 'line-points' as const, name, x, y: values }));
  return periods.length > 1 ? [{ type: 'chart', id, title, x: axis, y, series }] : [];
}

interface Wanted extends Pick<MapOrder<Mapped>, 'title' | 'legend' | 'fill'> {
  region?: Column;
  periods: Period[];
  boundaries?: Table;
  at(this: void, row: number): Omit<Mapped, 'label'>;
}

/** The first, middle and last periods, if the regions can be found. Boundaries that do not fit cost only the map. */
export function resultMap({ region, periods, boundaries, at, ...order }: Wanted): {
  blocks: ChartBlock[];
  warnings: Message[];
} {
  const shown = spreadOut(periods, MAPPED_PERIODS);
  const none = { blocks: [], warnings: [] };
  if (!region || shown.some(({ rows }) => rows.length > MOST_MAPPED)) return none;
  const sheets = shown.map(({ label, rows }) => ({
    title: label,
    regions: Array.from(rows, (row) => ({ label: shownValue(region, row), ...at(row) })),
  }));
  try {
    const atlas = atlasFor(
      [...new Set(sheets.flatMap(({ regions }) => regions.map(({ label }) => label)))],
      boundaries,
    );
    const isRepeated = sheets.some(
      ({ regions }) => new Set(regions.map(({ label }) => atlas?.placeOf.get(label) ?? label)).size < regions.length,
    );
    return atlas && !isRepeated
      ? { blocks: [{ id: 'map', ...regionMap({ ...order, atlas, sheets }).chart }], warnings: [] }
      : none;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { blocks: [], warnings: [message('regional.noMap', { reason: error.detail })] };
  }
}
