import { withoutNoise, type Cases } from '@main/core/statistics/cases';
import { casesByGroup, momentsOf, type Moments } from '@main/core/statistics/group-tests';
import { Ordered } from '@main/core/statistics/order-statistics';
import type { Dependence } from '@shared/structure/dependence';
import type { NumericColumn } from '@shared/table/table';
import { areTheGroups, arrangementOf, keepToGroups } from '../../common/arrangement';
import { titleOf } from '../../common/tables';
import type { Groups } from '../../common/variables';
import { clusteredTest, netOfPeriods, trendTest, unitMeans } from './dependent';
import type { EffectSize } from './effect-sizes';
import { chooseTest, testGroups, type Choice, type Tested } from './tests';

/** How the test allowed for rows that are not independent. */
export type Allowance = 'unitMeans' | 'clustered' | 'periods' | 'trend' | 'persistence';

export interface Comparison extends Tested {
  column: NumericColumn;
  name: string;
  title: string;
  labels: string[];
  /** Each group's cases, in no particular order. */
  parts: Cases[];
  moments: Moments[];
  allowance?: Allowance;
  /** The answer whose share is compared. */
  answer?: string;
  /** The sides are columns, and the labels their titles. */
  isOfColumns?: boolean;
  /** Each group's level net of the trend or the periods. */
  effects?: number[];
  size?: EffectSize;
}

export interface Sampling {
  weights?: Float64Array;
  dependence: Dependence;
}

const denoised = (cases: Cases): Cases => ({ ...cases, values: withoutNoise(cases.values) });

export function described(column: NumericColumn, labels: string[], parts: Cases[]): Omit<Comparison, keyof Tested> {
  return { column, name: column.name, title: titleOf(column), labels, parts, moments: parts.map(momentsOf) };
}

export function quartilesOf(cases: Cases): number[] {
  const ordered = new Ordered(cases);
  return [0.25, 0.5, 0.75].map((share) => ordered.quantile(share));
}

export function compareIndependent(
  column: NumericColumn,
  groups: Groups,
  choice: Choice,
  { weights, dependence }: Sampling,
): Comparison {
  const cases = denoised({ values: column.values, weights });
  const split = (own: Cases): Cases[] => casesByGroup(own, groups.values, groups.labels.length).map(denoised);
  const plain = described(column, groups.labels, split(cases));
  const arrangement = arrangementOf(dependence, [column.values, groups.values]);
  const units = arrangement?.units;
  if (!units || areTheGroups(units, groups.values)) {
    const net = arrangement && !units ? trendTest(cases, groups, arrangement) : undefined;
    return { ...plain, ...(net ? { ...net, allowance: 'trend' } : testGroups(choice, plain.parts, plain.moments)) };
  }
  if (keepToGroups(units, groups.values)) {
    const means = described(column, groups.labels, unitMeans(cases, groups, units).map(denoised));
    return { ...means, ...testGroups(choice, means.parts, means.moments), allowance: 'unitMeans' };
  }
  const net = netOfPeriods(cases, groups, arrangement);
  const parts = net ? split(net) : plain.parts;
  const moments = parts.map(momentsOf);
  const tested = clusteredTest(net ?? cases, groups, units, choice === 'auto' ? chooseTest(parts, moments) : choice);
  const effects = net && (tested.meanRanks ?? moments.map(({ mean }) => mean));
  return { ...plain, ...tested, effects, allowance: net ? 'periods' : 'clustered' };
}
