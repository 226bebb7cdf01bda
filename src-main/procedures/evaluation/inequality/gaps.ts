import { casesAt, meanOf, type Cases } from '@main/core/statistics/cases';
import { decompose, gini, theil, variation, type Decomposition } from '@main/core/statistics/inequality';
import { UserError } from '@shared/errors';
import type { Groups } from '../../common/variables';
import type { Period } from '../by-period';
import type { NumericColumn } from '@shared/table/table';

/** One variable in one period. */
export interface Gap extends Period, Record<'mean' | 'cv' | 'gini' | 'theil', number> {
  cases: Cases;
  parts?: Decomposition;
}

/** Periods with fewer than two rows, or nothing but zeros, are passed over. */
export function gapsOf(column: NumericColumn, periods: Period[], weights?: Float64Array, groups?: Groups): Gap[] {
  const all = { values: column.values, weights };
  const gaps = periods.flatMap(({ label, rows: given }) => {
    const rows = given.filter((row) => !Number.isNaN(column.values[row]));
    const cases = casesAt(all, rows);
    if (cases.values.some((value) => value < 0)) throw new UserError('inequality.negative', { name: column.name });
    const mean = meanOf(cases);
    if (rows.length < 2 || !(mean > 0)) return [];
    const members = groups?.labels.map((_, code) =>
      casesAt(
        all,
        rows.filter((row) => groups.values[row] === code),
      ),
    );
    return [
      {
        label,
        rows,
        cases,
        mean,
        cv: variation(cases),
        gini: gini(cases),
        theil: theil(cases),
        parts: members && decompose(members),
      },
    ];
  });
  if (gaps.length === 0) throw new UserError('inequality.nothing', { name: column.name });
  return gaps;
}
