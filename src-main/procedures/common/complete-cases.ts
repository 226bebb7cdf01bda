import { casesAt, meanOf } from '@main/core/statistics/cases';
import { indices, pick } from '@shared/arrays/indices';
import { indexOfLeast, mean, present, sum, varies } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import { weightsOf } from '@shared/structure/weights';
import type { NumericColumn, Table } from '@shared/table/table';
import { shortTitleOf } from '@shared/table/variable';
import { titleOf } from './tables';
import { numericColumns } from './variables';

export interface CompleteCases {
  /** The variables that vary, and their values in `rows`. */
  columns: NumericColumn[];
  values: Float64Array[];
  rows: Int32Array;
  weights?: Float64Array;
  /** How many cases the rows stand for. */
  count: number;
  warnings: Message[];
  methods: Message[];
}

/** A table with no gaps and no constants, for the methods that work on all the variables at once. */
export function completeCases(
  table: Table,
  names: string[],
  missing: 'listwise' | 'mean',
  fewest: { rows: number; variables: number },
): CompleteCases {
  const all = numericColumns(table, names);
  const varying = all.filter(({ values }) => varies(values));
  const gappy = new Set(varying.filter(({ values }) => Number.isNaN(mean(values))));
  let rows = indices(table.rowCount);
  if (missing === 'listwise') for (const { values } of gappy) rows = rows.filter((row) => !Number.isNaN(values[row]));
  if (rows.length < fewest.rows && rows.length < table.rowCount) {
    const worst = varying[indexOfLeast(varying.map(({ values }) => present(values).length))];
    throw new UserError('stat.tooFewComplete', { count: rows.length, name: worst.name });
  }
  if (rows.length < fewest.rows) throw new UserError('stat.tooFewRows', { min: fewest.rows });
  const allWeights = weightsOf(table);
  const filled = varying
    .map((column) => {
      if (missing === 'listwise' || !gappy.has(column))
        return { column, values: rows.length < table.rowCount ? pick(column.values, rows) : column.values };
      const centre = meanOf(
        casesAt(
          { values: column.values, weights: allWeights },
          rows.filter((row) => !Number.isNaN(column.values[row])),
        ),
      );
      return { column, values: column.values.map((value) => (Number.isNaN(value) ? centre : value)) };
    })
    .filter(({ values }) => varies(values));
  const columns = filled.map(({ column }) => column);
  const used = new Set(columns);
  const flat = { names: all.filter((column) => !used.has(column)).map(titleOf) };
  if (columns.length < fewest.variables) throw new UserError('stat.tooFewVarying', { min: fewest.variables, ...flat });
  const notes = [
    ...sentenceIf(flat.names.length > 0, 'stat.flatLeftOut', flat),
    ...sentenceIf(rows.length < table.rowCount, 'stat.rowsLeftOut', { count: table.rowCount - rows.length }),
    ...sentenceIf(missing === 'mean' && gappy.size > 0, 'stat.meansFilled', {
      names: [...gappy].map(titleOf),
    }),
  ];
  const weights = allWeights && pick(allWeights, rows);
  const count = weights ? sum(weights) : rows.length;
  return {
    columns,
    values: filled.map(({ values }) => values),
    rows,
    weights,
    count,
    warnings: notes,
    methods: [message('stat.casesOfVariables', { count, names: columns.map(shortTitleOf) }), ...notes],
  };
}
