import type { Text } from '../locales/text';
import { wordingSchema } from '../locales/text-schema';
import { restoreWordings } from '../locales/wordings';
import { modelSummarySchema } from '../models/summary';
import { resultSchema } from '../output/result';
import { presentationSchema } from '../report/presentation';
import { z } from '../validation';

export const PROJECT_EXTENSION = 'almanac';
/** In place of a dataset's id, for a simulation. */
export const NO_DATASET = 0;
export const ITEM_KINDS = ['dataset', 'result', 'model', 'chart', 'report', 'template'] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

/** One entry of a project. `revision` changes whenever its content does. */
export interface Item {
  id: number;
  kind: ItemKind;
  name: Text;
  revision: number;
  createdAt: number;
}

/** What in a project cannot be trusted as it stands, by the items' ids. */
export interface Marks {
  /** Something that they follow from has changed since they were made. */
  stale: number[];
  /** Charts that can no longer be drawn. */
  broken: number[];
  /** For each stale dataset, the columns that are so; none if it is stale as a whole. */
  staleColumns: Record<number, string[]>;
}

export const NO_MARKS: Marks = { stale: [], broken: [], staleColumns: {} };

/** What a run keeps besides its result. */
export const keepSchema = z.object({ model: z.boolean(), modelName: z.string(), columns: z.boolean() });
export type Keep = z.infer<typeof keepSchema>;
export const DEFAULT_KEEP: Keep = { model: true, modelName: '', columns: false };

export const storedResultSchema = z
  .object({
    result: resultSchema,
    datasetId: z.int(),
    keep: keepSchema,
    presentation: presentationSchema.optional(),
    /** Of the result's messages, by key. They are added whenever a result is written. */
    wordings: z.record(z.string(), wordingSchema).optional(),
  })
  .transform(({ wordings = {}, ...stored }) => {
    restoreWordings(stored.result, wordings);
    return stored;
  });
export type StoredResult = z.infer<typeof storedResultSchema>;

export const storedModelSchema = z.object({
  summary: modelSummarySchema,
  content: z.unknown(),
  /** The dataset that it was fitted on; absent for a model read from a file. */
  datasetId: z.int().optional(),
});
export type StoredModel = z.infer<typeof storedModelSchema>;
