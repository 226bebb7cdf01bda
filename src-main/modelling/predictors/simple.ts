import type { z } from '@shared/validation';
import type { PredictorKind } from './kind';
import { network } from './network';
import { probit } from './probit';

/** Every kind that holds no other predictor, by its `kind`. */
const kinds = {
  network,
  probit,
};

type Schema = (typeof kinds)[keyof typeof kinds]['schema'];
export const simpleSchemas = Object.values(kinds).map(({ schema }) => schema) as [Schema, ...Schema[]];
export type SimplePredictor = z.infer<Schema>;

export const simpleKindOf = ({ kind }: SimplePredictor): PredictorKind<SimplePredictor> => kinds[kind];
