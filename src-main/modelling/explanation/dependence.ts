import { columnOf } from '@main/core/algebra/matrix';
import { quantileOfSorted, sortedPresent, summarise } from '@main/core/statistics/summary';
import { joinIndices, pick, thinned } from '@shared/arrays/indices';
import { indexOfGreatest, mean } from '@shared/arrays/numbers';
import { message } from '@shared/locales/text';
import type { Axis, ChartBlock } from '@shared/output/chart';
import { titleOf, variableTitle } from '@shared/table/variable';
import { categoryCounts, type Field } from '../field';
import { commonest } from '../preprocessing/fit-encoding';
import type { Study } from '../study';
import { predictWith, shownOutputs, TYPICAL_CASE } from './scenarios';

const GRID = 25;
const BACKGROUND_ROWS = 200;
const TAIL = 0.01;
/** Where the top values are this many medians, an even axis would squeeze most rows into its first step. */
const LOG_AXIS_RATIO = 20;
const LOG_AXIS_RANGE = 1e5;

/** Even steps across all but the extreme values, or the commonest categories. */
function gridOf(field: Field, rows: Int32Array): { grid: number[]; axis: Axis } {
  const title = variableTitle(field);
  if (field.categories)
    return { grid: commonest(categoryCounts(field, rows), GRID), axis: { title, scale: 'category' } };
  const sorted = sortedPresent(pick(field.values, thinned(rows, 20_000)));
  const axis: Axis = { title, scale: field.dateUnit ? 'date' : 'linear' };
  const distinct = [...new Set(sorted)];
  if (distinct.length <= GRID) return { grid: distinct, axis };
  const shares = Array.from({ length: GRID }, (_, step) => step / (GRID - 1));
  const [low, median, high] = [TAIL, 0.5, 1 - TAIL].map((p) => quantileOfSorted(sorted, p));
  if (field.dateUnit || low < 0 || high <= LOG_AXIS_RATIO * median)
    return { grid: shares.map((share) => low + (high - low) * share), axis };
  const least = Math.max(low, high / LOG_AXIS_RANGE);
  return { grid: shares.map((share) => least * (high / least) ** share), axis: { title, scale: 'log' } };
}

/** The mean prediction when one input is set to each value in turn, in every row. */
export function dependenceChart(study: Study, input: number): ChartBlock {
  const { inputs, rows, task } = study.frame;
  const field = inputs[input];
  const { grid, axis } = gridOf(field, rows);
  const background = thinned(rows, BACKGROUND_ROWS);
  const copies = joinIndices(grid.map(() => background));
  const predictions = predictWith(
    study,
    copies,
    new Map([[input, Float64Array.from(copies, (_, at) => grid[Math.floor(at / background.length)])]]),
  );
  // Probabilities share an axis, but targets have units of their own.
  const outputs = shownOutputs(study).slice(0, task === 'regression' ? 1 : undefined);
  const labels = field.labels ?? field.categories;
  return {
    type: 'chart',
    id: `dependence:${field.name}`,
    title: message('explain.dependenceOn', { name: titleOf(field) }),
    x: axis,
    y: { title: outputs.length > 1 ? message('findings.calibration.x') : outputs[0].name },
    series: outputs.map(({ column, name }) => ({
      mark: labels ? 'bars' : 'line',
      name: outputs.length > 1 ? name : undefined,
      x: labels ? grid.map((position) => labels[position]) : grid,
      y: grid.map((_, step) =>
        mean(columnOf(predictions, column).subarray(step * background.length, (step + 1) * background.length)),
      ),
    })),
    notes: [message('explain.dependenceNote')],
  };
}

/** The first target, or the class that varies most, over a grid of two numeric inputs, with the others typical. */
export function responseMap(study: Study, across: number, up: number): ChartBlock {
  const { inputs, rows, task } = study.frame;
  const [{ grid: x, axis: xAxis }, { grid: y, axis: yAxis }] = [across, up].map((input) => gridOf(inputs[input], rows));
  const cells = new Int32Array(x.length * y.length).fill(TYPICAL_CASE);
  const replaced = new Map([
    [across, Float64Array.from(cells, (_, at) => x[at % x.length])],
    [up, Float64Array.from(cells, (_, at) => y[Math.floor(at / x.length)])],
  ]);
  const predictions = predictWith(study, cells, replaced);
  const outputs = shownOutputs(study).slice(0, task === 'regression' ? 1 : undefined);
  const { column, name } =
    outputs[indexOfGreatest(outputs.map((output) => summarise(columnOf(predictions, output.column)).sd))];
  const heights = columnOf(predictions, column);
  return {
    type: 'chart',
    id: 'response-map',
    title: message('explain.responseOf', { name }),
    x: xAxis,
    y: yAxis,
    series: [
      {
        mark: 'contour',
        name,
        x,
        y,
        z: y.map((_, line) => [...heights.subarray(line * x.length, (line + 1) * x.length)]),
      },
    ],
    notes: inputs.length > 2 ? [message('explain.responseNote')] : [],
  };
}
