// A panel that was pasted together from several editions may spell one region in two ways.
import { indices } from '../arrays/indices';
import { groupRows } from '../table/row-order';
import type { Table } from '../table/table';
import { regionsAmong } from './gazetteer';
import { areMatchable, labelsOf, type RegionMatch } from './match-regions';

/** Gives each region of a panel its first spelling. Spellings that share a period are two things, and stay apart. */
export function withOneNameEach(table: Table): { table: Table; matches: RegionMatch[] } {
  const { columns, rowCount, structure } = table;
  const unit = columns.find(({ name }) => structure?.unit.length === 1 && name === structure.unit[0]);
  const times = columns.filter(({ name }) => structure?.time.includes(name));
  const labels = times.length > 0 ? labelsOf(unit) : [];
  if (unit?.type !== 'text' || !areMatchable(labels)) return { table, matches: [] };
  const regions = regionsAmong(labels);
  const spellings = [...Map.groupBy(regions.keys(), (label) => regions.get(label)).values()];
  const matches = spellings
    .filter(({ length }) => length > 1)
    .flatMap((names) => {
      const rows = indices(rowCount).filter((row) => names.includes(unit.values[row]!));
      const to = unit.values[rows[0]]!;
      const overlap = groupRows(rows, times).length < rows.length;
      return overlap ? [] : names.filter((from) => from !== to).map((from) => ({ from, to, isNear: false }));
    });
  if (matches.length === 0) return { table, matches };
  const names = new Map<string | null, string>(matches.map(({ from, to }) => [from, to]));
  const renamed = { ...unit, values: unit.values.map((label) => names.get(label) ?? label) };
  return { table: { ...table, columns: columns.map((column) => (column === unit ? renamed : column)) }, matches };
}
