import type { z } from '@shared/validation';
import { boosted } from './boosted';
import { cases } from './cases';
import { hopfield } from './hopfield';
import type { PredictorKind } from './kind';
import { network } from './network';
import { ordinal } from './ordinal';
import { probit } from './probit';
import { radial, wavelet } from './radial';
import { sugeno } from './sugeno';
import { svm } from './svm';
import { trees } from './trees';

/** Every kind that holds no other predictor, by its `kind`. */
const kinds = {
  boosted,
  cases,
  hopfield,
  network,
  ordinal,
  probit,
  radial,
  sugeno,
  svm,
  trees,
  wavelet,
};

type Schema = (typeof kinds)[keyof typeof kinds]['schema'];
export const simpleSchemas = Object.values(kinds).map(({ schema }) => schema) as [Schema, ...Schema[]];
export type SimplePredictor = z.infer<Schema>;

export const simpleKindOf = ({ kind }: SimplePredictor): PredictorKind<SimplePredictor> => kinds[kind];
