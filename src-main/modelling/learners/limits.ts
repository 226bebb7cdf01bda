import { UserError } from '@shared/errors';
import { message } from '@shared/locales/text';
import type { LearnerId } from '@shared/procedures/learner-tags';
import type { TrainingSet } from './learner';

/** So that the saved model stays within the size of a model file. */
export const MOST_STORED_VALUES = 10_000_000;
/** Trees store several numbers for each that counts here. */
export const MOST_TREE_VALUES = 8_000_000;

/** For learners that keep their rows, and whose time grows with the square of their number. */
export function checkStoredRows(learner: LearnerId, { train, x, y, classCount }: TrainingSet, mostRows: number): void {
  const max = Math.min(mostRows, Math.floor(MOST_STORED_VALUES / (x.columns + (classCount || y.columns))));
  if (train.length > max)
    throw new UserError('fit.tooManyRowsFor', { learner: message(`learner.${learner}`), max, count: train.length });
}

/** Enough passes over the rows for about this many steps, within limits. */
export const epochsFor = (rows: number, steps: number, most: number): number =>
  Math.min(most, Math.max(2, Math.round(steps / rows)));
