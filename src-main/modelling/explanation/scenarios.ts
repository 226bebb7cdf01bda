import type { Matrix } from '@main/core/algebra/matrix';
import { indices, pick } from '@shared/arrays/indices';
import { message, type Text } from '@shared/locales/text';
import { variableTitle } from '@shared/table/variable';
import { categoryLabels } from '../model';
import { predictRows } from '../predict-rows';
import type { Study } from '../study';

const MOST_OUTPUTS = 8;

/** Stands for a case whose every input is typical. */
export const TYPICAL_CASE = -1;

/** An input's value in a row, as its field codes it, or else its typical value. */
export function valueOrTypical({ frame, final }: Study, input: number, row: number): number {
  const { values, categories } = frame.inputs[input];
  if (row !== TYPICAL_CASE && !Number.isNaN(values[row])) return values[row];
  const variable = final.chosen.model.inputs[input];
  const typical = variable.kind === 'text' ? '' : variable.typical;
  return typeof typical === 'number' ? typical : categories!.indexOf(typical);
}

/** The final model's predictions for copies of the rows in which some inputs are replaced. */
export function predictWith(study: Study, rows: Int32Array, replaced: Map<number, Float64Array>): Matrix {
  const fields = study.frame.inputs.map((field, input) => {
    const typical = valueOrTypical(study, input, TYPICAL_CASE);
    return {
      ...field,
      values:
        replaced.get(input) ?? pick(field.values, rows).map((value, i) => (rows[i] === TYPICAL_CASE ? typical : value)),
    };
  });
  return predictRows(study.final.chosen.model, fields, indices(rows.length));
}

export interface Output {
  column: number;
  name: Text;
}

/** The predictions worth showing: the first few targets or classes, or the positive class of two. */
export function shownOutputs({
  final: {
    chosen: { model },
  },
  positive,
}: Study): Output[] {
  if (model.task === 'regression')
    return model.targets.slice(0, MOST_OUTPUTS).map((target, column) => ({ column, name: variableTitle(target) }));
  const outputs = categoryLabels(model.targets[0]).map((name, column) => ({
    column,
    name: message('explain.probabilityOf', { name }),
  }));
  return outputs.length === 2 ? [outputs[positive]] : outputs.slice(0, MOST_OUTPUTS);
}
