// The cases of one analysis: one for each subject, with its factors, covariates and measurements.
import { crossOf, type Factor } from '@main/core/statistics/anova/cells';
import { casesAt, meanOf } from '@main/core/statistics/cases';
import { correlation } from '@main/core/statistics/correlations';
import type { Arrangement } from '@main/core/statistics/resemblance';
import { indices, pick } from '@shared/arrays/indices';
import { mean, sequence } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { message, type Text } from '@shared/locales/text';
import type { Dependence } from '@shared/structure/dependence';
import type { NumericColumn } from '@shared/table/table';
import { titleOf } from '@shared/table/variable';
import { areTheGroups, arrangementOf, keepToGroups, rowsWith } from '../../common/arrangement';
import type { Groups } from '../../common/variables';

/** The mean correlation of a factor with the time, within units. A balanced crossover has none. */
const MOST_LEANING = 0.4;

export interface Named {
  title: Text;
  labels: string[];
}

export interface Sample {
  /** The one that was measured, or the first of the repeated measures. */
  column: NumericColumn;
  title: Text;
  between: (Named & Factor)[];
  within?: Named;
  covariates: Float64Array[];
  /** One for each level of `within`. */
  responses: Float64Array[];
  weights?: Float64Array;
  /** Rows with gaps, and subjects that lack some of the repeated measures. */
  leftOut: { rows: number; units: number };
  isOfUnits: boolean;
  /** How the cases hang together, where the design does not allow for that. They are numbered as here. */
  doubtful?: Arrangement;
}

export interface Roles {
  factors: Groups[];
  covariates: NumericColumn[];
  weights?: Float64Array;
  dependence: Dependence;
}

/** Without the levels that these rows lack. */
function factorAt({ column, labels, values }: Groups, rows: ArrayLike<number>): Named & Factor {
  const codes = pick(values, rows);
  const present = [...new Set(codes)].sort((a, b) => a - b);
  if (present.length < 2) throw new UserError('compareGroups.oneGroup', { name: column.name });
  const places = new Map(present.map((code, place) => [code, place]));
  return {
    title: titleOf(column),
    labels: present.map((code) => labels[code]),
    levels: Int32Array.from(codes, (code) => places.get(code)!),
    count: present.length,
  };
}

type Cases = Omit<Sample, 'column' | 'title' | 'leftOut' | 'isOfUnits'>;

function rowCases(measured: NumericColumn[], { factors, covariates, weights }: Roles, rows: Int32Array): Cases {
  return {
    between: factors.map((factor) => factorAt(factor, rows)),
    within: measured.length > 1 ? { title: message('anova.occasion'), labels: measured.map(titleOf) } : undefined,
    covariates: covariates.map(({ values }) => pick(values, rows)),
    responses: measured.map(({ values }) => pick(values, rows)),
    weights: weights && pick(weights, rows),
  };
}

/** One case for each unit. A factor that changes within units gives its repeated measures. */
function unitCases(measured: NumericColumn[], roles: Roles, all: Int32Array[], changing?: Groups): Cases {
  const { weights } = roles;
  const meanAt = (values: Float64Array, rows: Int32Array): number => meanOf(casesAt({ values, weights }, rows));
  const codes = changing ? [...new Set(all.flatMap((rows) => [...pick(changing.values, rows)]))] : [];
  codes.sort((a, b) => a - b);
  const partsOf = (rows: Int32Array): Int32Array[] =>
    codes.map((code) => rows.filter((row) => changing!.values[row] === code));
  const units = all.filter((rows) => partsOf(rows).every(({ length }) => length > 0));
  if (units.length < 2) throw new UserError('anova.noCompleteUnits', { name: changing!.column.name });
  const means = ({ values }: NumericColumn): Float64Array => sequence(units.length, (at) => meanAt(values, units[at]));
  const parts = units.map(partsOf);
  const firsts = units.map(([row]) => row);
  return {
    between: roles.factors.flatMap((factor) => (factor === changing ? [] : factorAt(factor, firsts))),
    within: changing
      ? { title: titleOf(changing.column), labels: codes.map((code) => changing.labels[code]) }
      : rowCases(measured, { ...roles, factors: [] }, indices(0)).within,
    covariates: roles.covariates.map(means),
    responses: changing
      ? codes.map((_, level) => sequence(units.length, (at) => meanAt(measured[0].values, parts[at][level])))
      : measured.map(means),
    weights: weights && sequence(units.length, (at) => meanOf({ values: pick(weights, units[at]) })),
  };
}

/** The arrangement of a table's rows, as one of the cases that were picked from them. */
function renumbered({ units, periods }: Arrangement, rows: Int32Array): Arrangement {
  const places = new Map(Array.from(rows, (row, place) => [row, place]));
  return {
    rows: indices(rows.length),
    units: units?.map((own) => own.map((row) => places.get(row)!)),
    periods: periods && pick(periods, rows),
  };
}

/** It switches at different times in different units, and mostly one way, so that a trend would pass for its effect. */
function followsTime(levels: Float64Array, { rows, units, periods }: Arrangement): boolean {
  if (
    !periods ||
    keepToGroups(
      [...Map.groupBy(rows, (row) => periods[row]).values()].map((own) => Int32Array.from(own)),
      levels,
    )
  )
    return false;
  const leanings = units!.flatMap((own) => correlation(pick(levels, own), pick(periods, own)) || []);
  return Math.abs(mean(leanings)) > MOST_LEANING;
}

export function sampleOf(measured: NumericColumn[], roles: Roles): Sample {
  const [column] = measured;
  const all = indices(column.values.length);
  const needed = [...measured, ...roles.factors, ...roles.covariates].map(({ values }) => values);
  const rows = needed.reduce(rowsWith, all);
  if (rows.length === 0) throw new UserError('anova.noCases', { names: measured.map(({ name }) => name) });
  const plain: Sample = {
    ...rowCases(measured, roles, rows),
    column,
    title: measured.length > 1 ? message('anova.measured') : titleOf(column),
    leftOut: { rows: all.length - rows.length, units: 0 },
    isOfUnits: false,
  };
  const arrangement = arrangementOf(roles.dependence, [], rows);
  if (!arrangement) return plain;
  const doubtful = renumbered(arrangement, rows);
  const { units } = arrangement;
  if (!units) return { ...plain, doubtful };
  if (areTheGroups(doubtful.units!, crossOf(plain.between, rows.length).ofRow))
    return doubtful.periods ? { ...plain, doubtful } : plain;
  const changing = roles.factors.filter(({ values }) => !keepToGroups(units, values));
  // A unit that is itself a factor, as a block is, has its own effect in the model.
  const isBlocked = roles.factors.some(({ values }) => areTheGroups(units, values));
  const isStaggered = changing.some(({ values }) => followsTime(values, arrangement));
  if (isStaggered || isBlocked || changing.length + Number(measured.length > 1) > 1) return { ...plain, doubtful };
  const cases = unitCases(measured, roles, units, changing.at(0));
  const leftOut = { ...plain.leftOut, units: units.length - cases.responses[0].length };
  return { ...plain, ...cases, leftOut, isOfUnits: true };
}
