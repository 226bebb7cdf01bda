import { z } from '@shared/validation';
import { ensemble } from './ensemble';
import type { PredictorKind } from './kind';
import { simpleKindOf, simpleSchemas } from './simple';

export const predictorSchema = z.discriminatedUnion('kind', [ensemble.schema, ...simpleSchemas]);
type Predictor = z.infer<typeof predictorSchema>;

export const kindOf = (predictor: Predictor): PredictorKind<Predictor> =>
  predictor.kind === 'ensemble' ? ensemble : simpleKindOf(predictor);

/** The predictor that a procedure's own learner is known to make. */
export function asKind<K extends Predictor['kind']>(kind: K, predictor: Predictor): Extract<Predictor, { kind: K }> {
  if (predictor.kind !== kind) throw new Error('The predictor is of another kind');
  return predictor as Extract<Predictor, { kind: K }>;
}
