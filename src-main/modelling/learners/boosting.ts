import { columnOf, stackRows, type Matrix } from '@main/core/algebra/matrix';
import { withKernels } from '@main/core/kernels/kernels';
import { deriveSeed } from '@main/core/random';
import { Booster, type Pace } from '@main/core/trees/booster';
import { splitOutputCount } from '@main/core/trees/forest';
import { HistogramGrower, type TreeShape } from '@main/core/trees/histogram-grower';
import { isCoded, MOST_MARKS, readColumns, type Reading } from '@main/core/trees/readings';
import type { FlatTree, Test } from '@main/core/trees/tree';
import { joinIndices, runsOf } from '@shared/arrays/indices';
import { extent } from '@shared/arrays/numbers';
import type { Monitor } from '@shared/jobs/context';
import { message } from '@shared/locales/text';
import type { OptionValues } from '@shared/procedures/declaration';
import { boostingOptions } from '@shared/procedures/learners/boosting/declaration';
import type { Fold } from '../validation/deal';
import { defaultsOf, type HeldOut, type Learner, type TrainingSet } from './learner';
import { MOST_TREE_VALUES } from './limits';

const MOST_TREES = 1500;
/** Of the time, which the rest spends on all the rows. */
const SEARCH_SHARE = 0.6;
/** Above this many rows, trees go deeper, cut finer and take longer steps. */
const MANY_ROWS = 5000;
/** The errors are looked at after each run of this many trees. */
const TREES_PER_CHECK = 5;
/** It stops when the held-out error has not fallen by `gain` for this many trees, and this share of those so far. */
const PATIENCE = { trees: 30, share: 0.25, gain: 0.998 };

type Settings = OptionValues<typeof boostingOptions>;

export interface BoostingDetails extends Pace, TreeShape {
  /** The mean errors of the folds, as trees were added. */
  curve: { trees: number; error: number; validationError: number }[];
  /** How many trees did best on the held-out rows, unless the number was given. */
  bestTrees?: number;
  mostTrees: number;
}

/** Gathers the indicators of a category into one reading, and reads a number with gaps twice: with them low, and high. */
function readingsOf({ x, columns }: TrainingSet): Reading[] {
  const testOf = (column: number): Test => {
    const { min, max } = extent(columnOf(x, column));
    return { column, threshold: (min + max) / 2 };
  };
  return [...Map.groupBy(columns.keys(), (column) => columns[column].source).values()].flatMap((own): Reading[] => {
    const gap = own.find((column) => columns[column].isGap);
    const rest = own.filter((column) => column !== gap);
    if (rest.length === 0) return [{ column: gap! }];
    if (own.length > 1 && columns[rest[0]].isIndicator) {
      const gaps = gap === undefined ? [] : [testOf(gap)];
      return runsOf(rest.length, MOST_MARKS - 1).map((run) => ({
        marks: [...gaps, ...Array.from(run, (place) => testOf(rest[place]))],
      }));
    }
    return rest.flatMap((column): Reading[] =>
      gap === undefined ? [{ column }] : ([-1, 1] as const).map((side) => ({ column, gap: { ...testOf(gap), side } })),
    );
  });
}

function designFor({ train, classCount }: TrainingSet, columnCount: number, settings: Settings): Pace & TreeShape {
  const isLarge = train.length > MANY_ROWS;
  return {
    learningRate: settings.learningRate ?? (classCount > 0 ? 0.08 : 0.05) * (isLarge ? 2 : 1),
    shallowest: settings.depth ?? (isLarge ? 4 : 2),
    depth: settings.depth ?? (isLarge ? 8 : 6),
    smallestLeaf: settings.smallestLeaf ?? 1,
    subsample: settings.subsample ?? (isLarge ? 0.5 : 0.8),
    penalty: settings.penalty ?? (classCount > 0 ? 1 : 3),
    tried: Math.ceil(Math.sqrt(columnCount)),
    cells: isLarge ? 16 : 6,
  };
}

interface Search {
  curve: BoostingDetails['curve'];
  best: { trees: number; validationError: number; heldOut: HeldOut };
  /** Those of the first fold, which are kept if the user stops. */
  trees: FlatTree[];
}

/** Boosts every fold together, until their pooled held-out error stalls. */
function search(
  boosters: Booster[],
  folds: Fold[],
  mostTrees: number,
  stopsEarly: boolean,
  seed: number,
  monitor: Monitor,
): Search {
  const rows = joinIndices(folds.map(({ validation }) => validation));
  const meanLoss = (part: keyof Fold): number =>
    boosters.reduce((sum, booster, fold) => sum + booster.loss(folds[fold][part]), 0) /
    folds.reduce((count, fold) => count + fold[part].length, 0);
  const outputs = (): Matrix => stackRows(boosters.map((booster, fold) => booster.outputs(folds[fold].validation)));
  const curve: Search['curve'] = [];
  const trees: FlatTree[] = [];
  let best: Search['best'] | undefined;
  let gained = { trees: 0, validationError: Infinity };
  const isStalled = (): boolean => stopsEarly && trees.length > gained.trees * (1 + PATIENCE.share) + PATIENCE.trees;
  do {
    const count = Math.min(mostTrees, trees.length + TREES_PER_CHECK);
    while (trees.length < count) {
      const own = deriveSeed(seed, trees.length);
      for (let fold = boosters.length - 1; fold >= 0; fold--) boosters[fold].addTree(deriveSeed(own, fold));
      trees.push(boosters[0].lastTree());
    }
    const point = { trees: count, error: meanLoss('train'), validationError: meanLoss('validation') };
    const { error: trainError, validationError } = point;
    curve.push(point);
    monitor.advance?.((SEARCH_SHARE * count) / mostTrees);
    const trainer = message('learner.boosting');
    monitor.epoch({ fit: seed, trainer, epoch: count, maxEpochs: mostTrees, trainError, validationError });
    if (!best || !stopsEarly || validationError < best.validationError)
      best = { ...point, heldOut: { rows, outputs: outputs() } };
    if (validationError < PATIENCE.gain * gained.validationError) gained = point;
  } while (trees.length < mostTrees && !isStalled() && !monitor.shouldStop());
  return { curve, best, trees: trees.slice(0, best.trees) };
}

export const boosting: Learner<Settings, BoostingDetails> = {
  defaults: defaultsOf(boostingOptions),
  fit(set, settings, seed, monitor) {
    const { classCount, train } = set;
    const readings = readingsOf(set);
    const design = designFor(set, readings.length, settings);
    const outputCount = splitOutputCount(classCount, set.y.columns);
    const leaves = Math.min(2 ** design.depth, train.length);
    const affordable = Math.ceil(MOST_TREE_VALUES / (leaves * (2 + outputCount)));
    const mostTrees = Math.min(affordable, settings.trees ?? MOST_TREES);
    const folds = set.folds();
    return withKernels(32, (kernels) => {
      const grower = new HistogramGrower(
        kernels,
        readColumns(readings, set.x),
        train,
        outputCount,
        readings.map(isCoded),
      );
      grower.shape(design);
      const boosterOn = (rows: Int32Array): Booster => new Booster(grower, set, classCount, rows, design);
      const boosters = folds.map((fold) => boosterOn(fold.train));
      const { curve, best, trees } = search(boosters, folds, mostTrees, settings.trees === null, seed, monitor);
      let kept = { base: boosters[0].base, trees };
      // With validation rows, the one fold has already learnt from all the training rows.
      if (set.validation.length === 0) {
        const wanted =
          settings.trees === null
            ? Math.min(affordable, Math.round((best.trees * train.length) / folds[0].train.length))
            : mostTrees;
        const booster = boosterOn(train);
        const all: FlatTree[] = [];
        while (all.length < wanted && !monitor.shouldStop()) {
          booster.addTree(deriveSeed(seed, -1 - all.length));
          all.push(booster.lastTree());
          monitor.advance?.(SEARCH_SHARE + ((1 - SEARCH_SHARE) * all.length) / wanted);
        }
        if (all.length === wanted) kept = { base: booster.base, trees: all };
      }
      return {
        predictor: { kind: 'boosted', readings, classifies: classCount > 0, ...kept },
        selectionError: best.validationError,
        heldOut: best.heldOut,
        details: { ...design, curve, mostTrees, ...(settings.trees === null && { bestTrees: best.trees }) },
      };
    });
  },
};
