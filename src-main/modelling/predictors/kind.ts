import type { Matrix } from '@main/core/algebra/matrix';
import { softmaxRows } from '@main/core/algebra/rows';
import type { Message } from '@shared/locales/text';
import { z } from '@shared/validation';
import { MODEL_LIMITS } from '../model-limits';

export interface PredictorShape {
  inputs: number;
  outputs: number;
  probabilities: boolean;
}

/** What the shared path needs of each kind of stored predictor. Several learners may make the same kind. */
export interface PredictorKind<P> {
  predict(this: void, predictor: P, x: Matrix): Matrix;
  /** Whether its parts agree with each other and with the model around it. */
  fits(this: void, predictor: P, shape: PredictorShape): boolean;
  describe(this: void, predictor: P): Message;
  /** How many numbers it holds. */
  size(this: void, predictor: P): number;
  /** About how many multiplications one prediction costs, where that is not its size. */
  work?(this: void, predictor: P): number;
}

export function defineKind<S extends z.ZodObject>(
  schema: S,
  kind: PredictorKind<z.infer<S>>,
): PredictorKind<z.infer<S>> & { schema: S } {
  return { schema, ...kind };
}

export function hasShape(rows: number[][], count: number, length: number): boolean {
  return rows.length === count && rows.every((row) => row.length === length);
}

export const sumsToOne = (members: { share: number }[]): boolean =>
  Math.abs(members.reduce((sum, { share }) => sum + share, 0) - 1) < 1e-9;

/** A classifier's scores become probabilities by a softmax of this many times each. A regression has none. */
export const sharpness = z.number().min(0).optional();

export function sharpened(scores: Matrix, predictor: { sharpness?: number }): Matrix {
  return predictor.sharpness === undefined ? scores : softmaxRows(scores, predictor.sharpness);
}

export function answersInKind(predictor: { sharpness?: number }, { probabilities }: PredictorShape): boolean {
  return (predictor.sharpness !== undefined) === probabilities;
}

export const countOf = (rows: unknown[][]): number => rows.reduce((sum, row) => sum + row.length, 0);

/** Rows of numbers, however many. */
export const table = z.array(z.array(z.number()).min(1));
/** Narrower widths would overflow when squared and inverted. */
export const width = z.number().min(1e-100);
/** The features that a member takes. */
export const someFeatures = z.array(z.int().min(0)).min(1).max(MODEL_LIMITS.features);
