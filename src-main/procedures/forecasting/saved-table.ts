import { captionOf } from '@shared/table/captions';
import { takeValues } from '@shared/table/rows';
import { columnNamed, tableOf, type Column, type Table } from '@shared/table/table';
import { titleOf } from '@shared/table/variable';
import { namerAvoiding } from '../transforms/new-columns';

/** The one added column that is none of these holds the periods. */
const FIGURES = /^(variable|lead|observed|forecast|(lower|upper)(80|95))$/;

/** New columns after the source's grouping variables, as they stand in `rows`. Clashing names are numbered. */
export function savedTable(
  source: Table,
  { by, target }: { by: string[]; target: string[] },
  rows: number[],
  added: Column[],
): Table {
  const keys = by.map((name) => ({
    ...takeValues(columnNamed(source, name), Int32Array.from(rows)),
    formula: undefined,
  }));
  const name = target.length > 1 ? captionOf('series') : titleOf(columnNamed(source, target[0]));
  const labelled = added.map((column): Column => {
    if (FIGURES.test(column.name)) return { ...column, caption: captionOf(column.name, { name }) };
    const time = source.columns.find((own) => own.name === column.name);
    return time ? { ...column, label: time.label } : { ...column, caption: captionOf('period') };
  });
  const free = namerAvoiding([]);
  return tableOf([...keys, ...labelled].map((column) => ({ ...column, name: free(column.name) })));
}
