import type { Column } from '@shared/table/table';
import { splitUnit } from '@shared/table/unit-text';
import { baseOf, unitOf } from '@shared/table/units';
import { squeeze } from '@shared/table/variable';
import type { Part } from '../read-parts';

/** Each part's column of one name or indicator; undefined where a part has none. */
export type Matched = (Column | undefined)[];

export const present = (matched: Matched): Column[] => matched.filter((column) => column !== undefined);

/** A header without its unit and translation. */
export const ownWords = (name: string): string => splitUnit(name)[0].replace(/(?<=[^ -~]) [A-Za-z]{2}[ -~‰]*$/, '');

/** Editions differ in spacing, units, the wording of translations, and whether 出生率 stands under 出生. */
function looseName(name: string): string {
  return squeeze(ownWords(name).replace(/^([^ -~]+) (?=\1)/, '')).replaceAll('#', '');
}

/** How many label columns every printed table starts with. Their captions change more often than their meaning. */
function labelCount(parts: Part[]): number {
  const counts = parts.map(({ table, layout }) =>
    layout?.blocks[0].plain === false ? table.columns.findIndex(({ type }) => type !== 'text') : 0,
  );
  return counts.every((count) => count === counts[0])
    ? Math.max(0, counts[0])
    : Math.min(1, ...counts.map((count) => Math.max(0, count)));
}

export function matchNames(parts: Part[]): Matched[] {
  // Within one table, 产值(万元) and 产值(%) are told apart by what they measure, or failing that by their whole names.
  const [byName, byBase] = [
    (column: Column) => `~${looseName(column.name)}`,
    (column: Column) => `${baseOf(unitOf(column))}~${looseName(column.name)}\t`,
  ];
  const tries = [byName, byBase].map((key) => ({
    key,
    groups: parts.map(({ table }) => Map.groupBy(table.columns, key)),
  }));
  const keyOf = (column: Column): string =>
    tries.find(({ key, groups }) => groups.every((own) => (own.get(key(column))?.length ?? 0) < 2))?.key(column) ??
    `=${column.name}`;
  const labels = parts[0].table.columns.slice(0, labelCount(parts)).map(keyOf);
  const matched = new Map<string, Matched>();
  for (const [index, { table }] of parts.entries()) {
    const keys = table.columns.map(keyOf);
    for (const [place, column] of table.columns.entries()) {
      const renamed = place < labels.length && !labels.includes(keys[place]) && !keys.includes(labels[place]);
      const key = renamed ? labels[place] : keys[place];
      const columns = matched.get(key) ?? parts.map(() => undefined);
      matched.set(key, columns.with(index, column));
    }
  }
  return [...matched.values()];
}
