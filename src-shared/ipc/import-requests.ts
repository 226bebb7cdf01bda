import { importOptionsSchema } from '../import/options';
import type { Message } from '../locales/text';
import type { Table } from '../table/table';
import { z } from '../validation';
import { answers } from './request';

export interface ImportPreview {
  name: string;
  sheets: string[];
  rowCount: number;
  /** The first rows. */
  sample: Table;
  warnings: Message[];
}

const source = z.object({ jobId: z.string(), path: z.string(), options: importOptionsSchema });

export const importRequests = {
  /** Resolves to the chosen paths: none if the user backs out. */
  'import.choose': answers<string[]>()(z.undefined()),
  'import.preview': answers<ImportPreview>()(source),
  /** Resolves to the new dataset's id. */
  'import.commit': answers<number>()(source.extend({ name: z.string() })),
};
