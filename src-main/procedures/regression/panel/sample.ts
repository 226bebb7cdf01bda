// The complete rows of a panel, as the numbers that are fitted.
import { factorFrom, type Factor } from '@main/core/statistics/absorb';
import type { Panel } from '@main/core/statistics/panel';
import { indices, pick } from '@shared/arrays/indices';
import { UserError } from '@shared/errors';
import type { OptionsOf } from '@shared/procedures/declaration';
import type { panel } from '@shared/procedures/regression/panel/declaration';
import { ranksOf } from '@shared/table/row-order';
import type { Column, NumericColumn, Table } from '@shared/table/table';
import { presentRows } from '../../charts/frame';
import { columnsNamed, numericColumns } from '../../common/variables';
import { checkOneRowEach, unitOf } from '../../evaluation/axes';
import { termColumns, type TermColumn } from '../term-columns';

export type Options = OptionsOf<typeof panel>;

const MOST_COLUMNS = 500;

/** The variables of a model, and the rows that have them all. */
export interface Variables {
  target: NumericColumn;
  inputs: Column[];
  unit: Column;
  time: Column;
  cluster: Column;
  rows: Int32Array;
}

export interface Sample extends Panel {
  periods: Factor;
  clusters: Factor;
  /** One for each column. */
  terms: TermColumn['term'][];
}

export function variablesOf(table: Table, options: Options): Variables {
  const [target] = numericColumns(table, options.target);
  const inputs = columnsNamed(table, options.inputs);
  const [unit, time] = [options.by, options.time].map((names) => unitOf(table, names)!);
  const [cluster = unit] = options.errors === 'clustered' ? columnsNamed(table, options.cluster) : [];
  const keys = columnsNamed(table, [...options.by, ...options.time]);
  const rows = [target, ...inputs, ...keys, cluster].reduce(presentRows, indices(table.rowCount));
  checkOneRowEach(rows, unit, time);
  return { target, inputs, unit, time, cluster, rows };
}

export function sampleOf(
  { target, inputs, unit, time, cluster }: Variables,
  rows: Int32Array,
  { logs }: Options,
): Sample {
  const factorOf = (column: Column): Factor => factorFrom(pick(ranksOf(column).ranks, rows));
  const expanded = inputs.flatMap((input) => termColumns(input, rows, logs.length > 0));
  if (expanded.length > MOST_COLUMNS) throw new UserError('panel.tooManyColumns', { max: MOST_COLUMNS });
  const units = factorOf(unit);
  return {
    y: pick(target.values, rows),
    columns: expanded.map(({ values }) => values),
    terms: expanded.map(({ term }) => term),
    units,
    periods: factorOf(time),
    clusters: cluster === unit ? units : factorOf(cluster),
  };
}
