import { casesAt, meanOf, withoutNoise, type Cases } from '@main/core/statistics/cases';
import { casesByGroup, momentsOf, pairedT, type Moments } from '@main/core/statistics/group-tests';
import { inflationOf, resemblanceOf } from '@main/core/statistics/resemblance';
import { categoryField } from '@main/modelling/field';
import { indices } from '@shared/arrays/indices';
import { extent, sequence } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import type { Dependence } from '@shared/structure/dependence';
import type { Column, NumericColumn } from '@shared/table/table';
import { areTheGroups, arrangementOf, keepToGroups } from '../../common/arrangement';
import { titleOf } from '../../common/tables';
import type { Groups } from '../../common/variables';
import { clusteredTest, netOfPeriods, trendTest, unitMeans } from './dependent';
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
  /** The two sides are columns, and the labels their titles. */
  isOfColumns?: boolean;
  /** Each group's level net of the trend or the periods. */
  effects?: number[];
}

export interface Sampling {
  weights?: Float64Array;
  dependence: Dependence;
}

const denoised = (cases: Cases): Cases => ({ ...cases, values: withoutNoise(cases.values) });

function described(column: NumericColumn, labels: string[], parts: Cases[]): Omit<Comparison, keyof Tested> {
  return { column, name: column.name, title: titleOf(column), labels, parts, moments: parts.map(momentsOf) };
}

/** The same mean and variance, with the effective number of cases in place of the actual. */
function thinnedBy(inflation: number, { n, mean, squares }: Moments): Moments {
  const worth = Math.max(Math.min(n, 2), n / inflation);
  return { n: worth, mean, squares: n > 1 ? (squares * (worth - 1)) / (n - 1) : squares };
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

function comparePairs(
  column: NumericColumn,
  labels: string[],
  sides: Float64Array[],
  { weights, dependence }: Sampling,
): Comparison {
  const gaps = { values: sides[0].map((value, pair) => value - sides[1][pair]), weights };
  const complete = indices(gaps.values.length).filter((pair) => !Number.isNaN(gaps.values[pair]));
  const arrangement = arrangementOf(dependence, sides);
  const units = arrangement?.units;
  const paired = (values: Float64Array): Cases =>
    units
      ? { values: sequence(units.length, (unit) => meanOf(casesAt({ values, weights }, units[unit]))) }
      : casesAt({ values, weights }, complete);
  const [parts, differences] = [sides.map(paired), paired(gaps.values)];
  const { min, max } = extent(parts[0].values);
  const moments = momentsOf({ ...differences, values: withoutNoise(differences.values, Math.max(-min, max)) });
  const inflation = arrangement && !units ? inflationOf(resemblanceOf(gaps, arrangement), arrangement) : 1;
  return {
    ...described(column, labels, parts),
    test: 'paired',
    figures: pairedT(inflation > 1 ? thinnedBy(inflation, moments) : moments),
    allowance: units ? 'unitMeans' : inflation > 1 ? 'persistence' : undefined,
  };
}

export function compareColumns(first: NumericColumn, second: NumericColumn, sampling: Sampling): Comparison {
  const labels = [first, second].map(titleOf);
  return {
    ...comparePairs(first, labels, [first.values, second.values], sampling),
    name: `${first.name}-${second.name}`,
    title: labels.join(' − '),
    isOfColumns: true,
  };
}

/** Pairs that lie in two rows. Where a case has several controls, their mean stands for them. */
export function compareMatched(
  columns: NumericColumn[],
  groups: Groups,
  pair: Column,
  weights?: Float64Array,
): Comparison[] {
  const { categories = [], values: pairs } = categoryField(pair);
  const { length } = categories;
  const cells = pairs.map((position, row) => position + length * groups.values[row]);
  const comparisons = columns.map((column) => {
    const means = Float64Array.from(casesByGroup({ values: column.values, weights }, cells, 2 * length), meanOf);
    const sides = [means.subarray(0, length), means.subarray(length)];
    return comparePairs(column, groups.labels, sides, { dependence: { kind: 'independent' } });
  });
  if (comparisons.every(({ moments }) => moments[0].n < 2))
    throw new UserError('compareGroups.noPairs', { name: pair.name });
  return comparisons;
}
