import type { NameMatch } from '@shared/import/options';
import type { Column, Table } from '@shared/table/table';

const LABEL_COLUMNS = 4;

function withLabels(column: Column, matches: NameMatch[]): Column {
  if (column.type !== 'text') return column;
  const present = new Set(column.values);
  const names = new Map(matches.flatMap(({ was, now }) => (present.has(was) ? [] : [[now, was] as const])));
  return { ...column, values: column.values.map((text) => names.get(text!) ?? text) };
}

/** Gives renamed columns and rows the names that they had, unless the table has those names too. */
export function withEarlierNames(table: Table, matches: NameMatch[] = []): Table {
  if (matches.length === 0) return table;
  const names = new Set(table.columns.map(({ name }) => name));
  const labels = table.columns.filter(({ type }) => type === 'text').slice(0, LABEL_COLUMNS);
  const columns = table.columns.map((column) => {
    const name = matches.find(({ was, now }) => now === column.name && !names.has(was))?.was ?? column.name;
    names.add(name);
    return { ...(labels.includes(column) ? withLabels(column, matches) : column), name };
  });
  return { ...table, columns };
}
