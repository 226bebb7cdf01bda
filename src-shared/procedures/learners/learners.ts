import type { Declaration } from '../declaration';
import { competitive, kmeans, som } from './clustering';
import { bagging, compare, forest, neighbours, svm, tree } from './kernels-and-trees';
import { anfis, classic, hopfield, radial } from './networks';

/** In menu order. */
export const learnerProcedures: Declaration[] = [
  radial,
  anfis,
  classic,
  hopfield,
  compare,
  svm,
  tree,
  forest,
  neighbours,
  bagging,
  kmeans,
  som,
  competitive,
];
