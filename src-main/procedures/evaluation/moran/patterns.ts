import { createRandom } from '@main/core/random';
import { falseDiscoveryRates } from '@main/core/statistics/distributions';
import { globalMoran, lagsOf, localMorans, standardised, type Moran } from '@main/core/statistics/moran';
import { pick } from '@shared/arrays/indices';
import { varies } from '@shared/arrays/numbers';
import type { NumericColumn } from '@shared/table/table';
import type { Period } from '../by-period';
import type { Neighbourhood, Options } from './neighbours';

export const FEWEST_REGIONS = 4;
export const CLUSTERS = ['highHigh', 'highLow', 'lowHigh', 'lowLow', 'none'] as const;
export const NO_CLUSTER = CLUSTERS.indexOf('none');

export interface Local extends Moran {
  row: number;
  /** Its standardised value, and its neighbours' mean. */
  value: number;
  lag: number;
  adjustedP: number;
  /** These are places in `CLUSTERS`. */
  quadrant: number;
  cluster: number;
}

/** One variable in one period, among the regions that have neighbours. */
export interface Pattern extends Period {
  global: Moran;
  locals: Local[];
}

/** Each starts from the seed, so that a period's p values do not depend on what else was analysed. */
export function patternOf(
  column: NumericColumn,
  period: Period,
  { kept, links }: Neighbourhood,
  options: Options,
): Pattern | undefined {
  const { permutations, seed, alpha, adjust } = options;
  const rows = Int32Array.from(kept, (at) => period.rows[at]);
  const values = pick(column.values, rows);
  if (rows.length < FEWEST_REGIONS || !varies(values)) return undefined;
  const [z, random] = [standardised(values), createRandom(seed)];
  if (!z.every(Number.isFinite)) return undefined;
  const global = globalMoran(z, links, permutations, random);
  const [lags, tests] = [lagsOf(z, links), localMorans(z, links, permutations, random)];
  const adjusted = falseDiscoveryRates(tests.map(({ permutationP }) => permutationP));
  const locals = tests.map((test, at) => {
    const quadrant = 2 * Number(z[at] <= 0) + Number(lags[at] <= 0);
    const cluster = (adjust ? adjusted[at] : test.permutationP) < alpha ? quadrant : NO_CLUSTER;
    return { ...test, row: rows[at], value: z[at], lag: lags[at], adjustedP: adjusted[at], quadrant, cluster };
  });
  return { label: period.label, rows, global, locals };
}
