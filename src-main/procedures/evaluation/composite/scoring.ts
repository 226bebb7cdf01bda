import { combineColumns } from '@main/core/algebra/design';
import { fitLine } from '@main/core/series/line';
import { correlation } from '@main/core/statistics/correlations';
import { ascendingOrder } from '@shared/arrays/ascending';
import { indices, pick } from '@shared/arrays/indices';
import { indexOfGreatest, varies } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { message, type Text } from '@shared/locales/text';
import type { OptionsOf } from '@shared/procedures/declaration';
import type { composite } from '@shared/procedures/evaluation/composite/declaration';
import { comparisonsOf } from '@shared/procedures/evaluation/composite/judgements';
import { groupsIn, listIn, type Group } from '@shared/procedures/evaluation/composite/lists';
import { groupRows } from '@shared/table/row-order';
import type { Column, NumericColumn, Table } from '@shared/table/table';
import { presentRows } from '../../charts/frame';
import { completeCases } from '../../common/complete-cases';
import { numericColumns, onRows } from '../../common/variables';
import { shownValue } from '../../transforms/groups';
import { checkOneRowEach, timeOf, unitOf, yearsOf } from '../axes';
import { aggregate, type Rule } from './aggregate';
import { membershipLimits, normalised } from './normalise';
import { hierarchyWeights, scaledToOne, WEIGHTINGS, type Working } from './weights';

export type Options = OptionsOf<typeof composite>;

const OPPOSED = { correlation: -0.5, fewestRows: 8, fewestIndicators: 3 };

export interface Index {
  /** For every row of the table; NaN outside `rows`. */
  values: Float64Array;
  parts: { name: string; values: Float64Array }[];
  /** The distances or memberships that the values were made from. */
  working: { name: Text; values: Float64Array }[];
  rows: Int32Array;
  /** Each row's place in `rows`. */
  caseOf: Float64Array;
  region?: Column;
  time?: NumericColumn;
  inYears: boolean;
  bands: number[];
  gradeOf(this: void, value: number): string;
  isFuzzy: boolean;
  /** Under fuzzy scoring it does not follow from the value. */
  gradeAt(this: void, row: number): string;
  nameOf(this: void, row: number): string;
}

/** 1 is the best, and equal values share a place. */
export function placesOf(values: Float64Array): Float64Array {
  const places = new Float64Array(values.length);
  const order = ascendingOrder(values).reverse();
  order.forEach(
    (at, place) => (places[at] = values[order[place - 1]] - values[at] < 1e-12 ? places[order[place - 1]] : place + 1),
  );
  return places;
}

/** Regions are ranked within each period. */
function ranksOf({ values, rows, region, time }: Index): Float64Array {
  const ranks = new Float64Array(values.length).fill(NaN);
  for (const own of groupRows(rows, region && time ? [time] : []))
    placesOf(pick(values, own)).forEach((place, at) => (ranks[own[at]] = place));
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
  /** The normalised indicators, for the complete rows. */
  scores: Float64Array[];
  weights: number[];
  working: Working;
  hierarchy?: ReturnType<typeof comparisonsOf>;
  rule: Rule;
  /** The membership limits that were typed, by indicator. */
  limits: ReturnType<typeof membershipLimits>;
  groups: Group[];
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
  const groups = groupsIn(options.groups, named);
  const hierarchy = options.weighting === 'ahp' ? comparisonsOf(named, groups, options.judgements) : undefined;
  if (hierarchy?.comparisons.every(({ judged }) => judged === 0)) throw new UserError('composite.needsJudgements');
  const { weights, working } =
    options.weighting === 'typed'
      ? scaledToOne(columns.map(({ name }) => options.weights![names.indexOf(name)]))
      : options.weighting === 'ahp'
        ? hierarchyWeights(
            hierarchy!.comparisons,
            columns.map(({ name }) => name),
          )
        : WEIGHTINGS[options.weighting](scores);

  const bands = [...new Set(options.bands)].sort((a, b) => a - b);
  const rule = { scoring: options.scoring, rho: options.rho, bands };
  const spread = (own: Float64Array): Float64Array => onRows(own, rows, table.rowCount);
  const whole = aggregate(scores, weights, rule);
  const values = spread(whole.values);
  const parts = groups.map(({ members }) => {
    const places = [...columns.keys()].filter((at) => members.includes(columns[at].name) && weights[at] > 0);
    const own = scaledToOne(places.map((at) => weights[at])).weights;
    return spread(
      places.length > 0
        ? aggregate(
            places.map((at) => scores[at]),
            own,
            rule,
          ).values
        : whole.values.map(() => NaN),
    );
  });

  const grades = gradeNames(options.grades, bands);
  const gradeNumber = (value: number): number => bands.filter((band) => value >= band - 1e-12).length;
  const graded = spread(
    whole.values.map(
      (value, at) =>
        1 + (rule.scoring === 'fuzzy' ? indexOfGreatest(whole.working.map((own) => own[at])) : gradeNumber(value)),
    ),
  );
  const workingNames = rule.scoring === 'topsis' ? [message('composite.toBest'), message('composite.toWorst')] : grades;
  const region = unitOf(table, options.by);
  const { time, inYears } = timeOf(table, options.time);
  if (region && time) checkOneRowEach([region, time].reduce(presentRows, rows), region, time);
  const marker = region ?? time;
  const index: Index = {
    values,
    parts: groups.map(({ name }, at) => ({ name, values: parts[at] })),
    working: whole.working.map((own, at) => ({ name: workingNames[at], values: spread(own) })),
    rows,
    caseOf: onRows(indices(rows.length), rows, table.rowCount),
    region,
    time,
    inYears,
    bands,
    gradeOf: (value) => grades[gradeNumber(value)],
    isFuzzy: rule.scoring === 'fuzzy',
    gradeAt: (row) => grades[graded[row] - 1],
    nameOf: (row) => (marker ? shownValue(marker, row) : String(sourceRows[row] + 1)),
  };
  const counts = grades.map((_, grade) => graded.filter((own) => own === grade + 1).length);
  const opposed = opposeTheRest(scores);
  const doubtful = columns.filter((column, at) => !isCost(column) && opposed[at]);
  return {
    cases,
    scores,
    weights,
    working,
    hierarchy,
    rule,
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
