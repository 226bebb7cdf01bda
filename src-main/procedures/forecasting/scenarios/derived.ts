// Works a model's computed inputs out along a path, so that they mean what they meant in the data.
import { extent } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { evaluateFormula } from '@shared/formula/evaluate';
import { computedColumn, readsAcrossRows } from '@shared/formula/live';
import type { Vector } from '@shared/formula/vector';
import { columnNamed, ROW_FLAG, type Column, type Table } from '@shared/table/table';
import { titleOf } from '@shared/table/variable';
import { stackColumns } from '../../transforms/stack';

const AGREEMENT = 1e-6;

/** The path goes below the data as rows that do not count, so a mean or a standard deviation stays that of the data. */
function belowData(formula: string, path: Table, data: Table): Vector {
  const rowCount = data.rowCount + path.rowCount;
  const rowFlags = new Uint8Array(rowCount).fill(ROW_FLAG.deselected, data.rowCount);
  const read = (name: string): Column => stackColumns(name, [columnNamed(data, name), columnNamed(path, name)]);
  const whole = evaluateFormula(formula, read, { rowCount, rowFlags });
  return { ...whole, values: whole.values.slice(data.rowCount) } as Vector;
}

/** A running total, for one, starts afresh if the path starts later than the data. */
function checkContinues(stored: Column, { values }: Vector, known: Int32Array): void {
  if (stored.type !== 'number') return;
  const { min, max } = extent(stored.values);
  const gap = Math.abs(Number(values[known.length - 1]) - stored.values[known.at(-1)!]);
  if (gap > AGREEMENT * Math.max(-min, max)) throw new UserError('scenarios.cannotContinue', { name: titleOf(stored) });
}

/** The path is one series in order, so that a lag finds the period before. `known` are the data's rows of its past. */
export function withDerived(given: Table, derived: Column[], data: Table, known: Int32Array): Table {
  return derived.reduce((path, column) => {
    const formula = column.formula!;
    const values = readsAcrossRows(formula).some(({ reads }) => reads === 'column')
      ? belowData(formula, path, data)
      : evaluateFormula(formula, (name) => columnNamed(path, name), path);
    checkContinues(column, values, known);
    return { ...path, columns: [...path.columns, computedColumn({ ...column, formula: undefined }, values)] };
  }, given);
}
