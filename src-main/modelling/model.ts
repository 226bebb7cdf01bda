import { ACTIVATIONS } from '@main/core/network/architecture';
import { DATE_UNITS, variableSchema } from '@shared/table/variable';
import { z } from '@shared/validation';
import { MODEL_LIMITS, numbers, positive, rowsOfNumbers } from './model-limits';
import { predictorSchema } from './predictors';

export { MODEL_LIMITS };

export const MODEL_FORMAT = 'almanac-model';
export const MODEL_VERSION = 2;
/** Version 2 only added optional parts, so a file of version 1 is read as it stands. */
export const versionSchema = z.literal([1, MODEL_VERSION]);

const named = variableSchema
  .pick({ missingCodes: true, missingRange: true })
  .extend({ name: z.string().min(1), label: z.string(), unit: z.string() }).shape;

/** The training rows' range and median. */
const measured = { ...named, kind: z.literal('number'), min: z.number(), max: z.number(), typical: z.number() };

const grouped = {
  ...named,
  kind: z.literal('category'),
  /** As the data spells them; a numeric code is its shortest decimal text. */
  categories: z.array(z.string()).min(1).max(MODEL_LIMITS.levels),
  /** What to call each category, where the variable has value labels. */
  labels: z.array(z.string()).optional(),
  /** The commonest category. */
  typical: z.string(),
};

export const numberInputSchema = z.object({ ...measured, dateUnit: z.enum(DATE_UNITS).optional() });

const words = z.array(z.string().min(1).max(MODEL_LIMITS.wordLength)).max(MODEL_LIMITS.words);

export const readingSchema = z.object({
  stopWords: words,
  synonyms: z.array(words).refine((groups) => groups.flat().length <= MODEL_LIMITS.words),
  wordPairs: z.boolean(),
  characters: z.boolean(),
});
const textInputSchema = z.object({ ...named, kind: z.literal('text'), reading: readingSchema });

/** A missing value, or a category that is not listed, is read as `typical`. A date is milliseconds since 1970. */
const inputSchema = z.discriminatedUnion('kind', [numberInputSchema, z.object(grouped), textInputSchema]);

/** Every feature is (raw − centre) / scale, with its raw value taken from `inputs[input]`. */
const scaled = { input: z.int().min(0), centre: z.number(), scale: positive };

const featureSchema = z.discriminatedUnion('kind', [
  /** raw = x, or asinh((x − origin) / width) if compressed. */
  z.object({
    ...scaled,
    kind: z.literal('value'),
    compress: z.object({ origin: z.number(), width: positive }).optional(),
  }),
  /** raw = 1 for this category and 0 for any other. */
  z.object({ ...scaled, kind: z.literal('indicator'), category: z.string() }),
  /** raw = the entry of `values` at the category's position. */
  z.object({ ...scaled, kind: z.literal('lookup'), values: z.array(z.number()).max(MODEL_LIMITS.levels) }),
  /** raw = 1 if the value was missing and 0 otherwise. */
  z.object({ ...scaled, kind: z.literal('missing') }),
  /** raw = (1 + ln count) · idf, over the length of all its text's raw values. It is never centred. It marks the class `owner`. */
  z.object({
    ...scaled,
    kind: z.literal('term'),
    term: z.string(),
    idf: positive,
    owner: z.int().min(0),
  }),
]);

/** Component i is weights[i] · sources + biases[i]. The sources are the last hidden layer, or else the features. */
const projectionSchema = z.object({
  /** How it was fitted, if not as principal components. */
  method: z.enum(['factor', 'principal-axes', 'autoencoder', 'concepts']).optional(),
  hidden: z
    .array(z.object({ activation: z.enum(ACTIVATIONS), weights: rowsOfNumbers, biases: numbers }))
    .max(MODEL_LIMITS.layers)
    .optional(),
  weights: rowsOfNumbers,
  biases: numbers,
});

export const TARGET_TRANSFORMS = ['none', 'sqrt', 'log'] as const;

/** With t = centre + scale · output, the prediction is t, max(t, 0)² or exp(t). */
const numberTargetSchema = z.object({
  ...measured,
  transform: z.enum(TARGET_TRANSFORMS),
  centre: z.number(),
  scale: positive,
  /** The 95% limits are the predictions at t − margin95 and t + margin95. Absent if it could not be estimated. */
  margin95: z.number().min(0).optional(),
  /** Least squares: the margin grows by √(1 + h), where h is the sum of the squares of these sums of the predictor's inputs. */
  leverage: z.object({ weights: rowsOfNumbers, biases: numbers }).optional(),
});

/** The outputs are the probabilities of the categories, and the likeliest is predicted. */
export const classTargetSchema = z.object({
  ...grouped,
  /** The categories are numeric codes. */
  coded: z.boolean(),
  /** With two classes: `category` is predicted if its probability reaches this, and the other otherwise. */
  cutoff: z.object({ category: z.string(), probability: z.number().min(0).max(1) }).optional(),
  /** No class is predicted if the largest probability is below this. */
  rejectBelow: z.number().min(0).max(1).optional(),
});

/** An input that is worked out from raw variables: the formula's value in rows that have every marked category, else 0. */
const termSchema = z.object({
  name: z.string().min(1),
  formula: z.string(),
  marks: z.array(z.object({ name: z.string(), category: z.string() })),
});

const termsSchema = z.object({
  columns: z.array(termSchema).min(1).max(MODEL_LIMITS.features),
  sources: z.array(inputSchema).min(1).max(MODEL_LIMITS.features),
  /** The sources whose categories are numeric codes. */
  coded: z.array(z.string()),
});

const common = {
  format: z.literal(MODEL_FORMAT),
  version: versionSchema,
  inputs: z.array(inputSchema).min(1).max(MODEL_LIMITS.features),
  terms: termsSchema.optional(),
  features: z.array(featureSchema).min(1).max(MODEL_LIMITS.features),
  projection: projectionSchema.optional(),
  predictor: predictorSchema,
};

/** Raw inputs → features → projection, if any → predictor → targets. */
export const modelSchema = z.discriminatedUnion('task', [
  z.object({
    ...common,
    task: z.literal('regression'),
    targets: z.array(numberTargetSchema).min(1).max(MODEL_LIMITS.targets),
  }),
  z.object({ ...common, task: z.literal('classification'), targets: z.tuple([classTargetSchema]) }),
]);

export type Model = z.infer<typeof modelSchema>;
export type ModelInput = z.infer<typeof inputSchema>;
export type ModelTerm = z.infer<typeof termSchema>;
export type Feature = z.infer<typeof featureSchema>;
export type Projection = z.infer<typeof projectionSchema>;
export type Predictor = z.infer<typeof predictorSchema>;
export type NumberTarget = z.infer<typeof numberTargetSchema>;
export type ClassTarget = z.infer<typeof classTargetSchema>;
export type TargetTransform = NumberTarget['transform'];
/** Everything between raw inputs and the predictor. */
export type Encoding = Pick<Model, 'inputs' | 'features' | 'projection'>;

export function categoryLabels({ categories, labels }: { categories: string[]; labels?: string[] }): string[] {
  return labels ?? categories;
}
