import { pick } from '@shared/arrays/indices';
import { dot, sum } from '@shared/arrays/numbers';
import { casesAt, type Cases } from './cases';
import { anova, momentsOf } from './group-tests';
import { persistenceOf } from './net-of-trend';

/** Complete rows that are not independent: grouped by unit if there are several units, or else one series with its periods. */
export interface Arrangement {
  rows: Int32Array;
  units?: Int32Array[];
  /** By the table's row. */
  periods?: Float64Array;
}

/** The correlation between rows of one unit, or between neighbours in a series. 0 if chance explains it. */
export function resemblanceOf(cases: Cases, { rows, units, periods }: Arrangement): number {
  if (units) {
    const { f, p, df1, df2 } = anova(units.map((own) => momentsOf(casesAt(cases, own))));
    if (Number.isNaN(f)) return 1;
    return p < 0.1 ? (f - 1) / (f + df2 / (df1 + 1)) : 0;
  }
  const persistence = periods ? persistenceOf(pick(cases.values, rows), pick(periods, rows)) : 0;
  return persistence > 2 / Math.sqrt(rows.length) ? persistence : 0;
}

/** The design effect: the variance of a sum of terms with this correlation, over that of independent terms. */
export function inflationOf(resemblance: number, { rows, units }: Arrangement, weights?: Float64Array): number {
  if (!units) return Math.max(1, Math.min(rows.length / 2, (1 + resemblance) / (1 - resemblance)));
  const sizes = units.map((own) => (weights ? sum(pick(weights, own)) : own.length));
  return Math.max(1, 1 + (dot(sizes, sizes) / sum(sizes) - 1) * resemblance);
}
