import { importOptionsSchema, sourceSchema } from '../import/options';
import type { ImportPreview, ListedTable } from '../import/preview';
import type { Message } from '../locales/text';
import { z } from '../validation';
import { answers } from './request';

const job = z.object({ jobId: z.string(), sources: z.array(sourceSchema).min(1) });

export const importRequests = {
  /** Resolves to the chosen paths: none if the user backs out. */
  'import.choose': answers<string[]>()(z.undefined()),
  'import.chooseFolder': answers<string[]>()(z.undefined()),
  /** Without options, applies those last used for the same layout. `part` is the sheet to show of a stack. */
  'import.preview': answers<ImportPreview>()(
    job.extend({ options: importOptionsSchema.optional(), part: z.int().min(0) }),
  ),
  /** The tables in the first source. */
  'import.tables': answers<ListedTable[]>()(job.extend({ options: importOptionsSchema })),
  /** Adds the dataset, and remembers the options for the preview's `layout`. */
  'import.commit': answers<{ id: number; warnings: Message[] }>()(
    job.extend({
      options: importOptionsSchema,
      name: z.string(),
      layout: z.string().optional(),
      sheetRowCount: z.int().optional(),
    }),
  ),
};
