import { columnOf, pick, thinned, indexOfLeast } from '@main/core/algebra/matrix';
import { ridgeLeaveOneOut } from '@main/core/statistics/ridge';
import { summarise } from '@main/core/statistics/summary';
import type { Scaling } from '@shared/procedures/modelling-options';
import type { Dataset } from '../dataset';
import type { ClassTarget, Encoding, NumberTarget, TargetTransform } from '../model';
import { featuresOf } from './encode';
import { fitEncoding } from './fit-encoding';
import { extent } from './scaling';
import { decodeTargets, encodeTargets, fitClassTarget, fitNumberTarget, transforms } from './targets';

const PROBE = { rows: 2000, features: 300 };
const SKEWED = 0.5;
/** Raw inputs are kept if a straight line fits them this much better than it fits the compressed ones. */
const CLEARLY_BETTER = 0.8;
const SLIGHTLY_BETTER = 0.98;

export interface Preparation {
  scaling: Scaling;
  targetScaling: Scaling;
  targetTransform: TargetTransform | 'auto';
  pca: number;
  balanceClasses: boolean;
}

export type Preprocessing = Encoding &
  ({ task: 'regression'; targets: NumberTarget[] } | { task: 'classification'; targets: [ClassTarget] });

interface Choice {
  transform: TargetTransform;
  error: number;
}

function candidateTransforms(values: Float64Array, { targetTransform, scaling }: Preparation): TargetTransform[] {
  if (targetTransform !== 'auto') return [targetTransform];
  if (scaling !== 'auto' || !(summarise(values).skewness > SKEWED)) return ['none'];
  const { min } = extent(values);
  return (['none', 'sqrt', 'log'] as const).filter((transform) => transforms[transform].accepts(min));
}

/** For each target, the transform under which a linear model best predicts left-out rows, in original units. */
function probe(dataset: Dataset, encoding: Encoding, rows: Int32Array, candidates: TargetTransform[][]): Choice[] {
  const sample = thinned(rows, PROBE.rows);
  const trials = candidates.flatMap((own, index) =>
    own.map((transform) => ({ field: dataset.targets[index], transform })),
  );
  const targets = trials.map(({ field, transform }) => fitNumberTarget(field, sample, transform, 'auto'));
  const y = encodeTargets(
    targets,
    trials.map(({ field }) => field),
    sample,
  );
  const predictions = decodeTargets(targets, ridgeLeaveOneOut(featuresOf(encoding, dataset.inputs, sample), y, 0.1));
  const choices = trials.map(({ field, transform }, trial) => {
    const squares = columnOf(predictions, trial).reduce(
      (sum, predicted, i) => sum + (predicted - field.values[sample[i]]) ** 2,
      0,
    );
    return { field, transform, error: Math.sqrt(squares) * (transform === 'none' ? SLIGHTLY_BETTER : 1) };
  });
  return [...Map.groupBy(choices, ({ field }) => field).values()].map(
    (own) => own[indexOfLeast(own.map(({ error }) => error))],
  );
}

/** Automatic scaling compresses skewed inputs and targets, unless the relation is straighter without. */
export function fitPreprocessing(dataset: Dataset, rows: Int32Array, preparation: Preparation): Preprocessing {
  const { scaling, pca } = preparation;
  const encodingWith = (compress: boolean): Encoding => fitEncoding(dataset.inputs, rows, { scaling, pca, compress });
  let encoding = encodingWith(scaling === 'auto');
  if (dataset.task === 'classification')
    return { task: dataset.task, targets: [fitClassTarget(dataset.targets[0], rows)], ...encoding };

  const candidates = dataset.targets.map(({ values }) => candidateTransforms(pick(values, rows), preparation));
  const isCompressed = encoding.features.some((feature) => feature.kind === 'value' && feature.compress);
  let chosen = candidates.map(([transform]) => ({ transform, error: NaN }));
  if (encoding.features.length <= PROBE.features && (isCompressed || candidates.some((own) => own.length > 1))) {
    chosen = probe(dataset, encoding, rows, candidates);
    if (isCompressed) {
      const raw = encodingWith(false);
      const rawChosen = probe(dataset, raw, rows, candidates);
      const logRatio = rawChosen.reduce((sum, { error }, index) => sum + Math.log(error / chosen[index].error), 0);
      if (logRatio / chosen.length < Math.log(CLEARLY_BETTER)) [encoding, chosen] = [raw, rawChosen];
    }
  }
  const targets = dataset.targets.map((field, index) =>
    fitNumberTarget(field, rows, chosen[index].transform, preparation.targetScaling),
  );
  return { task: dataset.task, targets, ...encoding };
}
