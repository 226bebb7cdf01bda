import { CHAIN_LENGTH } from '@main/core/pictures/contours';
import { message, type Message } from '@shared/locales/text';
import type { ModelSummary } from '@shared/models/summary';
import { graphOf } from '@shared/pictures/graph';
import { readLayers } from '@shared/pictures/layers';
import { LARGEST_INPUT } from '@shared/procedures/recognition/common';
import { DENOISERS, ENHANCERS, FEATURE_KINDS, MOST_TILES } from '@shared/procedures/recognition/images/declaration';
import { z } from '@shared/validation';
import { classTargetSchema, MODEL_FORMAT, modelSchema, versionSchema, type Model } from '../model';
import { checkParts, parseAs, parseModel, summariseField, summariseModel, variableAgrees } from '../model-file';
import { MODEL_LIMITS, numbers, positive } from '../model-limits';
import { featureCount, SMALLEST_TILE } from './describe';

const side = z.int().min(1).max(LARGEST_INPUT);
const shape = z.object({
  width: side,
  height: side,
  channels: z.int().refine((count): boolean => count === 1 || count === 3),
});
const level = z.number().min(0).max(255);

const sourceSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['pictures', 'strokes']), name: z.string() }),
  /** Row by row, with `low` as black and `high` as white. */
  z.object({
    kind: z.literal('pixels'),
    names: z.array(z.string()).min(1).max(MODEL_LIMITS.features),
    width: z.int().min(1),
    low: z.number(),
    high: z.number(),
  }),
]);

/** Pictures are brought to this shape, made grey and filtered. */
const cleaningSchema = z.object({ shape, denoise: z.enum(DENOISERS), enhance: z.enum(ENHANCERS) });
const extractionSchema = cleaningSchema.extend({
  tiles: z.int().min(1).max(MOST_TILES),
  features: z.array(z.enum(FEATURE_KINDS)).min(1).max(FEATURE_KINDS.length),
});
/** Where the training cases lie: within `radius` of one of the centres, in units of `scales`. */
const territorySchema = z.object({
  centres: z.array(numbers).min(1).max(MODEL_LIMITS.classes),
  scales: z.array(positive),
  radius: z.number().min(0),
});

const methodSchema = z.discriminatedUnion('kind', [
  /** `weights` are little-endian 32-bit floats in base64. */
  z.object({
    kind: z.literal('cnn'),
    shape,
    layers: z.string(),
    levels: z.object({ centre: level, scale: z.number().min(1) }),
    weights: z.string(),
  }),
  /** With a detector, the classifier knows every class but `normal`, and is absent if that leaves one. */
  z.object({
    kind: z.literal('features'),
    /** How features are extracted from pictures. Without it, the model takes gestures. */
    recipe: extractionSchema.optional(),
    detector: z.object({ model: modelSchema, normal: z.int().min(0) }).optional(),
    classifier: modelSchema.optional(),
    territory: territorySchema.optional(),
  }),
  /** For each class, its templates or outlines. */
  z.object({
    kind: z.enum(['template', 'contour']),
    cleaning: cleaningSchema,
    prototypes: z.array(z.array(z.array(level).max(1024)).max(100)),
  }),
]);

const schema = z.object({
  format: z.literal(MODEL_FORMAT),
  version: versionSchema,
  task: z.literal('recognition'),
  source: sourceSchema,
  target: classTargetSchema,
  /** Present if the pictures look like writing on plain paper, so that a drawing can be made to look like them. */
  handwriting: z.object({ paper: level, ink: level, extent: z.number().min(0).max(1) }).optional(),
  /** The training pictures' ranges of mean grey level, of its standard deviation and of the level at the edge. */
  tones: z
    .array(z.object({ min: level, max: level }))
    .length(3)
    .optional(),
  method: methodSchema,
});

/** A model that takes pictures or gestures. */
export type Recogniser = z.infer<typeof schema>;
export type Source = Recogniser['source'];
export type Method = Recogniser['method'];
export type MethodOf<Kind extends Method['kind']> = Method & { kind: Kind };
export type Cleaning = z.infer<typeof cleaningSchema>;
export type FeatureExtraction = z.infer<typeof extractionSchema>;
export type Territory = z.infer<typeof territorySchema>;

export const weightsText = (weights: Float32Array): string =>
  Buffer.from(weights.buffer, weights.byteOffset, weights.byteLength).toString('base64');

export function weightsIn(text: string): Float32Array {
  const bytes = Uint8Array.from(Buffer.from(text, 'base64'));
  return new Float32Array(bytes.buffer, 0, bytes.length >> 2);
}

function featuresAgree(
  { recipe: extraction, detector, classifier, territory }: MethodOf<'features'>,
  classCount: number,
): boolean {
  const count = featureCount(extraction);
  const fits = (model: Model, classes: number): boolean =>
    parseModel(model).inputs.length === count &&
    model.inputs.every(({ kind }) => kind === 'number') &&
    model.task === 'classification' &&
    model.targets[0].categories.length === classes;
  const kinds = classCount - (detector ? 1 : 0);
  return (
    (!extraction ||
      extraction.tiles === 1 ||
      extraction.tiles * SMALLEST_TILE <= Math.min(extraction.shape.width, extraction.shape.height)) &&
    (!detector || (fits(detector.model, 2) && detector.normal < classCount)) &&
    (classifier ? fits(classifier, kinds) : kinds === 1) &&
    (!territory || [territory.scales, ...territory.centres].every(({ length }) => length === count))
  );
}

function methodAgrees(method: Method, classCount: number): boolean {
  if (method.kind === 'features') return featuresAgree(method, classCount);
  if (method.kind === 'cnn') {
    const weights = weightsIn(method.weights);
    return (
      weights.length === graphOf(readLayers(method.layers), method.shape, classCount).size &&
      weights.every(Number.isFinite)
    );
  }
  const { width, height } = method.cleaning.shape;
  const all = method.prototypes.flat();
  const length = method.kind === 'template' ? width * height : CHAIN_LENGTH + 1;
  return (
    method.prototypes.length === classCount && all.length > 0 && all.every((prototype) => prototype.length === length)
  );
}

/** Checks a model that may come from anywhere. */
export function parseRecogniser(content: unknown): Recogniser {
  const model = parseAs(schema, content);
  const { source, target, method } = model;
  const takesStrokes = method.kind === 'features' && !method.recipe;
  checkParts({
    source:
      (source.kind === 'strokes') === takesStrokes &&
      (source.kind !== 'pixels' || source.names.length % source.width === 0),
    target: variableAgrees(target) && target.categories.length >= 2 && !target.cutoff,
    method: methodAgrees(method, target.categories.length),
  });
  return model;
}

function describeMethod(method: Method): Message {
  if (method.kind === 'cnn') return message('cnn');
  if (method.kind !== 'features') return message(`images.method.${method.kind}`);
  const model = summariseModel(method.classifier ?? method.detector!.model).description;
  return message(method.recipe ? 'images.model' : 'gestures.model', { model });
}

export function summariseRecogniser({ source, target, handwriting, method }: Recogniser): ModelSummary {
  return {
    task: 'classification',
    description: describeMethod(method),
    inputs: [],
    targets: [summariseField(target)],
    takes: source.kind === 'strokes' ? 'gestures' : handwriting ? 'handwriting' : 'pictures',
    rejectBelow: target.rejectBelow,
  };
}
