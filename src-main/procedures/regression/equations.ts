// Several least-squares equations on the same cases, as mediation, moderation and regression in blocks fit them.
import { standardOf } from '@main/core/algebra/design';
import { absorb, factorFrom, type Factor } from '@main/core/statistics/absorb';
import {
  coefficientTests,
  spentOn,
  type Errors,
  type JointTest,
  type TermTest,
} from '@main/core/statistics/covariance';
import { leastSquares } from '@main/core/statistics/least-squares';
import { sharesTrend } from '@main/core/statistics/net-of-trend';
import { DEFAULT_RULES } from '@main/core/statistics/terms';
import { varianceMisleads } from '@main/core/statistics/unequal-variances';
import { indices, pick } from '@shared/arrays/indices';
import { extent, sum } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { EquationOptions } from '@shared/procedures/regression/equation-options';
import { weightsOf } from '@shared/structure/weights';
import type { Table } from '@shared/table/table';
import { presentRows } from '../charts/frame';
import { arrangementOf, dependenceFor, independenceSentence, structureNames } from '../common/arrangement';
import { columnsNamed } from '../common/variables';
import { termColumns, type TermColumn } from './term-columns';

const MOST_TERMS = 60;

export interface EquationSample {
  /** The columns of these variables, on the complete rows. */
  columns(this: void, names: string[]): TermColumn[];
  weights?: Float64Array;
  n: number;
  clusters?: Factor;
  clusterNames: string[];
  absorbed: Factor[];
  /** The titles of the absorbed factors. */
  effects: string[];
  /** If the rows are one series. */
  periods?: Float64Array;
  methods: Message[];
  warnings: Message[];
}

export function hasTwoValues(values: Float64Array): boolean {
  const { min, max } = extent(values);
  return values.every((value) => value === min || value === max);
}

/** The rows that have all the named variables. */
export function equationSample(table: Table, names: string[], options: EquationOptions): EquationSample {
  const complete = columnsNamed(table, names).reduce(presentRows, indices(table.rowCount));
  const { units, periods } = arrangementOf(dependenceFor(table, options), [], complete) ?? {};
  const rows = periods ? complete.filter((row) => !Number.isNaN(periods[row])) : complete;
  const allWeights = weightsOf(table);
  const weights = allWeights && pick(allWeights, rows);
  const unitOfRow = new Int32Array(table.rowCount);
  units?.forEach((own, unit) => own.forEach((row) => (unitOfRow[row] = unit)));
  const clusters = units && factorFrom(pick(unitOfRow, rows));
  const titles = structureNames(table);
  const effects = [
    ...(clusters && options.effects === 'two-way' ? [{ factor: clusters, title: titles.unit }] : []),
    ...(clusters && periods && options.effects !== 'none'
      ? [{ factor: factorFrom(pick(periods, rows)), title: titles.time }]
      : []),
  ];
  const standardised = ({ values, term }: TermColumn): TermColumn => {
    if (!options.standardise || hasTwoValues(values)) return { values, term };
    const { centres, scales } = standardOf([values], weights);
    return { values: values.map((value) => (value - centres[0]) / scales[0]), term };
  };
  const n = weights ? sum(weights) : rows.length;
  const leftOut = sentenceIf(rows.length < table.rowCount, 'stat.rowsLeftOut', { count: table.rowCount - rows.length });
  return {
    columns: (own) =>
      columnsNamed(table, own).flatMap((column) => {
        const columns = termColumns(column, rows);
        if (rows.length < 2) throw new UserError('equations.tooFewCases', { count: rows.length });
        if (columns.length === 0) throw new UserError('compareGroups.oneGroup', { name: column.name });
        return columns.map(standardised);
      }),
    weights,
    n,
    clusters,
    clusterNames: titles.unit,
    absorbed: effects.map(({ factor }) => factor),
    effects: effects.flatMap(({ title }) => title),
    periods: units ? undefined : periods && pick(periods, rows),
    methods: [
      message('equations.cases', { count: n }),
      ...leftOut,
      ...sentenceIf(options.standardise, 'equations.standardised'),
      ...sentenceIf(effects.length > 0, 'equations.effects.methods', { names: effects.flatMap(({ title }) => title) }),
      ...sentenceIf(effects.length > 0, 'equations.within'),
      ...independenceSentence(table, options),
    ],
    warnings: leftOut,
  };
}

export function oneColumn({ columns }: EquationSample, names: string[]): TermColumn {
  const [column, ...others] = columns(names);
  if (others.length > 0) throw new UserError('equations.manyCategories', { name: names[0], count: others.length + 2 });
  return column;
}

export interface Equation {
  outcome: TermColumn;
  terms: TermColumn[];
}

export interface FittedEquation extends Equation {
  coefficients: (TermTest & { beta: number })[];
  /** There is none beside fixed effects. */
  constant?: TermTest;
  r2: number;
  adjustedR2: number;
  /** Of the terms from this place on. */
  testFrom(this: void, place: number): JointTest;
}

function rangeOf(values: Float64Array): number {
  const { min, max } = extent(values);
  return max - min;
}

/** One kind of standard error serves all the equations, so that they can be compared. */
export function fitEquations(
  { weights, n, absorbed, effects, clusters, periods }: EquationSample,
  equations: Equation[],
  choice: EquationOptions['errors'],
): { errors: Errors; fits: FittedEquation[] } {
  const spent = spentOn(absorbed);
  const solved = equations.map(({ outcome, terms }) => {
    if (terms.length > MOST_TERMS) throw new UserError('equations.tooManyTerms', { max: MOST_TERMS });
    if (n < terms.length + spent + 3) throw new UserError('equations.tooFewCases', { count: n });
    const [y, ...columns] = [outcome, ...terms].map(({ values }) => absorb(values, absorbed, weights));
    if (periods && sharesTrend(y, columns, { periods, weights }))
      throw new UserError('equations.trending', { name: outcome.term.title });
    const fit = leastSquares(columns, y, [...columns.keys()], DEFAULT_RULES, { weights, spent });
    const swallowed = terms.find(({ values }, place) => rangeOf(columns[place]) < 1e-7 * rangeOf(values));
    if (swallowed) throw new UserError('equations.absorbed', { name: swallowed.term.title, effects });
    const redundant = terms.find((_, place) => !fit.kept.includes(place));
    if (redundant) throw new UserError('equations.redundant', { name: redundant.term.title });
    if (!(fit.residualSquares > 1e-20 * fit.totalSquares))
      throw new UserError('equations.exact', { name: outcome.term.title });
    return { columns, fit };
  });
  const isUneven = (): boolean =>
    solved.some(({ columns, fit }) => varianceMisleads(columns, fit, { weights }, solved.length));
  const errors = choice === 'auto' ? (clusters ?? (isUneven() ? 'robust' : 'classical')) : choice;
  const fits = solved.map(({ columns, fit }, at): FittedEquation => {
    const { outcome, terms } = equations[at];
    const { term, joint } = coefficientTests(columns, fit, { errors, weights, absorbed });
    const [spread, ...spreads] = standardOf(
      [outcome, ...terms].map(({ values }) => values),
      weights,
    ).scales;
    const r2 = 1 - fit.residualSquares / fit.totalSquares;
    return {
      outcome,
      terms,
      coefficients: spreads.map((own, place) => ({ ...term(place), beta: (fit.coefficients[place] * own) / spread })),
      constant: absorbed.length > 0 ? undefined : term(terms.length),
      r2,
      adjustedR2: 1 - ((1 - r2) * (fit.df + terms.length)) / fit.df,
      testFrom: (place) => joint([...terms.keys()].slice(place)),
    };
  });
  return { errors, fits };
}
