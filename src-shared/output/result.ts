import { messageSchema, textSchema } from '../locales/text-schema';
import { z } from '../validation';
import { blockSchema } from './blocks';
import { estimatesSchema, scoresSchema } from './records';

const isMeasure = (value: unknown): boolean => value === null || typeof value === 'number';

/** A wizard to go on to, on the same data, with these settings filled in. */
const nextStepSchema = z.object({
  about: messageSchema,
  /** The button's words, where the procedure's title would not tell it from its neighbours. */
  label: textSchema.optional(),
  procedure: z.string(),
  options: z.record(z.string(), z.unknown()),
});
export type NextStep = z.infer<typeof nextStepSchema>;

/** For a wizard's grid of scenarios: its headings, and what each driver's own forecast puts in each stage. */
const prefillSchema = z.object({
  last: z.string(),
  stages: z.array(z.string()),
  drivers: z.array(
    z.object({
      name: z.string(),
      title: textSchema,
      last: z.number(),
      usual: z.record(z.string(), z.array(z.string())),
    }),
  ),
});
export type Prefill = z.infer<typeof prefillSchema>;

export const resultSchema = z.object({
  procedure: z.string(),
  /** Every setting, defaults included, so that the result can be made again. */
  options: z.record(z.string(), z.unknown()),
  // A wide table has tens of thousands, over which `z.record` and `Object.values` are slow.
  measures: z.custom<Record<string, number | null>>(
    (all) => all instanceof Object && Object.keys(all).every((name) => isMeasure(Reflect.get(all, name))),
  ),
  /** How a model compares with the best simple baseline. */
  verdict: z.enum(['better', 'same', 'worse']).optional(),
  blocks: z.array(blockSchema),
  /** The sentences of the methods paragraph, and of the reading. */
  methods: z.array(messageSchema).default([]),
  reading: z.array(messageSchema).default([]),
  /** The works that Methods cites. */
  references: z.array(messageSchema).optional(),
  warnings: z.array(messageSchema),
  next: z.array(nextStepSchema).optional(),
  prefill: prefillSchema.optional(),
  /** For tables that set results side by side. */
  estimates: estimatesSchema.optional(),
  scores: scoresSchema.optional(),
  timing: z.object({ fitMs: z.number(), totalMs: z.number() }),
});

export type Result = z.infer<typeof resultSchema>;

/** What another procedure may read of a result. */
export type Source = Pick<Result, 'procedure' | 'options' | 'estimates' | 'scores'>;
