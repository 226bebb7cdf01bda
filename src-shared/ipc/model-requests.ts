import { nameMatchSchema } from '../import/options';
import type { Message } from '../locales/text';
import type { Block } from '../output/blocks';
import type { StoredModel } from '../project/items';
import { z } from '../validation';
import { answers } from './request';

const id = z.int();
const jobId = z.string();

export const modelRequests = {
  'model.read': answers<Omit<StoredModel, 'content'>>()(z.object({ id })),
  /** Resolves to the names of the columns that were added. */
  'model.apply': answers<{ columns: string[]; warnings: Message[] }>()(
    z.object({ jobId, id, datasetId: id, matches: z.array(nameMatchSchema).optional() }),
  ),
  /** The typed value of each of the model's inputs, in their order. */
  'model.try': answers<Block[]>()(z.object({ id, inputs: z.array(z.string()) })),
  /** Resolves to the path written, unless the user backs out. */
  'model.export': answers<string | undefined>()(z.object({ jobId, id, extension: z.string() })),
  /** Resolves to the new item's id, unless the user backs out. */
  'model.import': answers<number | undefined>()(z.object({ jobId })),
};
