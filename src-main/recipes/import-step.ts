import { magnitudeOf } from '@shared/table/unit-reach';
import { resolve } from 'node:path';
import type { ImportedTable } from '@main/formats/read-table';
import type { ImportOptions, Source } from '@shared/import/options';
import type { StepOf } from '@shared/recipes/steps';
import type { Column, Table } from '@shared/table/table';
import { unitOf } from '@shared/table/units';

export function unitsOf({ columns }: Table): Pick<StepOf<'import'>, 'units' | 'magnitudes'> {
  const measured = columns.filter(unitOf);
  const byName = <T>(valueOf: (column: Column) => T): Record<string, T> | undefined =>
    measured.length > 0 ? Object.fromEntries(measured.map((column) => [column.name, valueOf(column)])) : undefined;
  return { units: byName(unitOf), magnitudes: byName((column) => magnitudeOf(column) ?? null) };
}

export function importStep(sources: Source[], options: ImportOptions, imported: ImportedTable): StepOf<'import'> {
  const { stack } = options;
  return {
    do: 'import',
    files: sources.map((source) => (typeof source === 'string' ? resolve(source) : source)),
    options: Object.values(options).some((choice) => choice !== undefined) ? options : undefined,
    sheetRows: options.dataRows?.last ? imported.sheetRows : undefined,
    otherSheets: Array.isArray(stack) ? imported.sheets.filter((sheet) => !stack.includes(sheet)) : undefined,
    ...unitsOf(imported.table),
    as: imported.name,
  };
}
