import { columnsOf } from '@main/core/algebra/matrix';
import { factorFrom } from '@main/core/statistics/absorb';
import { judgeBy, type Errors } from '@main/core/statistics/covariance';
import { indicatorsOf, type Judge, type TermRules } from '@main/core/statistics/terms';
import { spread } from '@main/core/statistics/whitening';
import { UserError } from '@shared/errors';
import type { Predictor } from '../../model';
import type { TrainingSet } from '../learner';

export const MOST_TERMS = 1000;

export interface ClassicalSettings extends TermRules {
  /** Matters only to selection, and only if the rows have no clusters. */
  errors?: 'auto' | 'classical' | 'robust' | 'clustered';
}

export function errorsOf({ errors }: ClassicalSettings, clusters?: Float64Array): Errors {
  return clusters ? factorFrom(clusters) : errors === 'robust' ? errors : 'classical';
}

export function classJudge(
  { x, y, classCount, counts, clusters }: TrainingSet,
  settings: ClassicalSettings,
): Judge | undefined {
  const errors = errorsOf(settings, clusters);
  return errors === 'classical'
    ? undefined
    : judgeBy(indicatorsOf(y.values, classCount), columnsOf(x), { errors, weights: counts });
}

/** The columns that may have a coefficient. The first of a variable's three or more categories is the reference. */
export function candidateColumns({ columns, x }: Pick<TrainingSet, 'columns' | 'x'>): number[] {
  const plain = [...columns.keys()].filter((column) => !columns[column].isStep && !columns[column].isLevel);
  const bySource = Map.groupBy(plain, (column) => columns[column].source);
  const candidates = [...bySource.values()].flatMap((own) => (own.length > 2 ? own.slice(1) : own));
  if (Math.min(candidates.length, x.rows) > MOST_TERMS)
    throw new UserError('classical.tooManyTerms', { max: MOST_TERMS });
  return candidates;
}

/** A weight for some of the columns, then a constant. */
export interface Equation {
  kept: number[];
  coefficients: number[];
}

/** A network with no hidden layer, which every exporter can write. */
export function linearPredictor(
  equations: Equation[],
  columnCount: number,
  rule: 'least-squares' | 'logistic' | 'discriminant',
): Predictor {
  const activation = rule === 'least-squares' ? 'purelin' : 'softmax';
  const weights = equations.map(({ kept, coefficients }) => spread(coefficients, kept, columnCount));
  const biases = equations.map(({ coefficients }) => coefficients.at(-1)!);
  return { kind: 'network', rule, members: [{ share: 1, layers: [{ activation, weights, biases }] }] };
}
