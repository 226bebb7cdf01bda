import { UserError } from '../errors';
import { withoutMissingCodes } from '../table/rows';
import type { Column } from '../table/table';
import { functionsByName } from './function-list';
import { takesArguments, type FormulaFunction } from './functions/definition';
import { operators } from './operators';
import { parseFormula, type Expression } from './parse';
import { constantVector, type Rows, type Vector } from './vector';

function functionCalled(name: string, argumentCount: number): FormulaFunction {
  const definition = functionsByName.get(name);
  if (!definition) throw new UserError('formula.unknownFunction', { name });
  if (takesArguments(definition, argumentCount)) return definition;
  throw new UserError('formula.argumentCount', { name, signature: `${name}(${definition.parameters})` });
}

/** Constants give a constant, worked out once, so that LAG(x, 4 * 3) knows its steps even with no rows. */
function folded(args: Vector[], rows: Rows, apply: FormulaFunction['apply']): Vector {
  const repeated = (vector: Vector, value: Vector['constant'], count: number): Vector => {
    const copy = constantVector(value ?? null, count);
    return vector.type === 'date' ? ({ ...copy, type: 'date', dateUnit: vector.dateUnit } as Vector) : copy;
  };
  if (args.some(({ constant }) => constant === undefined)) return apply(args, rows);
  const single = apply(
    args.map((arg) => repeated(arg, arg.constant, 1)),
    { rowCount: 1 },
  );
  return repeated(single, single.values[0], rows.rowCount);
}

/** A formula's value in every row. Its type follows from the columns' types alone, so no rows are needed to check it. */
export function evaluateFormula(formula: string, read: (name: string) => Column, rows: Rows): Vector {
  const columns = new Map<string, Vector>();

  function evaluate(expression: Expression): Vector {
    switch (expression.kind) {
      case 'constant':
        return constantVector(expression.value, rows.rowCount);
      case 'column': {
        const column = columns.get(expression.name) ?? withoutMissingCodes(read(expression.name));
        columns.set(expression.name, column);
        return column;
      }
      case 'call': {
        const definition = functionCalled(expression.name, expression.args.length);
        const args = expression.args.map(evaluate);
        return definition.reads ? definition.apply(args, { ...rows, read }) : folded(args, rows, definition.apply);
      }
      case 'chain':
        return expression.rest.reduce(
          (left, { operator, operand }) =>
            folded([left, evaluate(operand)], rows, ([a, b]) => operators[operator](a, b)),
          evaluate(expression.first),
        );
    }
  }

  return evaluate(parseFormula(formula));
}
