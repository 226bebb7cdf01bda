import { countBelow } from '../../arrays/ascending';
import { indices } from '../../arrays/indices';
import { UserError } from '../../errors';
import { groupRows } from '../../table/row-order';
import { percentile, statistics, usableValues, type Statistic } from '../statistics';
import { dateVector, finestUnit, isMissingAt, numbersOf, numberVector, type Rows, type Vector } from '../vector';
import type { FormulaFunction, FormulaFunctions } from './definition';

/** Each row's value in the light of its group's usable values. */
function withinGroups(
  x: Float64Array,
  groups: Vector[],
  { rowCount, rowFlags }: Rows,
  prepare: (usable: Float64Array) => (value: number, row: number) => number,
): (row: number) => number {
  const results = new Float64Array(rowCount);
  for (const rows of groupRows(indices(rowCount), groups)) {
    const resultOf = prepare(usableValues(x, rows, rowFlags));
    for (const row of rows) results[row] = resultOf(x[row], row);
  }
  return (row) => results[row];
}

const everywhere = (value: number) => () => value;

/** Anything can be counted, and the earliest or latest of dates is a date. The rest needs numbers. */
function summary(
  name: keyof typeof statistics,
  args: Vector[],
  compute: (inputs: Float64Array[]) => (row: number) => number,
): Vector {
  const rowCount = args[0].values.length;
  if ((name === 'min' || name === 'max') && args.every(({ type }) => type === 'date')) {
    return dateVector(rowCount, finestUnit(args), compute(args.map(({ values }) => values as Float64Array)));
  }
  const presence = (arg: Vector): Vector => numberVector(rowCount, (row) => (isMissingAt(arg, row) ? NaN : 1));
  return numberVector(rowCount, compute((name === 'count' ? args.map(presence) : args).map(numbersOf)));
}

function downColumn(name: keyof typeof statistics): FormulaFunction {
  return {
    parameters: 'x, [group…]',
    reads: 'column',
    apply: ([x, ...groups], rows) =>
      summary(name, [x], ([values]) =>
        withinGroups(values, groups, rows, (usable) => everywhere(statistics[name](usable))),
      ),
  };
}

function acrossRow(statistic: Statistic, columns: Float64Array[]): (row: number) => number {
  const present = new Float64Array(columns.length);
  const prefixes = Array.from({ length: columns.length + 1 }, (_, count) => present.subarray(0, count));
  return (row) => {
    let count = 0;
    for (const column of columns) if (!Number.isNaN(column[row])) present[count++] = column[row];
    return statistic(prefixes[count]);
  };
}

/** With one argument it runs down the column, as x / SUM(x) does in a spreadsheet. */
function acrossOrDown(name: keyof typeof statistics): FormulaFunction {
  return {
    parameters: 'x, …',
    isSummary: true,
    apply: (args, rows) =>
      args.length === 1
        ? downColumn(name).apply(args, rows)
        : summary(name, args, (columns) => acrossRow(statistics[name], columns)),
  };
}

function relativeToGroup(
  prepare: (usable: Float64Array, rows: Rows) => (value: number, row: number) => number,
): FormulaFunction {
  return {
    parameters: 'x, [group…]',
    reads: 'column',
    apply: ([x, ...groups], rows) =>
      numberVector(
        rows.rowCount,
        withinGroups(numbersOf(x), groups, rows, (usable) => prepare(usable, rows)),
      ),
  };
}

export const summaryFunctions = {
  SUM: acrossOrDown('sum'),
  AVERAGE: acrossOrDown('mean'),
  MEDIAN: acrossOrDown('median'),
  STDEV: acrossOrDown('sd'),
  MIN: acrossOrDown('min'),
  MAX: acrossOrDown('max'),
  COUNT: acrossOrDown('count'),
  COLSUM: downColumn('sum'),
  COLMEAN: downColumn('mean'),
  COLMEDIAN: downColumn('median'),
  COLSD: downColumn('sd'),
  COLMIN: downColumn('min'),
  COLMAX: downColumn('max'),
  COLCOUNT: downColumn('count'),
  PERCENTILE: {
    parameters: 'x, share, [group…]',
    reads: 'column',
    apply([x, { constant: share }, ...groups], rows) {
      if (typeof share !== 'number' || share < 0 || share > 1) throw new UserError('formula.needsShare');
      return relativeToGroup((usable) => everywhere(percentile(usable, share))).apply([x, ...groups], rows);
    },
  },
  ZSCORE: relativeToGroup((usable) => {
    const [mean, sd] = [statistics.mean(usable), statistics.sd(usable)];
    return (value) => (value - mean) / sd;
  }),
  RANK: relativeToGroup((usable, { rowFlags }) => {
    const negated = usable.map((value) => -value).sort();
    return (value, row) => (rowFlags?.[row] || Number.isNaN(value) ? NaN : countBelow(negated, -value) + 1);
  }),
} satisfies FormulaFunctions;
