import { columnOf, fromColumns, zeros } from '@main/core/algebra/matrix';
import { rowsOf } from '@main/core/algebra/rows';
import { below, createRandom } from '@main/core/random';
import { normalQuantile } from '@main/core/statistics/distributions';
import { Grower } from '@main/core/trees/grower';
import { cart, quinlan } from '@main/core/trees/methods';
import { pruneByComplexity, prunePessimistically } from '@main/core/trees/prune';
import { averageOfTrees, flatten, type TreeNode } from '@main/core/trees/tree';
import { indices, pick, thinned } from '@shared/arrays/indices';
import { indexOfGreatest } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import type { Monitor } from '@shared/jobs/context';
import { message } from '@shared/locales/text';
import type { OptionValues } from '@shared/procedures/declaration';
import { treeOptions } from '@shared/procedures/learners/common';
import type { Predictor } from '../model';
import { kindOf } from '../predictors';
import { defaultsOf, type Fit, type Learner, type LearnerOf, type TrainingSet } from './learner';
import { givenOr, tune, type Tuning } from './tuning';

const COMPLEXITIES = [0.2, 0.1, 0.05, 0.02, 0.01, 0.005, 0.002, 0.001, 3e-4, 1e-4, 3e-5];
const CONFIDENCES = [0.01, 0.1, 0.25];
const DEPTH = { usual: 30, ofSummary: 4 };
const SMALLEST_LEAF = { rowsPerUnit: 30, most: 5 };
const DISTILLATION = { fewestRows: 2000, mostRows: 20_000, swapped: 0.3, heldOutEvery: 5 };

type TreeSettings = OptionValues<typeof treeOptions>;
type Pruning = { complexity?: number; confidence?: number };

export interface TreeDetails {
  tuning: Tuning;
  root: TreeNode;
  /** The model that the tree summarises. */
  teacher?: Predictor;
}

function fitTree(set: TrainingSet, settings: TreeSettings, monitor: Monitor): Fit<TreeDetails> {
  const { method, prune } = settings;
  const { classCount } = set;
  const usualLeaf = prune ? Math.min(SMALLEST_LEAF.most, Math.ceil(set.train.length / SMALLEST_LEAF.rowsPerUnit)) : 1;
  const limits = { smallestLeaf: settings.smallestLeaf ?? usualLeaf, depth: settings.depth ?? DEPTH.usual };
  const attributes = [
    ...Map.groupBy(set.columns.keys(), (column) =>
      set.columns[column].isIndicator ? -1 - set.columns[column].source : column,
    ).values(),
  ];
  const grow = (rows: Int32Array): TreeNode => {
    const grower = new Grower(set, classCount, rows);
    return grower.grow(
      rows,
      method === 'cart' ? cart(grower, limits) : quinlan(grower, rows, attributes, method, limits),
    );
  };
  const pruned = (root: TreeNode, { complexity, confidence }: Pruning): TreeNode => {
    if (confidence !== undefined) return prunePessimistically(root, normalQuantile(1 - confidence));
    return complexity === undefined ? root : pruneByComplexity(root, complexity);
  };
  const prunings: Pruning[] =
    method === 'cart'
      ? givenOr(settings.complexity, COMPLEXITIES).map((complexity) => ({ complexity }))
      : CONFIDENCES.map((confidence) => ({ confidence }));
  const steps = prune ? prunings : [{}];
  const outputCount = classCount || set.y.columns;
  // Leaves are smoothed, so that a small one of a single class does not give a probability of 1.
  const smoothing = classCount > 0 ? 0.5 : 0;
  const { chosen, outcome } = tune<object, Pruning>(
    set,
    {
      grid: {},
      steps,
      fixed: limits,
      outputs(_, rows, x) {
        const root = grow(rows);
        return steps.map((step) => averageOfTrees([flatten(pruned(root, step), smoothing)], outputCount, x));
      },
    },
    monitor,
  );
  const root = pruned(grow(set.train), chosen);
  return {
    ...outcome,
    predictor: { kind: 'trees', outputCount, trees: [flatten(root, smoothing)] },
    details: { ...outcome.details, root },
  };
}

/** The training rows, and copies with some inputs taken from other rows, all answered by the teacher. */
function distillationSet(teacher: Predictor, set: TrainingSet, seed: number): TrainingSet {
  const random = createRandom(seed);
  const real = thinned(set.train, DISTILLATION.mostRows);
  const all = indices(Math.max(real.length, DISTILLATION.fewestRows));
  const x = zeros(all.length, set.x.columns);
  for (const columns of Map.groupBy(set.columns.keys(), (column) => set.columns[column].source).values()) {
    const donors = all.map(
      (i) => real[i >= real.length && random() < DISTILLATION.swapped ? below(random, real.length) : i % real.length],
    );
    for (const column of columns) pick(columnOf(set.x, column), donors, columnOf(x, column));
  }
  const answers = kindOf(teacher).predict(teacher, x);
  const y = set.classCount > 0 ? fromColumns([rowsOf(answers).map(indexOfGreatest)]) : answers;
  const isHeld = (i: number): boolean => i % DISTILLATION.heldOutEvery === 0;
  const fold = { train: all.filter((i) => !isHeld(i)), validation: all.filter(isHeld) };
  return { ...set, x, y, weights: undefined, train: all, validation: new Int32Array(), folds: () => [fold] };
}

export const treeLearner = (learnerOf: LearnerOf): Learner<TreeSettings, TreeDetails> => ({
  defaults: defaultsOf(treeOptions),
  fit(set, settings, seed, monitor) {
    if (settings.method !== 'cart' && set.classCount === 0)
      throw new UserError('tree.needsClasses', { method: message(`tree.method.${settings.method}`) });
    if (settings.summarise === 'data') return fitTree(set, settings, monitor);
    const learner = learnerOf(settings.summarise);
    const teacher = learner.fit(set, learner.defaults, seed, monitor).predictor;
    const fit = fitTree(
      distillationSet(teacher, set, seed),
      { ...settings, depth: settings.depth ?? DEPTH.ofSummary },
      monitor,
    );
    return { ...fit, heldOut: undefined, details: { ...fit.details, teacher } };
  },
});
