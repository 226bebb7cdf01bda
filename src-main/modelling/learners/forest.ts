import { pickRows, stackRows, type Matrix } from '@main/core/algebra/matrix';
import { withKernels } from '@main/core/kernels/kernels';
import { deriveSeed } from '@main/core/random';
import { bootstrapTree, splitOutputCount } from '@main/core/trees/forest';
import { HistogramGrower, MOST_BINS } from '@main/core/trees/histogram-grower';
import { averageOfTrees, type FlatTree } from '@main/core/trees/tree';
import { sum } from '@shared/arrays/numbers';
import { duringPart, type Monitor } from '@shared/jobs/context';
import type { OptionValues } from '@shared/procedures/declaration';
import { forestOptions } from '@shared/procedures/learners/forest/declaration';
import { defaultsOf, type Learner } from './learner';
import { MOST_TREE_VALUES } from './limits';
import { givenOr, tune, tuningFolds, type Tuning } from './tuning';

/** Those of a trial and of the held-out answers are shared out among the folds. */
const TREES = { trial: 30, heldOut: 100, usual: 300, onLargeData: 100, largeRows: 10_000 };
/** A split looks at fewer cuts on smaller data, at places that vary from node to node. */
const CELLS = { fewest: 32, rowsEach: 40 };
/** Of the time. */
const TUNING_SHARE = 0.25;
const TRIAL_ROWS = 3000;

type Point = { tried: number; smallestLeaf: number };

/** The mean of the trees' answers, and by how much so few trees raise its squared error, summed over the rows. */
function trialAnswers(trees: FlatTree[], outputCount: number, x: Matrix): { average: Matrix; excess: number } {
  const average = averageOfTrees(trees, outputCount, x);
  const scatter = trees.map((tree) =>
    sum(averageOfTrees([tree], outputCount, x).values.map((value, at) => (value - average.values[at]) ** 2)),
  );
  return { average, excess: sum(scatter) / (trees.length * Math.max(1, trees.length - 1)) };
}

export const forest: Learner<OptionValues<typeof forestOptions>, { tuning: Tuning }> = {
  defaults: defaultsOf(forestOptions),
  fit(set, settings, seed, monitor) {
    const { columns } = set.x;
    const outputCount = set.classCount || set.y.columns;
    const count = settings.trees ?? (set.train.length > TREES.largeRows ? TREES.onLargeData : TREES.usual);
    // Leaves grow with the data, so that the model's size has a bound.
    const affordable = Math.ceil(
      (count * set.train.length * (set.classCount > 0 ? 2 : 3 + outputCount)) / MOST_TREE_VALUES,
    );
    const leaves = givenOr(
      settings.smallestLeaf,
      [1, 4].map((size) => Math.max(size, affordable)),
    );
    const root = Math.sqrt(columns);
    const tries =
      set.classCount > 0
        ? [root / 2, root, (root + columns) / 2.5]
        : [columns / 6, columns / 3, columns / 1.5, columns];
    const grid = {
      tried: givenOr(
        settings.tried && Math.min(columns, settings.tried),
        tries.map((tried) => Math.max(1, Math.round(tried))),
      ),
      smallestLeaf: leaves,
    };
    const folds = tuningFolds(set, TRIAL_ROWS);
    const perFold = (trees: number): number => Math.min(count, Math.ceil(trees / folds.length));
    return withKernels(32, (kernels) => {
      const grower = new HistogramGrower(kernels, set.x, set.train, splitOutputCount(set.classCount, set.y.columns));
      const cells = Math.min(MOST_BINS, Math.max(CELLS.fewest, Math.ceil(set.train.length / CELLS.rowsEach)));
      const grow = (point: Point, rows: Int32Array, wanted: number, watcher?: Monitor): FlatTree[] => {
        grower.shape({ ...point, cells, penalty: 0 });
        const trees: FlatTree[] = [];
        do {
          trees.push(bootstrapTree(grower, set, set.classCount, rows, deriveSeed(seed, trees.length)));
          watcher?.advance?.(trees.length / wanted);
        } while (trees.length < wanted && !monitor.shouldStop());
        return trees;
      };
      const excesses = new Map<Point, number>();
      const { chosen, outcome } = tune<Point>(
        set,
        {
          grid,
          mostRows: TRIAL_ROWS,
          outputs(point, rows, x) {
            const { average, excess } = trialAnswers(grow(point, rows, perFold(TREES.trial)), outputCount, x);
            excesses.set(point, (excesses.get(point) ?? 0) + excess / x.rows / folds.length);
            return [average];
          },
          excess: (point) => excesses.get(point)!,
        },
        duringPart(monitor, 0, TUNING_SHARE),
      );
      const trees = grow(chosen, set.train, count, duringPart(monitor, TUNING_SHARE, 1));
      const answers = (): Matrix[] =>
        folds.map(({ train, validation }) =>
          averageOfTrees(grow(chosen, train, perFold(TREES.heldOut)), outputCount, pickRows(set.x, validation)),
        );
      return {
        ...outcome,
        heldOut: set.isTested ? undefined : { ...outcome.heldOut, outputs: stackRows(answers()) },
        predictor: { kind: 'trees', outputCount, trees },
      };
    });
  },
};
