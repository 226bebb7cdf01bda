import { UserError } from '@shared/errors';
import type { wide } from '@shared/procedures/transforms/wide/declaration';
import { lineageAmong } from '@shared/structure/lineage';
import { captionOf } from '@shared/table/captions';
import { groupRows } from '@shared/table/row-order';
import { selectedRows, takeValues } from '@shared/table/rows';
import { checkTableSize, columnNamed, ROW_FLAG, type Column } from '@shared/table/table';
import { titleOf } from '@shared/table/variable';
import type { Procedure } from '../../procedure';
import { cleanColumns, keyText, shownValue } from '../groups';
import { namerAvoiding, withoutFormulas } from '../new-columns';
import { newDatasetSentence } from '../record';

export const run: Procedure<typeof wide> = (table, { by, names, variables }) => {
  const keys = by.map((name) => columnNamed(table, name));
  const [header] = cleanColumns(table, names);
  const selected = selectedRows(table);
  const [newRows, newColumns] = [groupRows(selected, keys), groupRows(selected, [header])];
  checkTableSize(newRows.length, keys.length + newColumns.length * variables.length);
  const newRowOf = new Int32Array(table.rowCount);
  newRows.forEach((rows, index) => rows.forEach((row) => (newRowOf[row] = index)));
  const allTotals = (rows: Int32Array): boolean => rows.every((row) => table.rowFlags?.[row]);

  const sources = newColumns.map((rows) => {
    const source = new Int32Array(newRows.length).fill(-1);
    for (const row of rows) {
      const earlier = source[newRowOf[row]];
      if (earlier >= 0)
        throw new UserError('toWide.repeated', {
          rows: [earlier + 1, row + 1].map(String),
          key: keyText([...keys, header], row),
        });
      source[newRowOf[row]] = row;
    }
    return source;
  });
  const nameOf = namerAvoiding(keys);
  const counterparts = newColumns.map(() => new Map<string, string>());
  for (const variable of variables)
    newColumns.forEach((rows, index) => {
      const value = shownValue(header, rows[0]) || 'NA';
      counterparts[index].set(variable, nameOf(variables.length > 1 ? `${variable}_${value}` : value));
    });
  const spread = variables.flatMap((variable) => {
    const column = columnNamed(table, variable);
    return newColumns.map((rows, index): Column => ({
      ...takeValues(column, sources[index]),
      ...lineageAmong(column, counterparts[index], table.columns),
      name: counterparts[index].get(variable)!,
      caption: captionOf('derived', { name: titleOf(column), how: shownValue(header, rows[0]) || 'NA' }),
      role: allTotals(rows) ? 'none' : column.role,
    }));
  });
  const firstRows = newRows.map((rows) => rows[0]);
  const result = withoutFormulas({
    rowCount: newRows.length,
    columns: [...keys.map((key) => takeValues(key, firstRows)), ...spread],
    rowFlags: table.rowFlags && Uint8Array.from(newRows, (rows) => (allTotals(rows) ? ROW_FLAG.total : 0)),
    notes: table.notes,
  });
  return { blocks: [], methods: [], reading: [newDatasetSentence(result)], table: result };
};
