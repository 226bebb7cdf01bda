import { resolve } from 'node:path';
import type { ImportedTable } from '@main/formats/read-table';
import type { ImportOptions, Source } from '@shared/import/options';
import type { StepOf } from '@shared/recipes/steps';

export function importStep(sources: Source[], options: ImportOptions, imported: ImportedTable): StepOf<'import'> {
  return {
    do: 'import',
    files: sources.map((source) => (typeof source === 'string' ? resolve(source) : source)),
    options: Object.values(options).some((choice) => choice !== undefined) ? options : undefined,
    sheetRows: options.dataRows?.last ? imported.sheetRows : undefined,
    as: imported.name,
  };
}
