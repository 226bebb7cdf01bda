import { columnOf } from '@main/core/algebra/matrix';
import { ridgeLeaveOneOut } from '@main/core/statistics/ridge';
import { summarise } from '@main/core/statistics/summary';
import { pick, thinned } from '@shared/arrays/indices';
import { extent, indexOfLeast } from '@shared/arrays/numbers';
import type { Reduction, Scaling } from '@shared/procedures/modelling-options';
import type { ModelFrame } from '../model-frame';
import { TARGET_TRANSFORMS, type ClassTarget, type Encoding, type NumberTarget, type TargetTransform } from '../model';
import { featuresOf } from './encode';
import { fitEncoding, type Levels } from './fit-encoding';
import { fitProjection, fitReduction } from './projection';
import { screenInputs } from './screening';
import { selectInputs } from './selection/select';
import { decodeTargets, encodeTargets, fitClassTarget, fitNumberTarget, transforms } from './targets';
import { fitTerms } from './term-features';

const PROBE = { rows: 2000, features: 300 };
const STEPS = { mostInputs: 40, rowsPerInput: 8, mostRows: 50_000 };
const SKEWNESS = { slight: 0.5, strong: 1 };
/** The transform that the skew suggests is replaced only if another cuts a linear model's error to this share. */
const CLEARLY_BETTER = 0.8;

export interface Preparation {
  scaling: Scaling;
  targetScaling: Scaling;
  targetTransform: TargetTransform | 'auto';
  /** Principal components to keep: a share of the variance, a number, or 0 for no projection. */
  pca: number;
  reduction?: Reduction;
  balanceClasses: boolean;
  /** Allows soft steps to be added if the inputs are few, and screening if they are very many. */
  reshapes: boolean;
  levels?: Levels;
}

export type Preprocessing = Encoding &
  ({ task: 'regression'; targets: NumberTarget[] } | { task: 'classification'; targets: [ClassTarget] });

interface Choice {
  transform: TargetTransform;
  error: number;
}

/** The transforms worth trying. The first is the mildest that removes strong skew. */
function candidateTransforms(values: Float64Array, { targetTransform, scaling }: Preparation): TargetTransform[] {
  if (targetTransform !== 'auto') return [targetTransform];
  const skewAfter = (transform: TargetTransform): number =>
    summarise(values.map(transforms[transform].forward)).skewness;
  if (scaling !== 'auto' || !(skewAfter('none') > SKEWNESS.slight)) return ['none'];
  const { min } = extent(values);
  const possible = TARGET_TRANSFORMS.filter((transform) => transforms[transform].accepts(min));
  const mildest = possible.find((transform) => skewAfter(transform) < SKEWNESS.strong) ?? possible.at(-1)!;
  return [mildest, ...possible.filter((transform) => transform !== mildest)];
}

/** For each target, the transform under which a linear model best predicts left-out rows, in original units. */
function probe(frame: ModelFrame, encoding: Encoding, sample: Int32Array, candidates: TargetTransform[][]): Choice[] {
  const trials = candidates.flatMap((own, index) =>
    own.map((transform) => ({
      field: frame.targets[index],
      transform,
      favour: transform === own[0] ? CLEARLY_BETTER : 1,
    })),
  );
  const targets = trials.map(({ field, transform }) => fitNumberTarget(field, sample, transform, 'auto'));
  const y = encodeTargets(
    targets,
    trials.map(({ field }) => field),
    sample,
  );
  const predictions = decodeTargets(targets, ridgeLeaveOneOut(featuresOf(encoding, frame.inputs, sample), y, 0.1));
  const choices = trials.map(({ field, transform, favour }, trial) => {
    const squares = columnOf(predictions, trial).reduce(
      (sum, predicted, i) => sum + (predicted - field.values[sample[i]]) ** 2,
      0,
    );
    return { field, transform, error: Math.sqrt(squares), favour };
  });
  return [...Map.groupBy(choices, ({ field }) => field).values()].map(
    (own) => own[indexOfLeast(own.map(({ error, favour }) => error * favour))],
  );
}

/** Skewed inputs and targets are compressed, unless the relation is straighter without. */
function chooseForms(
  frame: ModelFrame,
  rows: Int32Array,
  preparation: Preparation,
): { compress: boolean; chosen: TargetTransform[] } {
  const candidates = frame.targets.map(({ values }) => candidateTransforms(pick(values, rows), preparation));
  const unprobed = { compress: preparation.scaling === 'auto', chosen: candidates.map(([transform]) => transform) };
  if (!unprobed.compress || frame.inputs.length > PROBE.features) return unprobed;
  const sample = thinned(rows, PROBE.rows);
  const encodingWith = (compress: boolean): Encoding =>
    fitEncoding(frame.inputs, sample, { scaling: 'auto', softSteps: false, compress });
  const encoding = encodingWith(true);
  if (encoding.features.length > PROBE.features) return unprobed;
  const compressed = probe(frame, encoding, sample, candidates);
  const differs = encoding.features.some((feature) => feature.kind === 'value' && feature.compress);
  const raw = differs ? probe(frame, encodingWith(false), sample, candidates) : compressed;
  const logRatio =
    raw.reduce((sum, { error }, index) => sum + Math.log(error / compressed[index].error), 0) / raw.length;
  const compress = !(logRatio < Math.log(CLEARLY_BETTER));
  return { compress, chosen: (compress ? compressed : raw).map(({ transform }) => transform) };
}

/** Everything around the predictor, learnt from these rows alone. */
export function fitPreprocessing(frame: ModelFrame, rows: Int32Array, preparation: Preparation): Preprocessing {
  const { scaling, pca, reduction } = preparation;
  const { inputs, task } = frame;
  const numeric = inputs.filter(({ categories }) => !categories).length;
  const affordable =
    numeric <= STEPS.mostInputs && rows.length >= STEPS.rowsPerInput * numeric && rows.length <= STEPS.mostRows;
  const projects = pca > 0 || (reduction?.reduce ?? 'none') !== 'none';
  const reshapes = preparation.reshapes && !projects;
  const softSteps = reshapes && scaling === 'auto' && affordable;
  const encodingWith = (compress: boolean): Encoding => {
    let encoding = frame.termChoice
      ? fitTerms(frame, rows)
      : fitEncoding(inputs, rows, { scaling, softSteps, compress, levels: preparation.levels });
    if (reduction && reduction.select !== 'none') encoding = selectInputs(encoding, frame, rows, reduction);
    else if (reshapes) encoding = screenInputs(encoding, frame, rows);
    if (!projects) return encoding;
    const features = featuresOf(encoding, inputs, rows);
    const projection = pca > 0 ? fitProjection(features, pca) : fitReduction(features, reduction!);
    return { ...encoding, ...(projection && { projection }) };
  };
  if (task === 'classification')
    return { task, targets: [fitClassTarget(frame.targets[0], rows)], ...encodingWith(scaling === 'auto') };
  const { compress, chosen } = chooseForms(frame, rows, preparation);
  const targets = frame.targets.map((field, index) =>
    fitNumberTarget(field, rows, chosen[index], preparation.targetScaling),
  );
  return { task, targets, ...encodingWith(compress) };
}
