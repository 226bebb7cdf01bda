import type { Cases } from '@main/core/statistics/cases';
import { pick } from '@shared/arrays/indices';
import { chartBuilder, type ChartSpec } from '@shared/charts/builder';
import { UserError } from '@shared/errors';
import { message, type Text } from '@shared/locales/text';
import type { Axis, ChartBlock, Series } from '@shared/output/chart';
import { outlineOfTable } from '@shared/procedures/declaration';
import { weightInForce } from '@shared/procedures/resolve-options';
import { dependenceOf, type Dependence } from '@shared/structure/dependence';
import { weightsOf } from '@shared/structure/weights';
import { ranksOf, sortRows, type Ranks } from '@shared/table/row-order';
import { caseRows, withoutMissingCodes } from '@shared/table/rows';
import { columnNamed, hasGaps, ROW_FLAG, type Column, type NumericColumn, type Table } from '@shared/table/table';
import { isCategorical, variableTitle } from '@shared/table/variable';
import { titleOf } from '../common/tables';
import { shownValue } from '../transforms/groups';

export const CHART_LIMITS = { categories: 400, colours: 40, facets: 36, series: 300 };

/** A series with the rows behind each of its points, worked out only if someone selects one. */
export interface Layer {
  series: Series;
  members?: () => ArrayLike<number>[];
}

export interface Sketch extends Omit<ChartBlock, 'type' | 'id' | 'series'> {
  layers: Layer[];
}

/** A variable's distinct values among the rows drawn: text as it first appears, numbers and dates ascending. */
export interface Levels {
  /** By the table's row. */
  indexOf: Int32Array;
  /** A row that has each value. */
  examples: number[];
}

/** The rows that share a facet and a colour. */
export interface Subset {
  rows: Int32Array;
  facet?: number;
  colour: number;
  name?: string;
}

const isPresent = (value: unknown): boolean => value !== null && !Number.isNaN(value);

/** The rows in which the column has a value. A plain loop, since a typed array's own `filter` is ten times slower. */
export function presentRows(rows: Int32Array, column: Column): Int32Array {
  const { values } = column;
  // Most columns have no gaps, which spares a million rows a pass.
  if (rows.length * 2 > values.length && !hasGaps(column)) return rows;
  const kept = new Int32Array(rows.length);
  let count = 0;
  for (let i = 0; i < rows.length; i++) if (isPresent(values[rows[i]])) kept[count++] = rows[i];
  return kept.subarray(0, count);
}

/** How many of the rows have a value in some of the columns, and in all of them. */
export function countsWithValues(rows: Int32Array, columns: Column[]): { some: number; all: number } {
  const missing = new Uint8Array(rows.length);
  let [some, all] = [rows.length, rows.length];
  for (const { values } of columns.filter(hasGaps)) {
    for (let i = 0; i < rows.length; i++) {
      if (isPresent(values[rows[i]])) continue;
      if (++missing[i] === 1) all--;
      if (missing[i] === columns.length) some--;
    }
  }
  return { some, all };
}

export function titlesOf(columns: Column[]): Text {
  if (columns.length === 1) return variableTitle(columns[0]);
  const units = new Set(columns.map(({ unit }) => unit));
  return units.size === 1 ? columns[0].unit : '';
}

export function namesOf(columns: Column[]): Text[] {
  const names = columns.slice(0, 3).map(titleOf);
  return columns.length > 3 ? [...names, '…'] : names;
}

/** The rows in runs that share a level, in the order of the levels. */
export function runsOf(rows: Int32Array, { indexOf, examples }: Levels): Int32Array[] {
  const sorted = sortRows(rows, [{ ranks: indexOf, count: examples.length }]);
  const runs: Int32Array[] = [];
  for (let start = 0, end = 1; end <= sorted.length; end++) {
    if (end < sorted.length && indexOf[sorted[end]] === indexOf[sorted[start]]) continue;
    runs.push(sorted.subarray(start, end));
    start = end;
  }
  return runs;
}

export function presentValues({ values }: NumericColumn, rows: Int32Array): Float64Array {
  const present = new Float64Array(rows.length);
  let count = 0;
  for (let i = 0; i < rows.length; i++) if (!Number.isNaN(values[rows[i]])) present[count++] = values[rows[i]];
  return present.subarray(0, count);
}

export function extentOver({ values }: NumericColumn, rows: Int32Array): [number, number] {
  let [low, high] = [Infinity, -Infinity];
  for (let i = 0; i < rows.length; i++) {
    if (values[rows[i]] < low) low = values[rows[i]];
    if (values[rows[i]] > high) high = values[rows[i]];
  }
  return [low, high];
}

/** The variables of a chart, and the rows that have a place in it. */
export class Frame {
  readonly rows: Int32Array;
  readonly notes: Text[] = [];
  readonly x: Column | undefined;
  readonly ys: NumericColumn[];
  readonly secondYs: NumericColumn[];
  readonly z: NumericColumn | undefined;
  readonly size: NumericColumn | undefined;
  readonly colour: Column | undefined;
  readonly label: Column | undefined;
  readonly facet: Column | undefined;
  /** By the table's row. */
  readonly weights: Float64Array | undefined;

  constructor(
    readonly table: Table,
    readonly spec: ChartSpec,
    readonly boundaries?: Table,
  ) {
    const columns = (names: string[]): NumericColumn[] =>
      names.map((name) => withoutMissingCodes(columnNamed(table, name)) as NumericColumn);
    [this.ys, this.secondYs] = [columns(spec.y), columns(spec.secondY)];
    [this.x, this.z, this.size, this.colour, this.label, this.facet] = [
      spec.x,
      spec.z,
      spec.size,
      spec.colour,
      spec.label,
      spec.facet,
    ].map((names) => columns(names).at(0));
    const weight = weightInForce(chartBuilder, spec, outlineOfTable(table));
    const weights = (this.weights = weight === undefined ? undefined : weightsOf(table));
    const selected = caseRows(table);
    const cases = weights ? selected.filter((row) => weights[row] > 0) : selected;
    const needed = [this.x, this.z, this.size, this.colour, this.facet].filter((column) => column !== undefined);
    this.rows = needed.reduce(presentRows, cases);
    const { some, all } = countsWithValues(this.rows, [...this.ys, ...this.secondYs]);
    if (some === 0) throw new UserError('builder.nothingToDraw');
    if (weight !== undefined) this.notes.push(message('structure.weighted', { name: weight }));
    if (selected.length < table.rowCount) {
      const key = table.rowFlags?.includes(ROW_FLAG.deselected) ? 'builder.leftOut' : 'builder.totalsLeftOut';
      this.notes.push(message(key, { count: table.rowCount - selected.length }));
    }
    if (cases.length < selected.length)
      this.notes.push(message('structure.weightless', { count: selected.length - cases.length }));
    if (some < cases.length) this.notes.push(message('builder.incomplete', { count: cases.length - some }));
    if (all < some) this.notes.push(message('builder.partial', { count: some - all }));
  }

  /** The column's values in these rows, without the missing ones. */
  cases(column: NumericColumn, rows: Int32Array): Cases {
    const { weights } = this;
    return { values: presentValues(column, rows), weights: weights && pick(weights, presentRows(rows, column)) };
  }

  /** How many cases the rows stand for. */
  count(rows: Int32Array): number {
    const { weights } = this;
    return weights ? rows.reduce((total, row) => total + weights[row], 0) : rows.length;
  }

  levels(column: Column, most = Infinity): Levels {
    const levels = this.levelsOf(ranksOf(column));
    const count = levels.examples.length;
    if (count > most) throw new UserError('builder.tooManyValues', { name: column.name, count, most });
    return levels;
  }

  /** Closes the ranks up, in place, over those that no drawn row has. */
  levelsOf({ ranks, count }: Ranks): Levels {
    const firstRows = new Int32Array(count + 1).fill(-1);
    for (let i = this.rows.length - 1; i >= 0; i--) firstRows[ranks[this.rows[i]]] = this.rows[i];
    const examples: number[] = [];
    const places = firstRows.map((row, rank) => (row < 0 || rank === count ? -1 : examples.push(row) - 1));
    for (let row = 0; row < ranks.length; row++) ranks[row] = places[ranks[row]];
    return { indexOf: ranks, examples };
  }

  /** Facet by facet, and colour by colour in each. */
  subsets(byColour = true): Subset[] {
    const split = (column: Column | undefined, most: number): ((rows: Int32Array) => Subset[]) => {
      if (!column) return (rows) => [{ rows, colour: 0 }];
      const levels = this.levels(column, most);
      return (rows) =>
        runsOf(rows, levels).map((run) => ({
          rows: run,
          colour: levels.indexOf[run[0]],
          name: shownValue(column, run[0]),
        }));
    };
    const colours = split(byColour ? this.colour : undefined, CHART_LIMITS.colours);
    const subsets = split(
      this.facet,
      CHART_LIMITS.facets,
    )(this.rows).flatMap(({ rows }, facet) =>
      colours(rows).map((subset) => ({ ...subset, facet: this.facet && facet })),
    );
    const count = subsets.length * Math.max(1, this.ys.length + this.secondYs.length);
    if (count > CHART_LIMITS.series && this.spec.type !== 'radar')
      throw new UserError('builder.tooManySeries', { count, most: CHART_LIMITS.series });
    return subsets;
  }

  /** The name and colour of one variable's series in a subset. */
  identity({ name, colour, facet }: Subset, y: Column): Pick<Series, 'name' | 'colour' | 'facet'> {
    const all: Column[] = [...this.ys, ...this.secondYs];
    if (all.length <= 1) return { name, colour, facet };
    const own = titlesOf(all) === '' ? variableTitle(y) : titleOf(y);
    return { name: name === undefined ? own : `${own} · ${name}`, colour: colour * all.length + all.indexOf(y), facet };
  }

  get facets(): ChartBlock['facets'] {
    const { facet } = this;
    if (!facet) return undefined;
    const titles = this.levels(facet, CHART_LIMITS.facets).examples.map((row) => shownValue(facet, row));
    return { titles, columns: titles.length <= 3 ? titles.length : Math.ceil(Math.sqrt(titles.length)) };
  }

  /** The axis that a variable gives, and each row's position on it. Years count as plain numbers. */
  scaleOf(column: Column, asCategories = isCategorical(column)): { axis: Axis; at: (row: number) => number | string } {
    const title = variableTitle(column);
    if (asCategories || column.type === 'text')
      return { axis: { title, scale: 'category' }, at: (row) => shownValue(column, row) };
    const { values, type, dateUnit } = column;
    if (dateUnit === 'year') return { axis: { title }, at: (row) => new Date(values[row]).getUTCFullYear() };
    return { axis: { title, scale: type === 'date' ? 'date' : 'linear' }, at: (row) => values[row] };
  }

  get dependence(): Dependence {
    return dependenceOf(this.table, this.rows);
  }

  get rowCount(): number {
    return this.table.rowCount;
  }
}
