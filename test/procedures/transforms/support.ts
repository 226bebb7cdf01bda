import { runProcedure } from '@main/procedures/run-procedure';
import { applyLiveChange } from '@shared/formula/live';
import { silentContext } from '@shared/jobs/context';
import { translate } from '@shared/locales/translate';
import { findStructure } from '@shared/structure/find-structure';
import { cellText } from '@shared/table/cell-text';
import { cellAt, dateColumn, numberColumn, tableOf, textColumn, type Column, type Table } from '@shared/table/table';
import { expectWrittenUp } from '../../support/write-up';

export const years = (name: string, ...values: number[]) =>
  dateColumn(
    name,
    values.map((year) => Date.UTC(year, 0)),
    'year',
  );

/** A table from lists of values, in which null is missing, or from ready-made columns. */
export function tableFrom(columns: Record<string, (number | string | null)[] | Column>, flags?: number[]): Table {
  const made = Object.entries(columns).map(([name, values]) => {
    if (!Array.isArray(values)) return { ...values, name };
    const isText = values.some((value) => typeof value === 'string');
    return isText
      ? textColumn(name, values)
      : numberColumn(
          name,
          values.map((value) => value ?? NaN),
        );
  });
  return { ...tableOf(made), rowFlags: flags && Uint8Array.from(flags) };
}

function valuesOf(column: Column) {
  return Array.from({ length: column.values.length }, (_, row) => {
    const value = cellAt(column, row);
    return column.type === 'date' && value !== null ? cellText(column, value) : value;
  });
}

export async function transform(procedure: string, source: Table, options = {}, other?: Table) {
  const request = other ? { options: { ...options, with: 'other' }, tables: { with: other } } : { options };
  const run = await runProcedure({ procedure, table: source, ...request }, silentContext);
  expectWrittenUp(run.result);
  const table = run.table ?? applyLiveChange({ structure: findStructure(source), ...source }, run.change);
  return {
    table,
    isNew: Boolean(run.table),
    values: Object.fromEntries(table.columns.map((column) => [column.name, valuesOf(column)])),
    variables: Object.fromEntries(table.columns.map((column) => [column.name, column])),
    flags: [...(table.rowFlags ?? [])],
    result: run.result,
    measures: run.result.measures,
    blocks: run.result.blocks,
    warnings: run.result.warnings.map((warning) => translate(warning, 'en')).join('\n'),
  };
}
