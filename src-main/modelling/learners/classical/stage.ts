import { combineColumns } from '@main/core/algebra/design';
import { columnsOf, fromColumns } from '@main/core/algebra/matrix';
import type { Layer } from '@main/core/network/architecture';
import { absorb } from '@main/core/network/layers';
import { correlations } from '@main/core/statistics/correlations';
import { studentTwoSided } from '@main/core/statistics/distributions';
import { extractFactors, factorCount, scoreEquations } from '@main/core/statistics/factors';
import { casesByGroup } from '@main/core/statistics/group-tests';
import { kruskalWallis } from '@main/core/statistics/rank-tests';
import { indicatorsOf } from '@main/core/statistics/terms';
import { spread } from '@main/core/statistics/whitening';
import { indices, pick } from '@shared/arrays/indices';
import { indexOfLeast } from '@shared/arrays/numbers';
import type { Monitor } from '@shared/jobs/context';
import { asKind } from '../../predictors';
import { checkedSpectrum } from '../../preprocessing/projection';
import type { Fold } from '../../validation/deal';
import type { TrainingSet } from '../learner';
import { decayDesign } from '../network/designs';
import type { Shape } from '../network/settings';
import { fitTuned } from '../network/tuned';
import { leastSquares } from './least-squares';
import { logistic } from './logistic';

const FOLDS = 5;
const STAGE_UNITS = 5;
const EPOCHS = 30;

export interface StageSettings {
  stageModel: 'regression' | 'network';
  /** Columns whose rank test against the target has a larger p are left out. */
  screen: number;
  /** 0 for none, and null for those with eigenvalues above 1. */
  factors: number | null;
}

/** A first-stage model, from all the columns to one output for each of the `responsesOf` the set. */
export interface Stage {
  layers: Layer[];
  kept: number[];
  factors: number;
}

export function evenFolds(count: number): Fold[] {
  const all = indices(count);
  const folds = Math.min(FOLDS, count);
  return Array.from({ length: folds }, (_, fold) => ({
    train: all.filter((at) => at % folds !== fold),
    validation: all.filter((at) => at % folds === fold),
  }));
}

export function plainSet(columns: Float64Array[], y: Float64Array[], classCount: number): TrainingSet {
  const x = fromColumns(columns);
  return {
    x,
    y: fromColumns(y),
    classCount,
    train: indices(x.rows),
    validation: new Int32Array(),
    columns: columns.map((_, source) => ({ source, isStep: false })),
    folds: () => evenFolds(x.rows),
  };
}

/** The targets; an indicator of the second of two classes; or one for each of more. */
export function responsesOf({ y, classCount }: TrainingSet): Float64Array[] {
  return classCount === 0 ? columnsOf(y) : indicatorsOf(y.values, classCount);
}

export function tunedLayers(
  set: TrainingSet,
  shape: Pick<Shape, 'hidden' | 'outputActivation'>,
  seed: number,
  monitor: Monitor,
): { layers: Layer[]; error: number } {
  const { predictor, selectionError } = fitTuned(
    set,
    decayDesign({ ...shape, activation: 'tansig', direct: false }, EPOCHS),
    seed,
    monitor,
  );
  return { layers: asKind('network', predictor).members[0].layers, error: selectionError };
}

function rankTestP(column: Float64Array, target: Float64Array, classCount: number): number {
  if (classCount > 0) return kruskalWallis(casesByGroup({ values: column }, target, classCount)).p;
  const { r, n } = correlations([target, column], 1, true)[0][1];
  return studentTwoSided(r * Math.sqrt((n - 2) / (1 - r * r)), n - 2);
}

/** Screens the columns, factors them and fits a model, all on these rows alone. */
export function fitStage(
  set: TrainingSet,
  own: number[],
  rows: Int32Array,
  settings: StageSettings,
  seed: number,
  monitor: Monitor,
): Stage {
  const all = columnsOf(set.x);
  const targets = columnsOf(set.y).map((target) => pick(target, rows));
  const ps = own.map((column) =>
    Math.min(...targets.map((target) => rankTestP(pick(all[column], rows), target, set.classCount))),
  );
  const passed = own.filter((_, place) => ps[place] <= settings.screen);
  const kept = passed.length > 0 ? passed : [own[indexOfLeast(ps)]];
  const columns = kept.map((column) => pick(all[column], rows));
  const spectrum = settings.factors === 0 ? undefined : checkedSpectrum(columns, 'correlations');
  const factors = spectrum?.components.length
    ? scoreEquations(
        spectrum,
        extractFactors(spectrum, {
          extraction: 'components',
          rotation: 'varimax',
          count: factorCount(spectrum, settings.factors),
        }),
      )
    : undefined;
  const equations = factors ?? kept.map((_, place) => [...kept.map((__, other) => Number(other === place)), 0]);
  const scores = combineColumns(columns, equations);
  const responses = responsesOf(set).map((response) => pick(response, rows));
  const activation = set.classCount > 0 ? 'logsig' : 'purelin';
  const regress = (response: Float64Array): { weights: number[]; bias: number } => {
    const { predictor } =
      set.classCount > 0
        ? logistic.fit(plainSet(scores, [response], 2), logistic.defaults, seed, monitor)
        : leastSquares.fit(plainSet(scores, [response], 0), leastSquares.defaults, seed, monitor);
    const [{ weights, biases }] = asKind('network', predictor).members[0].layers;
    return { weights: weights.at(-1)!, bias: biases.at(-1)! - (set.classCount > 0 ? biases[0] : 0) };
  };
  const units = settings.stageModel === 'regression' ? responses.map(regress) : undefined;
  const [first, ...rest]: Layer[] = units
    ? [{ activation, weights: units.map(({ weights }) => weights), biases: units.map(({ bias }) => bias) }]
    : tunedLayers(
        plainSet(scores, responses, 0),
        { hidden: [STAGE_UNITS], outputActivation: activation },
        seed,
        monitor,
      ).layers;
  const entry = absorb(equations, first);
  return {
    layers: [{ ...entry, weights: entry.weights.map((line) => spread(line, kept, all.length)) }, ...rest],
    kept,
    factors: factors?.length ?? 0,
  };
}
