import type { Text } from '../locales/text';
import type { Result } from '../output/result';
import type { RawOptions } from '../procedures/declaration';
import { keepSchema, type StoredResult } from '../project/items';
import { z } from '../validation';
import { answers } from './request';

export interface RunSummary {
  resultId: number;
  /** The dataset that the run changed or made. */
  datasetId?: number;
  modelId?: number;
  /** The columns that it wrote. */
  columns?: string[];
}

/** What a result is linked to, and its settings with the names that their columns have now. */
export interface ResultLinks {
  datasetId?: number;
  modelId?: number;
  madeId?: number;
  resultId?: number;
  options: RawOptions;
  isReplaceable?: boolean;
}

export interface ResultChoice {
  id: string;
  name: Text;
  /** What tells it from others of its name. */
  about: Text;
}

const id = z.int();
const jobId = z.string();

export const analysisRequests = {
  'example.open': answers<{ datasetId: number }>()(z.object({ jobId, id: z.string() })),
  'procedure.run': answers<RunSummary>()(
    z.object({
      jobId,
      procedure: z.string(),
      datasetId: id,
      options: z.record(z.string(), z.unknown()),
      keep: keepSchema,
      /** The result that it takes the place of, with that result's columns, dataset and model. */
      replaces: id.optional(),
    }),
  ),
  /** Runs without keeping anything. */
  'procedure.preview': answers<Result>()(
    z.object({ procedure: z.string(), datasetId: id, options: z.record(z.string(), z.unknown()) }),
  ),
  'job.stop': answers()(z.object({ jobId })),
  'job.cancel': answers()(z.object({ jobId })),
  /** For a result, or for the model that came with one. */
  'result.links': answers<ResultLinks>()(z.object({ id })),
  /** The results that carry such a record, for a `results` option. */
  'result.sources': answers<ResultChoice[]>()(z.object({ holds: z.enum(['estimates', 'scores']) })),
  'result.read': answers<StoredResult>()(z.object({ id })),
};
