import { standardOf } from '@main/core/algebra/design';
import { columnsOf } from '@main/core/algebra/matrix';
import { absorb, factorFrom, levelMeans, levelSizes, type Factor } from '@main/core/statistics/absorb';
import { judgeBy, leverageOf, spentOn } from '@main/core/statistics/covariance';
import { student975 } from '@main/core/statistics/distributions';
import {
  influenceLimits,
  influenceOf,
  isInfluential,
  redundantRows,
  type InfluenceMeasure,
} from '@main/core/statistics/influence';
import { leastSquares as solve, type LeastSquares } from '@main/core/statistics/least-squares';
import { DEFAULT_RULES } from '@main/core/statistics/terms';
import { spread } from '@main/core/statistics/whitening';
import { indices, pick } from '@shared/arrays/indices';
import { dot, sum } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import type { Fit, Learner, TrainingSet } from '../learner';
import { candidateColumns, errorsOf, linearPredictor, type ClassicalSettings } from './terms';

/** A limit on the search for redundant rows, which compares every pair. */
const MOST_REDUNDANCY_WORK = 2e9;

export interface LeastSquaresSettings extends ClassicalSettings {
  dropCases: 'none' | InfluenceMeasure | 'redundant';
  likeness: number;
}

export interface LeastSquaresDetails extends LeastSquares {
  /** Positions among the training rows. */
  dropped: number[];
  /** The column whose levels were absorbed, and the level of each fitted row. The fit is then of what they leave. */
  absorbed?: { column: number; factor: Factor };
}

/**
 * The within transformation: a column less its fixed effects, plus its mean, so the constant is the average level's.
 */
export function withinLevels(values: Float64Array, factors: Factor[], weights?: Float64Array): Float64Array {
  if (factors.length === 0) return values;
  const [mean] = standardOf([values], weights).centres;
  return absorb(values, factors, weights).map((value) => value + mean);
}

/** The fitted rows, as given and as the fit saw them. */
interface Sample {
  given: Float64Array[];
  columns: Float64Array[];
  y: Float64Array;
  weights?: Float64Array;
  fit: LeastSquaresDetails;
}

function fitRows(set: TrainingSet, target: Float64Array, settings: ClassicalSettings, dropped: number[] = []): Sample {
  const gone = new Set(dropped);
  const rows = gone.size > 0 ? indices(target.length).filter((row) => !gone.has(row)) : undefined;
  const own = (values: Float64Array): Float64Array => (rows ? pick(values, rows) : values);
  const [given, y, weights] = [columnsOf(set.x).map(own), own(target), set.counts && own(set.counts)];
  const column = set.columns.findIndex(({ isLevel }) => isLevel);
  const factors = column < 0 ? [] : [factorFrom(given[column])];
  const [response, ...columns] = [y, ...given].map((values) => withinLevels(values, factors, weights));
  const errors = errorsOf(settings, set.clusters && own(set.clusters));
  const judge = judgeBy([y], given, { errors, weights, absorbed: factors });
  const fit = solve(columns, response, candidateColumns(set), settings, { weights, spent: spentOn(factors), judge });
  return {
    given,
    columns,
    y,
    weights,
    fit: { ...fit, dropped, absorbed: factors[0] && { column, factor: factors[0] } },
  };
}

function fitTarget(set: TrainingSet, y: Float64Array, settings: LeastSquaresSettings): Sample {
  const first = fitRows(set, y, settings);
  const { fit, given, columns, weights } = first;
  const { dropCases } = settings;
  if (dropCases === 'none') return first;
  let dropped: number[];
  if (dropCases === 'redundant') {
    if (y.length ** 2 * (fit.kept.length + 8) > MOST_REDUNDANCY_WORK)
      throw new UserError('regression.tooManyToCompare');
    dropped = redundantRows([...fit.kept.map((column) => given[column]), y], settings.likeness);
  } else {
    const absorbed = fit.absorbed && [fit.absorbed.factor];
    const influence = influenceOf(leverageOf(columns, fit, { weights, absorbed }), fit);
    const limit = influenceLimits(fit.n, fit.n - fit.df)[dropCases];
    dropped = [...y.keys()].filter((row) => isInfluential(influence, dropCases, limit, row));
  }
  if (fit.df - (weights ? sum(pick(weights, dropped)) : dropped.length) < 1)
    throw new UserError('regression.tooFewLeft');
  return fitRows(set, y, settings, dropped);
}

/** For each level: its effect, 1/√cases, and its mean of each kept column about the overall mean. */
function lookupsOf({ given, y, weights, fit }: Sample, positions: Float64Array): number[][] | undefined {
  if (!fit.absorbed) return undefined;
  const { column, factor } = fit.absorbed;
  const count = 1 + positions.reduce((most, position) => Math.max(most, position));
  const byPosition = (values: Float64Array, unfitted = 0): number[] => {
    const all = new Array<number>(count).fill(unfitted);
    factor.levels.forEach((level, row) => (all[given[column][row]] = values[level]));
    return all;
  };
  const means = fit.kept.map((kept) => levelMeans(given[kept], factor, weights));
  const effects = levelMeans(y, factor, weights).map(
    (mean, level) => mean - dot(fit.coefficients, [...means.map((own) => own[level]), 1]),
  );
  return [
    byPosition(effects),
    byPosition(
      levelSizes(factor, weights).map((size) => size ** -0.5),
      1,
    ),
    ...means.map((own, place) => byPosition(own.map((mean) => mean - fit.standard.centres[place]))),
  ];
}

/** `width` counts the columns of x, which the lookups after the first follow. */
function intervalOf(fit: LeastSquaresDetails, width: number): NonNullable<Fit<never>['intervals']>[number] {
  const { kept, whitening, standard, absorbed, n, df } = fit;
  const lines = whitening.map((line) => line.map((weight, place) => weight / standard.scales[place]));
  const blank = spread([], [], width);
  const leverage = {
    weights: [
      ...lines.map((line) => [...spread(line, kept, width), ...(absorbed ? [0, ...line.map((own) => -own)] : [])]),
      absorbed ? [...blank, 1, ...kept.map(() => 0)] : blank,
    ],
    biases: [...lines.map((line) => -dot(line, standard.centres)), absorbed ? 0 : n ** -0.5],
  };
  // The residuals of rows or columns that were picked for fitting well say too little, so held-out rows set the margin.
  const isFlattered = fit.dropped.length > 0 || fit.crowded || df < 1;
  return { leverage, margin95: isFlattered ? undefined : student975(df) * Math.sqrt(fit.residualSquares / df) };
}

/** Ordinary least squares. The details are those of the first target, and only a lone target can absorb levels. */
export const leastSquares: Learner<LeastSquaresSettings, LeastSquaresDetails> = {
  defaults: { ...DEFAULT_RULES, dropCases: 'none', likeness: 0.99 },
  fit(set, settings) {
    const samples = columnsOf(set.y).map((y) => fitTarget(set, y, settings));
    const fits = samples.map(({ fit }) => fit);
    const { absorbed } = fits[0];
    const lookups = absorbed && lookupsOf(samples[0], columnsOf(set.x)[absorbed.column]);
    const equations = fits.map(({ kept, coefficients }) =>
      absorbed ? { kept: [absorbed.column, ...kept], coefficients: [1, ...coefficients] } : { kept, coefficients },
    );
    return {
      predictor: linearPredictor(equations, set.x.columns + (lookups ? lookups.length - 1 : 0), 'least-squares'),
      selectionError: sum(fits.map(({ residualSquares, n }) => residualSquares / n)),
      lookups,
      droppedCount: fits[0].dropped.length,
      intervals: fits.map((fit) => intervalOf(fit, set.x.columns)),
      details: fits[0],
    };
  },
};
