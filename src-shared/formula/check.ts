import { columnNamed, tableOf, type Column } from '../table/table';
import type { Variable } from '../table/variable';
import { evaluateFormula } from './evaluate';
import type { Vector } from './vector';

/** Runs a formula on no rows, which finds its type and every mistake that does not depend on the values. */
export function checkFormula(formula: string, variables: Variable[]): Vector {
  const empty = tableOf(
    variables.map(
      (variable) => ({ ...variable, values: variable.type === 'text' ? [] : new Float64Array() }) as Column,
    ),
  );
  return evaluateFormula(formula, (name) => columnNamed(empty, name), empty);
}
