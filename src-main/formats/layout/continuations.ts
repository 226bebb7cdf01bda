import { checkTableSize } from '@shared/table/table';
import { squeeze } from '@shared/table/variable';
import type { Grid } from '../grid';
import type { Block } from './blocks';
import { Panel, range } from './panel';
import { gather, rawTableOf, rowCountOf, textsOf, wordsColumn, type RawColumn, type RawTable } from './raw-table';
import { addedNames, CONTINUED, TABLE_NUMBER, UNIT_LINE } from './wording';

interface Part {
  block: Block;
  table: RawTable;
}

/** Each row's label, numbered where it recurs, as 男 and 女 do under each region. */
function rowKeys([labels]: RawTable): string[] {
  const seen = new Map<string, number>();
  return textsOf(labels).map((text) => {
    const label = squeeze(text);
    seen.set(label, (seen.get(label) ?? 0) + 1);
    return `${label}\t${seen.get(label)}`;
  });
}

function titleOf({ panel, titles }: Block): string {
  const lines = titles.map((row) => panel.texts(row)[0]);
  return lines.findLast((line) => !UNIT_LINE.test(line) && !CONTINUED.test(line)) ?? '';
}

/** Parts with the same columns hold further rows. If they list the same labels again, their titles tell them apart. */
function append(parts: Part[]): RawTable {
  const [{ table: first }] = parts;
  if (parts.length === 1) return first;
  const origins = parts.flatMap(({ table }, part) => range(0, rowCountOf(table) - 1).map((row) => [part, row]));
  const table = first.map((column, index) =>
    gather(column, origins.length, (row) => [parts[origins[row][0]].table[index], origins[row][1]]),
  );
  const titles = parts.map(({ block }) => titleOf(block));
  if (!titles.slice(1).every(Boolean) || new Set(textsOf(table[0])).size === origins.length) return table;
  return [
    ...table,
    wordsColumn(
      addedNames(titles.join('')).section,
      origins.map(([part]) => titles[part]),
    ),
  ];
}

/** A row or two beside a real table, such as a box that looks one region up. */
const isBox = (small: RawTable, large: RawTable): boolean =>
  rowCountOf(small) <= 2 && rowCountOf(large) >= 5 * rowCountOf(small);

/** Adds a continuation's columns by row label. Undefined when the two share too few labels to be one table. */
function joinOnLabel(table: RawTable, more: RawTable): RawTable | undefined {
  const [rows, moreRows] = [table, more].map((part) => new Map(rowKeys(part).map((key, row) => [key, row])));
  const keys = [...new Set([...rows.keys(), ...moreRows.keys()])];
  // Rows without a label show nothing about whether two tables are one.
  const [named, moreNamed] = [rows, moreRows].map((part) => [...part.keys()].filter((key) => !key.startsWith('\t')));
  const sharedCount = named.filter((key) => moreRows.has(key)).length;
  if (sharedCount * 2 < Math.min(named.length, moreNamed.length) || isBox(more, table)) return undefined;
  checkTableSize(keys.length, table.length + more.length);

  const labelTwin = (column: RawColumn, index: number, others: RawTable): RawColumn | undefined =>
    index === 0
      ? others[0]
      : others.find((other) => !column.holdsFigures && !column.period && other.name === column.name);
  const kept = table.map((column, index) => {
    const twin = labelTwin(column, index, more);
    return gather(column, keys.length, (row) => (row < rows.size ? [column, row] : [twin, moreRows.get(keys[row])]));
  });
  const added = more
    .filter((column, index) => !labelTwin(column, index, table))
    .map((column) => gather(column, keys.length, (row) => [column, moreRows.get(keys[row])]));
  return [...kept, ...added];
}

function withStatedUnit(table: RawTable, unit: string): RawTable {
  return table.map((column, index) =>
    index > 0 && !column.unit && (column.holdsFigures || column.period) ? { ...column, unit } : column,
  );
}

/** The first table with its continuations, and any blocks that turn out to be other tables. */
export function joinBlocks(blocks: Block[], unitOf: (block: Block) => string): { table: RawTable; unrelated: Block[] } {
  const parts = blocks.map((block) => ({ block, table: withStatedUnit(rawTableOf(block), unitOf(block)) }));
  const groups = Array.from(
    Map.groupBy(parts, ({ block, table }) =>
      // A continuation may go on without repeating the header.
      (block.header.length === 0 && table.length === parts[0].table.length ? parts[0].table : table)
        .map(({ name }) => squeeze(name))
        .join('\t'),
    ).values(),
  );
  const main = groups.length > 1 && isBox(append(groups[0]), append(groups[1])) ? 1 : 0;
  let table = append(groups[main]);
  const unrelated: Block[] = [];
  for (const group of groups.toSpliced(main, 1)) {
    const joined = joinOnLabel(table, append(group));
    if (joined) table = joined;
    else unrelated.push(...group.map(({ block }) => block));
  }
  return { table, unrelated };
}

const TITLE_ROWS = 5;

const openingLines = (grid: Grid): string[] => {
  const panel = new Panel(grid, range(0, grid.columns.length - 1));
  return panel.rowsFrom(0, TITLE_ROWS).map((row) => panel.texts(row).slice(0, 2).join(' '));
};

/** Whether the later sheet is titled as a 续表, and not of a table with another number. */
export function continuesOn(first: Grid, later: Grid): boolean {
  const numberIn = (line = ''): string | undefined => TABLE_NUMBER.exec(line)?.[0].match(/\d+/g)?.join();
  const title = openingLines(later).find((line) => CONTINUED.test(line));
  const [own, other] = [numberIn(title), openingLines(first).map(numberIn).find(Boolean)];
  return title !== undefined && (!own || !other || own === other);
}
