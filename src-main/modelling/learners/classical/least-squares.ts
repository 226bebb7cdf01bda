import { columnsOf } from '@main/core/algebra/matrix';
import {
  influenceLimits,
  influenceOf,
  isInfluential,
  redundantRows,
  type InfluenceMeasure,
} from '@main/core/statistics/influence';
import { leastSquares as solve, type LeastSquares } from '@main/core/statistics/least-squares';
import { DEFAULT_RULES, type TermRules } from '@main/core/statistics/terms';
import { indices, pick } from '@shared/arrays/indices';
import { dot } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import type { Learner } from '../learner';
import { candidateColumns, linearPredictor } from './terms';

/** Every pair of rows is compared. */
const MOST_REDUNDANCY_WORK = 2e9;

export interface LeastSquaresSettings extends TermRules {
  dropCases: 'none' | InfluenceMeasure | 'redundant';
  likeness: number;
}

export interface LeastSquaresDetails extends LeastSquares {
  /** Positions among the training rows. */
  dropped: number[];
}

function fitTarget(
  columns: Float64Array[],
  y: Float64Array,
  candidates: number[],
  settings: LeastSquaresSettings,
): LeastSquaresDetails {
  const first = solve(columns, y, candidates, settings);
  const { dropCases } = settings;
  if (dropCases === 'none') return { ...first, dropped: [] };
  let dropped: number[];
  if (dropCases === 'redundant') {
    if (y.length ** 2 * (first.kept.length + 8) > MOST_REDUNDANCY_WORK)
      throw new UserError('regression.tooManyToCompare');
    dropped = redundantRows([...first.kept.map((column) => columns[column]), y], settings.likeness);
  } else {
    const influence = influenceOf(columns, first);
    const limit = influenceLimits(y.length, first.kept.length + 1)[dropCases];
    dropped = [...y.keys()].filter((row) => isInfluential(influence, dropCases, limit, row));
  }
  if (y.length - dropped.length < first.kept.length + 2) throw new UserError('regression.tooFewLeft');
  const gone = new Set(dropped);
  const rows = indices(y.length).filter((row) => !gone.has(row));
  return {
    ...solve(
      columns.map((column) => pick(column, rows)),
      pick(y, rows),
      candidates,
      settings,
    ),
    dropped,
  };
}

/** Ordinary least squares. The details are those of the first target. */
export const leastSquares: Learner<LeastSquaresSettings, LeastSquaresDetails> = {
  defaults: { ...DEFAULT_RULES, dropCases: 'none', likeness: 0.99 },
  fit(set, settings) {
    const fits = columnsOf(set.y).map((y) => fitTarget(columnsOf(set.x), y, candidateColumns(set), settings));
    return {
      predictor: linearPredictor(fits, set.x.columns, 'purelin'),
      selectionError: fits.reduce((sum, { residuals }) => sum + dot(residuals, residuals) / residuals.length, 0),
      details: fits[0],
    };
  },
};
