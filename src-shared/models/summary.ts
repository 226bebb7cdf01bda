import { textSchema } from '../locales/text-schema';
import { DATE_UNITS } from '../table/variable';
import { z } from '../validation';

const named = { name: z.string(), label: z.string(), unit: z.string() };

/** `typical` is the training rows' median or commonest category. */
const fieldSchema = z.discriminatedUnion('kind', [
  z.object({
    ...named,
    kind: z.literal('number'),
    min: z.number(),
    max: z.number(),
    typical: z.number(),
    dateUnit: z.enum(DATE_UNITS).optional(),
  }),
  z.object({ ...named, kind: z.literal('category'), categories: z.array(z.string()), typical: z.string() }),
  z.object({ ...named, kind: z.literal('text'), typical: z.string() }),
]);

/** All that the window knows of a model. */
export const modelSummarySchema = z.object({
  task: z.enum(['regression', 'classification', 'clustering', 'survival']),
  /** The kind and size of model, such as "BP network 8-16-1". */
  description: textSchema,
  inputs: z.array(fieldSchema),
  targets: z.array(fieldSchema),
  /** What it takes in place of typed inputs. Gestures and handwriting can be drawn. */
  takes: z.enum(['pictures', 'handwriting', 'gestures']).optional(),
  rejectBelow: z.number().optional(),
});

export type ModelField = z.infer<typeof fieldSchema>;
export type ModelSummary = z.infer<typeof modelSummarySchema>;
