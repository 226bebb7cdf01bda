import { combineColumns } from '@main/core/algebra/design';
import { fitLine } from '@main/core/series/line';
import { correlation } from '@main/core/statistics/correlations';
import { ascendingOrder } from '@shared/arrays/ascending';
import { pick } from '@shared/arrays/indices';
import { sum, varies } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import type { OptionsOf } from '@shared/procedures/declaration';
import type { composite } from '@shared/procedures/evaluation/composite/declaration';
import { groupRows } from '@shared/table/row-order';
import type { Column, NumericColumn, Table } from '@shared/table/table';
import { completeCases } from '../../common/complete-cases';
import { numericColumns, onRows } from '../../common/variables';
import { shownValue } from '../../transforms/groups';
import { timeOf, unitOf, yearsOf } from '../axes';
import { indexWeights, indicatorNamed, listIn, membershipLimits, namedLists, normalised } from './weights';

export type Options = OptionsOf<typeof composite>;

const OPPOSED = { correlation: -0.5, fewestRows: 8, fewestIndicators: 3 };

export interface Index {
  /** For every row of the table; NaN outside `rows`. */
  values: Float64Array;
  parts: { name: string; values: Float64Array }[];
  rows: Int32Array;
  region?: Column;
  time?: NumericColumn;
  inYears: boolean;
  bands: number[];
  gradeOf(this: void, value: number): string;
  nameOf(this: void, row: number): string;
}

/** 1 is the best. Regions are ranked within each period, and equal values share a rank. */
function ranksOf({ values, rows, region, time }: Index): Float64Array {
  const ranks = new Float64Array(values.length).fill(NaN);
  for (const own of groupRows(rows, region && time ? [time] : [])) {
    const order = ascendingOrder(pick(values, own))
      .reverse()
      .map((at) => own[at]);
    order.forEach(
      (row, place) =>
        (ranks[row] = values[order[place - 1]] - values[row] < 1e-12 ? ranks[order[place - 1]] : place + 1),
    );
  }
  return ranks;
}

export interface Trend {
  name: string;
  /** In time order. */
  rows: Int32Array;
  /** The least-squares change in the index per year, or per unit of a numeric time. */
  slope: number;
}

function trendsOf({ values, rows, region, time, nameOf }: Index): Trend[] {
  if (!time) return [];
  const years = yearsOf(time);
  return groupRows(
    rows.filter((row) => !Number.isNaN(years[row])),
    region ? [region] : [],
  )
    .filter(({ length }) => length > 0)
    .map((own) => {
      const times = pick(years, own);
      const slope = varies(times) ? fitLine(times, pick(values, own)).slope : NaN;
      return { name: region ? nameOf(own[0]) : '', rows: own.toSorted((a, b) => years[a] - years[b]), slope };
    })
    .filter(({ slope }) => Number.isFinite(slope))
    .sort((a, b) => b.slope - a.slope);
}

/** For each indicator, whether it runs against the sum of the others: the usual sign of an undeclared cost. */
function opposeTheRest(scores: Float64Array[]): boolean[] {
  if (scores.length < OPPOSED.fewestIndicators || scores[0].length < OPPOSED.fewestRows) return [];
  const [total] = combineColumns(scores, [scores.map(() => 1)]);
  return scores.map(
    (own) =>
      correlation(
        own,
        total.map((all, row) => all - own[row]),
      ) < OPPOSED.correlation,
  );
}

function gradeNames(text: string, bands: number[]): string[] {
  const typed = listIn(text);
  if (typed.length > 0 && typed.length !== bands.length + 1)
    throw new UserError('composite.needsGrades', { count: bands.length + 1 });
  const edges = [0, ...bands, 1];
  return typed.length > 0
    ? typed
    : edges.slice(1).map((high, grade) => `[${edges[grade]}, ${high}${grade === bands.length ? ']' : ')'}`);
}

export interface Scoring {
  cases: ReturnType<typeof completeCases>;
  weights: number[];
  /** The membership limits that were typed, by indicator. */
  limits: ReturnType<typeof membershipLimits>;
  groups: { name: string; members: string[] }[];
  index: Index;
  ranks: Float64Array;
  trends: Trend[];
  /** The grades' names, each row's grade counted from 1, and the rows in each grade. */
  grades: string[];
  graded: Float64Array;
  counts: number[];
  /** The benefits that behave like costs. */
  doubtful: NumericColumn[];
}

export function scoreIndex(table: Table, options: Options, sourceRows: Int32Array): Scoring {
  const names = [...new Set([...options.variables, ...options.costs])];
  const cases = completeCases(table, names, 'listwise', { rows: 2, variables: 1 });
  const { columns, rows } = cases;
  const named = numericColumns(table, names);
  const limits = membershipLimits(options.normalise === 'fuzzy' ? options.limits : '', named);
  const isCost = ({ name }: NumericColumn): boolean => options.costs.includes(name);
  const scores = columns.map((column, at) =>
    normalised(column.name, cases.values[at], isCost(column), options.normalise, limits.get(column.name)),
  );
  const typed = options.weights ? columns.map(({ name }) => options.weights![names.indexOf(name)]) : undefined;
  const weights = indexWeights(scores, options.weighting, typed);
  const groups = namedLists(options.groups).map(([name, members]) => ({
    name,
    members: members.map((member) => indicatorNamed(named, member).name),
  }));
  const groupWeights = groups.map(({ members }) =>
    weights.map((weight, at) => (members.includes(columns[at].name) ? weight : 0)),
  );
  const [values, ...parts] = combineColumns(scores, [
    weights,
    ...groupWeights.map((own) => own.map((weight) => weight / sum(own))),
  ]).map((own) => onRows(own, rows, table.rowCount));

  const bands = [...new Set(options.bands)].sort((a, b) => a - b);
  const grades = gradeNames(options.grades, bands);
  const gradeNumber = (value: number): number => bands.filter((band) => value >= band - 1e-12).length;
  const region = unitOf(table, options.by);
  const { time, inYears } = timeOf(table, options.time);
  const marker = region ?? time;
  const index: Index = {
    values,
    parts: groups.map(({ name }, at) => ({ name, values: parts[at] })),
    rows,
    region,
    time,
    inYears,
    bands,
    gradeOf: (value) => grades[gradeNumber(value)],
    nameOf: (row) => (marker ? shownValue(marker, row) : String(sourceRows[row] + 1)),
  };
  const graded = values.map((value) => (Number.isNaN(value) ? NaN : gradeNumber(value) + 1));
  const counts = grades.map((_, grade) => graded.filter((own) => own === grade + 1).length);
  const opposed = opposeTheRest(scores);
  const doubtful = columns.filter((column, at) => !isCost(column) && opposed[at]);
  return {
    cases,
    weights,
    limits,
    groups,
    index,
    ranks: ranksOf(index),
    trends: trendsOf(index),
    grades,
    graded,
    counts,
    doubtful,
  };
}
