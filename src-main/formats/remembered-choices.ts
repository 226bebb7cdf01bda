import { importOptionsSchema, type ImportOptions } from '@shared/import/options';
import { z } from '@shared/validation';
import type { LeftOut } from './layout/left-out';

export const rememberedSchema = z.object({
  layout: z.string(),
  /** The dataset that the choices were made for. */
  from: z.string(),
  options: importOptionsSchema,
  /** Where the data ends, counted from the sheet's end, because the next edition may have more rows. */
  rowsAfterData: z.int().optional(),
  /** The labels of the rows with figures that the choice of data rows left out. */
  leftOut: z.array(z.string()).optional(),
});

export type Remembered = z.infer<typeof rememberedSchema>;

const mentionsYear = (sheet: string): boolean => /(?:19|20)\d\d/.test(sheet);

/** The choices that will still hold in another edition: not a year's sheet, nor the number of the last row. */
export function lastingChoices(
  chosen: ImportOptions,
  sheetRowCount?: number,
): Pick<Remembered, 'options' | 'rowsAfterData'> | undefined {
  const { sheet, stack, dataRows } = chosen;
  const options: ImportOptions = {
    ...chosen,
    sheet: sheet && !mentionsYear(sheet) ? sheet : undefined,
    stack: stack === 'all' || !stack?.some(mentionsYear) ? stack : undefined,
    dataRows: dataRows?.first ? { first: dataRows.first } : undefined,
  };
  const rowsAfterData = dataRows?.last && sheetRowCount ? Math.max(0, sheetRowCount - dataRows.last) : undefined;
  return [rowsAfterData, ...Object.values(options)].some((choice) => choice !== undefined)
    ? { options, rowsAfterData }
    : undefined;
}

/** Row numbers are recalled only if they leave out the rows that they did before, such as a checksum, and no others. */
export function leavesOutOthers({ leftOut: known = [] }: Remembered, { count, labels }: LeftOut): boolean {
  return count > labels.length || labels.some((label) => !known.includes(label));
}

export function recalledChoices({ options, rowsAfterData }: Remembered, sheetRowCount?: number): ImportOptions {
  if (rowsAfterData === undefined || !sheetRowCount || sheetRowCount <= rowsAfterData) return options;
  return { ...options, dataRows: { ...options.dataRows, last: sheetRowCount - rowsAfterData } };
}
