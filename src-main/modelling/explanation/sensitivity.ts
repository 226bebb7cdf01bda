import { columnOf, rowOf, type Matrix } from '@main/core/algebra/matrix';
import { between, createRandom } from '@main/core/random';
import { summarise } from '@main/core/statistics/summary';
import { indexOfGreatest } from '@shared/arrays/numbers';
import { message, type Message } from '@shared/locales/text';
import type { TableBlock } from '@shared/output/blocks';
import { keyedTable } from '@shared/output/tables';
import { titleOf } from '@shared/table/variable';
import { categoryLabels } from '../model';
import type { Study } from '../study';
import { predictWith, shownOutputs, valueOrTypical, type Output } from './scenarios';

const REACH = 0.25;
const STEPS = 11;
const JOINT_DRAWS = 1000;
const MOST_INPUTS = 100;

/** With many classes, the one that the case is given. */
function outputsFor(study: Study, base: Matrix): Output[] {
  const { model } = study.final.chosen;
  if (model.task === 'regression' || base.columns === 2) return shownOutputs(study);
  const column = indexOfGreatest(rowOf(base, 0));
  return [{ column, name: message('explain.probabilityOf', { name: categoryLabels(model.targets[0])[column] }) }];
}

function outsideNotes(study: Study, row: number, inputs: number[]): Message[] {
  const names = inputs.flatMap((input) => {
    const variable = study.final.chosen.model.inputs[input];
    const ends = [1 - REACH, 1 + REACH].map((factor) => factor * valueOrTypical(study, input, row));
    const leaves = variable.kind === 'number' && ends.some((end) => end < variable.min || end > variable.max);
    return leaves ? [titleOf(variable)] : [];
  });
  return names.length > 0 ? [message('explain.sensitivityOutside', { names })] : [];
}

export const caseName = (rowNumber: number | null): Message =>
  rowNumber === null ? message('explain.typicalCase') : message('explain.rowNumber', { row: String(rowNumber) });

/** How one case's prediction moves when each of these numeric inputs, and then all at once, vary by ±25%. */
export function sensitivityTables(
  study: Study,
  row: number,
  rowNumber: number | null,
  numeric: number[],
): TableBlock[] {
  const inputs = numeric.slice(0, MOST_INPUTS);
  const random = createRandom(study.options.seed);
  const vary = (varied: number[], count: number, change: (at: number) => number): Matrix => {
    const values = (input: number): Float64Array =>
      Float64Array.from({ length: count }, (_, at) => valueOrTypical(study, input, row) * (1 + change(at)));
    return predictWith(study, new Int32Array(count).fill(row), new Map(varied.map((input) => [input, values(input)])));
  };
  const base = vary([], 1, () => 0);
  const alone = inputs.map((input) => vary([input], STEPS, (at) => REACH * ((2 * at) / (STEPS - 1) - 1)));
  const together = vary(inputs, JOINT_DRAWS, () => between(random, -REACH, REACH));
  const subject = caseName(rowNumber);
  return outputsFor(study, base).map(({ column, name }) => {
    const spread = (predictions: Matrix): { mean: number; sd: number } => summarise(columnOf(predictions, column));
    const group = message('findings.predicted');
    const rows = inputs.map((input, index) => {
      const predicted = columnOf(alone[index], column);
      return {
        name: titleOf(study.frame.inputs[input]),
        value: valueOrTypical(study, input, row),
        low: predicted[0],
        high: predicted[STEPS - 1],
        ...spread(alone[index]),
      };
    });
    return keyedTable(
      `sensitivity:${column}`,
      message('explain.sensitivityOf', { name, subject }),
      {
        name: message('heading.variable'),
        value: message('heading.value'),
        low: { label: '−25%', group },
        high: { label: '+25%', group },
        mean: { label: message('describe.mean'), group },
        sd: { label: message('describe.sd'), group },
      },
      [...rows, { name: message('explain.together'), value: '', low: '', high: '', ...spread(together) }],
      {
        notes: [
          message('explain.sensitivityNote', { value: base.values[column] }),
          ...outsideNotes(study, row, inputs),
        ],
      },
    );
  });
}
