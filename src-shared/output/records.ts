// What a result records of itself for other procedures, which never read its tables.
import { textSchema } from '../locales/text-schema';
import { z } from '../validation';

/** JSON has null for NaN. */
const figure = z.union([z.number(), z.nan(), z.null().transform(() => NaN)]);
const figures = z.record(z.string(), figure);

const termSchema = z.object({
  /** The same for the same term in any model. */
  key: z.string(),
  title: textSchema,
  /** If it marks a category: its variable, and the categories that it is compared with. */
  level: z.object({ of: z.string(), reference: z.array(textSchema) }).optional(),
  b: figure,
  se: figure,
  t: figure,
  p: figure,
});

const fitSchema = z
  .object({
    n: figure,
    events: figure,
    r2: figure,
    adjustedR2: figure,
    withinR2: figure,
    pseudoR2: figure,
    logLikelihood: figure,
  })
  .partial();
const clustersSchema = z.object({ names: z.array(z.string()), count: z.number() }).optional();

/** A regression's coefficients, with the tests on which its own reading rests. */
export const estimatesSchema = z.object({
  kind: z.enum(['linear', 'fixed', 'random', 'logit', 'probit', 'ordinal', 'cox', 'weibull']),
  /** Several where each class or subgroup has its own. */
  equations: z.array(
    z.object({
      outcome: z.string(),
      contrast: z.object({ label: z.string(), reference: z.string() }).optional(),
      terms: z.array(termSchema),
      /** Where it has rows of its own: what they are called, and its own figures. */
      sample: z.object({ heading: textSchema, fit: fitSchema, clusters: clustersSchema }).optional(),
    }),
  ),
  fit: fitSchema,
  errors: z.enum(['classical', 'robust', 'clustered']),
  clusters: clustersSchema,
  /** The variables that have a fixed effect for each value, which are not among the terms. */
  effects: z.array(z.string()),
  /** How the trend was taken out, if the terms are net of it. */
  net: z.enum(['lags', 'changes', 'periods']).optional(),
  /** The percentage of each tail that was pulled in. */
  winsorised: z.number().optional(),
  /** The data chose the terms, so their p values are too small. */
  isChosen: z.boolean().optional(),
});

/** How well a model predicts, and on which rows that was measured. */
export const scoresSchema = z.object({
  task: z.enum(['regression', 'classification']),
  targets: z.array(z.object({ name: z.string(), title: z.string(), unit: z.string(), train: figures, test: figures })),
  /** With two classes, the one that sensitivity refers to. */
  positive: z.string().optional(),
  /** Absent if no row was held out. `print` is the same for the same rows with the same observed values. */
  tested: z.object({ count: z.number(), print: z.string(), isPooled: z.boolean() }).optional(),
});

export type Estimates = z.infer<typeof estimatesSchema>;
export type Term = z.infer<typeof termSchema>;
export type Scores = z.infer<typeof scoresSchema>;

export const CONSTANT_KEY = '(constant)';
export const SCORE_NAMES = {
  regression: ['r2', 'rmse', 'mae', 'mape'],
  classification: ['accuracy', 'balancedAccuracy', 'sensitivity', 'specificity', 'kappa', 'auc'],
} as const;
