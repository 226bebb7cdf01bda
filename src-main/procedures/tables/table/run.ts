import { checkMagnitude } from '@main/modelling/magnitude';
import { joinIndices } from '@shared/arrays/indices';
import { message } from '@shared/locales/text';
import { isListing } from '@shared/procedures/tables/common';
import type { table as declaration } from '@shared/procedures/tables/table/declaration';
import { ROW_FLAG, type Table } from '@shared/table/table';
import { titleOf } from '@shared/table/variable';
import type { Procedure } from '../../procedure';
import { cleanColumns } from '../../transforms/groups';
import { checkSize, finish } from '../finish';
import { layOut } from './layout';
import { listingOf } from './listing';
import { headingsOf, inUnit, measuresOf } from './measures';
import { Pivot } from './pivot';
import { select } from './selection';
import { methodsFor, notesFor, titleFor, warningsFor } from './write-up';

/** The saved figures must not be counted twice either. */
function withTotals(table: Table, totals: boolean[]): Table {
  return totals.includes(true)
    ? { ...table, rowFlags: Uint8Array.from(totals, (is) => (is ? ROW_FLAG.total : 0)) }
    : table;
}

export const run: Procedure<typeof declaration> = (table, options, { language }) => {
  const selection = select(table, [...options.rows, ...options.columns], options.latest);
  const { columns, methods: converted } = inUnit(cleanColumns(table, options.values), options.shownIn.trim());
  const methods = [...selection.methods, ...converted];

  if (isListing(options)) {
    const rows = joinIndices([selection.cases, selection.marked]).sort();
    const { blocks, table: saved } = finish(
      listingOf(columns, rows, options.decimals, table.structure),
      options,
      language,
    );
    return {
      blocks,
      table: withTotals(
        saved,
        Array.from(rows, (row) => Boolean(table.rowFlags?.[row])),
      ),
      methods: [...methods, message('pivot.methods.listed', { names: columns.map(titleOf) })],
      reading: [],
    };
  }

  checkSize(columns.length, 1);
  for (const column of columns) if (column.type === 'number') checkMagnitude(column);
  const hasUnits = options.statistic !== 'count' && options.show.some((own) => own === 'value' || own === 'change');
  const { titles, notes } = headingsOf(columns, hasUnits);
  const pivot = new Pivot(table, measuresOf(columns, titles, options, table.rowCount), selection, options);
  const { totalRows, ...cells } = layOut(pivot, options);
  const draft = {
    ...cells,
    title: titleFor(pivot, selection),
    notes: [...notes, ...notesFor(pivot, selection, options)],
  };
  const { blocks, table: saved } = finish(draft, options, language);
  return {
    blocks,
    table: withTotals(saved, totalRows),
    measures: { rows: cells.rows.length, columns: cells.columns.length },
    methods: [...methods, ...methodsFor(pivot, selection, options)],
    reading: [],
    warnings: warningsFor(pivot, selection, options),
  };
};
