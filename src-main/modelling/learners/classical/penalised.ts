import { combineColumns } from '@main/core/algebra/design';
import { factorOf } from '@main/core/algebra/elimination';
import { columnsOf } from '@main/core/algebra/matrix';
import {
  correlationsOf,
  emptyingLambda,
  inOwnUnits,
  lassoPath,
  ridgeOf,
  type Correlations,
} from '@main/core/statistics/penalised';
import { standardOfSome } from '@main/core/statistics/least-squares';
import { spread } from '@main/core/statistics/whitening';
import { pick } from '@shared/arrays/indices';
import { dot, indexOfLeast, sequence, sum, varies } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import type { NumberTarget } from '../../model';
import type { Learner, TrainingSet } from '../learner';
import { candidateColumns, linearPredictor } from './terms';

export type Penalty = 'ridge' | 'lasso';

const GRID = 41;
/** Each fold holds the columns' correlations, and ridge decomposes them. */
const MOST = { ridge: 300, lasso: 1000 };

export interface PenalisedSettings {
  penalty: Penalty;
  /** Ridge's k or the lasso's λ. Cross-validation chooses it if it is null. */
  strength: number | null;
}

export interface PenalisedDetails {
  kept: number[];
  /** Columns that never vary. */
  constant: number[];
  correlations: Correlations;
  strength: number;
  betas: Float64Array;
  /** In the variables' own units, then the constant. */
  coefficients: number[];
  /** Falling strengths, and the mean squared error of each in the cross-validation, if there was one. */
  grid: number[];
  errors?: Float64Array;
}

/** With more columns than cases, a weak lasso only fits the noise, and slowly. */
function gridOf(penalty: Penalty, correlations: Correlations): number[] {
  const most = penalty === 'ridge' ? 10 : emptyingLambda(correlations) || 1;
  const decades = penalty === 'ridge' ? 5 : correlations.n > correlations.among.length ? 4 : 2;
  // Three digits, so that the chosen value can be typed in again. The first is rounded up, and so keeps no column.
  return Array.from({ length: GRID }, (_, i) =>
    Number(((i === 0 && penalty === 'lasso' ? 1.005 : 1) * most * 10 ** ((-decades * i) / (GRID - 1))).toPrecision(3)),
  );
}

/** The standardised coefficients at each of these falling strengths. */
export function pathOf(penalty: Penalty, correlations: Correlations, strengths: number[]): Float64Array[] {
  if (penalty === 'lasso') return lassoPath(correlations, strengths);
  const ridge = ridgeOf(correlations);
  return strengths.map((k) => ridge.betas(k));
}

function crossValidate(
  set: TrainingSet,
  columns: Float64Array[],
  y: Float64Array,
  penalty: Penalty,
  grid: number[],
): Float64Array {
  const weights = set.counts ?? y.map(() => 1);
  const folds = set.folds();
  const squares = folds.map(({ train, validation }) => {
    const at = (rows: Int32Array): Float64Array[] => columns.map((column) => pick(column, rows));
    const own = correlationsOf(at(train), pick(y, train), set.counts && pick(set.counts, train));
    const equations = pathOf(penalty, own, grid).map((betas) => inOwnUnits(betas, own));
    return combineColumns(at(validation), equations).map((predicted) =>
      sum(predicted.map((value, i) => weights[validation[i]] * (y[validation[i]] - value) ** 2)),
    );
  });
  const cases = sum(folds.map(({ validation }) => sum(pick(weights, validation))));
  return sequence(grid.length, (i) => sum(squares.map((own) => own[i])) / cases);
}

function fitTarget(
  set: TrainingSet,
  y: Float64Array,
  { penalty, strength: given }: PenalisedSettings,
): PenalisedDetails {
  const all = columnsOf(set.x);
  const candidates = candidateColumns(set);
  const kept = candidates.filter((column) => varies(all[column]));
  if (kept.length === 0) throw new UserError('penalised.noTerms');
  if (kept.length > MOST[penalty]) throw new UserError('penalised.tooManyTerms', { ...MOST, count: kept.length });
  const columns = kept.map((column) => all[column]);
  const correlations = correlationsOf(columns, y, set.counts);
  const grid = gridOf(penalty, correlations);
  const errors = given === null ? crossValidate(set, columns, y, penalty, grid) : undefined;
  const strength = given ?? grid[indexOfLeast(errors!)];
  const approach = penalty === 'lasso' ? grid.filter((stronger) => stronger > strength) : [];
  const betas = pathOf(penalty, correlations, [...approach, strength]).at(-1)!;
  const constant = candidates.filter((column) => !kept.includes(column));
  return { kept, constant, correlations, strength, betas, coefficients: inOwnUnits(betas, correlations), grid, errors };
}

/** How an interval widens away from the centre of the data: with (R + kI)⁻¹ in the place of least squares' R⁻¹. */
function leverageOf(
  { kept, betas, strength, correlations }: PenalisedDetails,
  penalty: Penalty,
  width: number,
): NumberTarget['leverage'] {
  const { among, standard, n } = correlations;
  const used = [...betas.keys()].filter((j) => betas[j] !== 0);
  const factor = factorOf(
    used.map((j) => used.map((i) => among[j][i] + (i === j && penalty === 'ridge' ? strength : 0))),
  );
  // With few cases to a coefficient, the held-out errors that set the margin are already mostly leverage.
  if (!factor || used.length === 0 || n < 3 * used.length) return undefined;
  const { centres, scales } = standardOfSome(standard, used);
  const lines = factor
    .whitening()
    .map((line) => line.map((weight, place) => weight / scales[place] / Math.sqrt(n - 1)));
  return {
    weights: lines.map((line) =>
      spread(
        line,
        used.map((j) => kept[j]),
        width,
      ),
    ),
    biases: lines.map((line) => -dot(line, centres)),
  };
}

/** Ridge regression or the lasso. The details are those of the first target. */
export const penalised: Learner<PenalisedSettings, PenalisedDetails> = {
  defaults: { penalty: 'ridge', strength: null },
  fit(set, settings) {
    const fits = columnsOf(set.y).map((y) => fitTarget(set, y, settings));
    return {
      predictor: linearPredictor(fits, set.x.columns, 'least-squares'),
      selectionError: sum(fits.map(({ errors }) => (errors ? Math.min(...errors) : 0))),
      intervals: fits.map((fit) => ({ leverage: leverageOf(fit, settings.penalty, set.x.columns) })),
      details: fits[0],
    };
  },
};
