import { resolve } from 'node:path';
import type { ImportedTable } from '@main/formats/read-table';
import type { ImportOptions, Source } from '@shared/import/options';
import type { StepOf } from '@shared/recipes/steps';
import type { Table } from '@shared/table/table';
import { unitOf } from '@shared/table/units';

export function unitsOf({ columns }: Table): Record<string, string> | undefined {
  const units = columns.filter(unitOf).map((column) => [column.name, unitOf(column)] as const);
  return units.length > 0 ? Object.fromEntries(units) : undefined;
}

export function importStep(sources: Source[], options: ImportOptions, imported: ImportedTable): StepOf<'import'> {
  const { stack } = options;
  return {
    do: 'import',
    files: sources.map((source) => (typeof source === 'string' ? resolve(source) : source)),
    options: Object.values(options).some((choice) => choice !== undefined) ? options : undefined,
    sheetRows: options.dataRows?.last ? imported.sheetRows : undefined,
    otherSheets: Array.isArray(stack) ? imported.sheets.filter((sheet) => !stack.includes(sheet)) : undefined,
    units: unitsOf(imported.table),
    as: imported.name,
  };
}
