import { combineColumns, standardOf } from '@main/core/algebra/design';
import { columnsOf } from '@main/core/algebra/matrix';
import { bestCutoff, type Cutoff } from '@main/core/statistics/cutoff';
import { discriminate, type Discriminant } from '@main/core/statistics/discriminant';
import { casesByGroup, splitByGroup } from '@main/core/statistics/group-tests';
import { Ordered } from '@main/core/statistics/order-statistics';
import { summarise } from '@main/core/statistics/summary';
import { DEFAULT_RULES } from '@main/core/statistics/terms';
import { indexOfLeast, mean } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import type { Fit, Learner, TrainingSet } from '../learner';
import { candidateColumns, classJudge, linearPredictor, type ClassicalSettings } from './terms';

/** Altman (1968), for ratios given as fractions. */
export const ALTMAN = { weights: [1.2, 1.4, 3.3, 0.6, 0.999], cutoff: 2.675, zones: [1.81, 2.99] };
const STEEPNESSES = [0.25, 0.5, 1, 2, 4, 8, 16];

export interface DiscriminantSettings extends ClassicalSettings {
  /** `altman` needs the five ratios unscaled and in order. */
  rule: 'fisher' | 'single' | 'altman';
  equalPriors: boolean;
}

/** The second class is predicted above the cut if `high`, and otherwise below it. */
export type ColumnCutoff = Cutoff & { column: number; high: boolean };

export interface DiscriminantDetails {
  fisher?: Discriminant;
  /** The best first. */
  cutoffs?: ColumnCutoff[];
  /** With Altman's score: the class that low scores point to. */
  distressed?: number;
}

export function altmanScores(ratios: Float64Array[]): Float64Array {
  return combineColumns(ratios, [ALTMAN.weights])[0];
}

/** A rule on one score. The probability is a half at the cut, and rises as steeply as suits the training rows. */
function scoreRule(
  { x, y }: TrainingSet,
  scores: Float64Array,
  kept: number[],
  weights: number[],
  cutoff: number,
  high: boolean,
): Omit<Fit<never>, 'details'> {
  const slopes = STEEPNESSES.map((steepness) => (high ? steepness : -steepness) / (summarise(scores).sd || 1));
  const losses = slopes.map((slope) =>
    mean(scores.map((score, row) => (1 / (1 + Math.exp(slope * (cutoff - score))) - y.values[row]) ** 2)),
  );
  const best = indexOfLeast(losses);
  const coefficients = [...weights, -cutoff].map((weight) => weight * slopes[best]);
  return {
    predictor: linearPredictor(
      [
        { kept: [], coefficients: [0] },
        { kept, coefficients },
      ],
      x.columns,
      'discriminant',
    ),
    selectionError: losses[best],
  };
}

function singleRule(set: TrainingSet, equalPriors: boolean): Fit<DiscriminantDetails> {
  const columns = columnsOf(set.x);
  const share = equalPriors ? 0.5 : standardOf([set.y.values], set.counts).centres[0];
  const cutoffs = [...columns.keys()]
    .flatMap((column) => {
      const [others, own] = casesByGroup({ values: columns[column], weights: set.counts }, set.y.values, 2).map(
        (cases) => new Ordered(cases),
      );
      const [up, down] = [true, false].map((high) => ({ ...bestCutoff(own, others, high, share), column, high }));
      return [up.loss <= down.loss ? up : down].filter(({ loss }) => loss < Infinity);
    })
    .sort((a, b) => a.loss - b.loss);
  if (cutoffs.length === 0) throw new UserError('discriminant.noCutoff');
  const [{ column, cutoff, high }] = cutoffs;
  return { ...scoreRule(set, columns[column], [column], [1], cutoff, high), details: { cutoffs } };
}

function altmanRule(set: TrainingSet): Fit<DiscriminantDetails> {
  const ratios = candidateColumns(set).filter(
    (column) => set.columns[column].source !== set.columns[column - 1]?.source,
  );
  const scores = altmanScores(ratios.map((column) => columnsOf(set.x)[column]));
  const [first, second] = splitByGroup(scores, set.y.values, 2).map(mean);
  const high = second > first;
  return {
    ...scoreRule(set, scores, ratios, ALTMAN.weights, ALTMAN.cutoff, high),
    details: { distressed: high ? 0 : 1 },
  };
}

export const discriminant: Learner<DiscriminantSettings, DiscriminantDetails> = {
  defaults: { ...DEFAULT_RULES, rule: 'fisher', equalPriors: false },
  fit(set, settings) {
    const equalPriors = settings.equalPriors || set.weights !== undefined;
    if (settings.rule === 'single') return singleRule(set, equalPriors);
    if (settings.rule === 'altman') return altmanRule(set);
    const fisher = discriminate(
      columnsOf(set.x),
      set.y.values,
      set.classCount,
      candidateColumns(set),
      {
        ...settings,
        equalPriors,
      },
      { weights: set.counts, judge: classJudge(set, settings) },
    );
    const equations = fisher.classifiers.map((coefficients) => ({ kept: fisher.kept, coefficients }));
    return {
      predictor: linearPredictor(equations, set.x.columns, 'discriminant'),
      selectionError: fisher.functions.reduce((lambda, { eigenvalue }) => lambda / (1 + eigenvalue), 1),
      details: { fisher },
    };
  },
};
