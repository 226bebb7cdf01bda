import { readTable, type ImportedTable } from '@main/formats/read-table';
import { UserError } from '@shared/errors';
import type { ImportOptions } from '@shared/import/options';
import type { Monitor } from '@shared/jobs/context';
import { message } from '@shared/locales/text';
import type { StepOf } from '@shared/recipes/steps';

/** Sheets are often named for their year. Another name is accepted only if the file has no other sheet. */
async function readSheet(
  { files }: StepOf<'import'>,
  options: ImportOptions,
  monitor: Monitor,
): Promise<ImportedTable> {
  try {
    return await readTable(files, options, monitor);
  } catch (error) {
    const lacksSheet = error instanceof UserError && /^import\.no(SuchSheet|Sheets)$/.test(error.detail.key);
    if (!lacksSheet || !options.sheet) throw error;
    const imported = await readTable(files, { ...options, sheet: undefined }, monitor);
    if (imported.sheets.length > 1) throw error;
    return { ...imported, warnings: [message('recipe.otherSheet', { sheet: options.sheet }), ...imported.warnings] };
  }
}

/** Reads the step's files, which may be a later edition than the one that its choices were made for. */
export async function importEdition(step: StepOf<'import'>, monitor: Monitor): Promise<ImportedTable> {
  const { options = {}, sheetRows } = step;
  const imported = await readSheet(step, options, monitor);
  const growth = sheetRows && imported.sheetRows ? imported.sheetRows - sheetRows : 0;
  if (growth === 0 || !options.dataRows?.last) return imported;
  const dataRows = { ...options.dataRows, last: Math.max(1, options.dataRows.last + growth) };
  return readSheet(step, { ...options, dataRows }, monitor);
}
