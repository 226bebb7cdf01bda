import { ranksOf } from '../table/row-order';
import { columnNamed, type Table } from '../table/table';
import { findStructure, partRows } from './find-structure';
import { tellsApart } from './find-unit';
import { NO_STRUCTURE, withinColumns, type Structure } from './structure';

const partsOf = ({ unit, time }: Structure): number => Number(unit.length > 0) + Number(time.length > 0);

/** After an edit. A slip, such as a year typed twice, must not make a panel forget that it is one. */
export function reviewedStructure(table: Table): Structure {
  const { structure = NO_STRUCTURE } = table;
  if (structure.chosen || structure.weight !== undefined || partsOf(structure) === 2) return structure;
  const found = findStructure(table);
  const isFuller = partsOf(found) > partsOf(structure) || found.weight !== undefined;
  return isFuller ? found : structure;
}

/** For a table made from `source`: what held there still holds, unless the new table's rows are something else. */
export function inheritedStructure(source: Table, table: Table): Structure {
  const kinds = new Map(source.columns.map(({ name, type, dateUnit }) => [name, `${type} ${dateUnit}`]));
  const survives = (name: string): boolean =>
    table.columns.some((column) => column.name === name && kinds.get(name) === `${column.type} ${column.dateUnit}`);
  const kept = withinColumns(source.structure ?? NO_STRUCTURE, survives);
  const keys = [...kept.unit, ...kept.time].map((name) => ranksOf(columnNamed(table, name)));
  if (kept.time.length > 0 && tellsApart(partRows(table), keys)) return kept;
  const found = findStructure(table);
  const hasNewTime = found.time.some((name) => !kinds.has(name));
  const isKept = kept.chosen && !hasNewTime && partsOf(found) < 2;
  return isKept ? kept : { ...found, weight: kept.weight, chosen: kept.weight === undefined ? undefined : kept.chosen };
}
