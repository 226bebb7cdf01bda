import type { Declaration } from '../declaration';
import { bin, compute, hierarchy, impute, outliers, recode, rescale } from './columns';
import { aggregate, append, join, long, transpose, wide } from './restructure';
import { duplicates, match, partition, select, sort } from './rows';

/** In menu order. */
export const transforms: Declaration[] = [
  sort,
  select,
  duplicates,
  partition,
  match,
  aggregate,
  transpose,
  long,
  wide,
  join,
  append,
  compute,
  recode,
  bin,
  hierarchy,
  rescale,
  impute,
  outliers,
];
