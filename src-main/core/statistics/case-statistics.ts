import { extent } from '@shared/arrays/numbers';
import { meanOf, sizeOf, totalOf, type Cases } from './cases';
import { Ordered } from './order-statistics';
import { summariseCases } from './summary';

const ofAny =
  (statistic: (cases: Cases) => number) =>
  (cases: Cases): number =>
    cases.values.length > 0 ? statistic(cases) : NaN;

/** Of cases without missing values, each counted as often as its weight says. */
export const CASE_STATISTICS = {
  sum: ofAny(totalOf),
  mean: ofAny(meanOf),
  sd: (cases: Cases): number => summariseCases(cases).sd,
  median: (cases: Cases): number => new Ordered(cases).quantile(0.5),
  min: ofAny(({ values }) => extent(values).min),
  max: ofAny(({ values }) => extent(values).max),
  count: sizeOf,
};
