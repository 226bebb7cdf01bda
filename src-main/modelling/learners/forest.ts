import { below, createRandom, deriveSeed } from '@main/core/random';
import { Grower } from '@main/core/trees/grower';
import { cart } from '@main/core/trees/methods';
import { averageOfTrees, flatten, type FlatTree } from '@main/core/trees/tree';
import type { OptionValues } from '@shared/procedures/declaration';
import { forestOptions } from '@shared/procedures/learners/forest/declaration';
import { defaultsOf, type Learner } from './learner';
import { givenOr, tune, type Tuning } from './tuning';

const TREES = { trial: 30, usual: 300, onLargeData: 100, largeRows: 10_000 };
const MOST_LEVELS = 512;
const DEEPEST = 60;
const TRIAL_ROWS = 3000;
/** Leaves grow with the data, so that a forest holds no more than about this many numbers. */
const MOST_VALUES = 8_000_000;

export const forest: Learner<OptionValues<typeof forestOptions>, { tuning: Tuning }> = {
  defaults: defaultsOf(forestOptions),
  fit(set, settings, seed, monitor) {
    const { columns } = set.x;
    const outputCount = set.classCount || set.y.columns;
    const count = settings.trees ?? (set.train.length > TREES.largeRows ? TREES.onLargeData : TREES.usual);
    const affordable = Math.ceil((count * set.train.length * (set.classCount > 0 ? 2 : 3 + outputCount)) / MOST_VALUES);
    const leaves = givenOr(
      settings.smallestLeaf,
      [1, 4].map((size) => Math.max(size, affordable)),
    );
    const root = Math.sqrt(columns);
    const tries =
      set.classCount > 0
        ? [root / 2, root, (root + columns) / 2.5]
        : [columns / 6, columns / 3, columns / 1.5, columns];
    const grow = (
      { tried, smallestLeaf }: { tried: number; smallestLeaf: number },
      rows: Int32Array,
      wanted: number,
    ): FlatTree[] => {
      const grower = new Grower(set, set.classCount, rows, MOST_LEVELS);
      const trees: FlatTree[] = [];
      do {
        const random = createRandom(deriveSeed(seed, trees.length));
        const drawn = rows.map(() => rows[below(random, rows.length)]);
        trees.push(
          flatten(grower.grow(drawn, cart(grower, { smallestLeaf, depth: DEEPEST }, { columns: tried, random }))),
        );
      } while (trees.length < wanted && !monitor.shouldStop());
      return trees;
    };
    const { chosen, outcome } = tune<{ tried: number; smallestLeaf: number }>(
      set,
      {
        grid: {
          tried: givenOr(
            settings.tried && Math.min(columns, settings.tried),
            tries.map((tried) => Math.max(1, Math.round(tried))),
          ),
          smallestLeaf: leaves,
        },
        mostRows: TRIAL_ROWS,
        outputs: (point, rows, x) => [averageOfTrees(grow(point, rows, Math.min(count, TREES.trial)), outputCount, x)],
      },
      monitor,
    );
    return { ...outcome, predictor: { kind: 'trees', outputCount, trees: grow(chosen, set.train, count) } };
  },
};
