import { columnOf, joinIndices, pick, thinned } from '@main/core/algebra/matrix';
import { mean, quantileOfSorted, sortedPresent } from '@main/core/statistics/summary';
import { message } from '@shared/locales/text';
import type { Axis, ChartBlock } from '@shared/output/chart';
import { variableTitle } from '@shared/table/variable';
import { categoryCounts, type Field } from '../field';
import type { Study } from '../study';
import { predictWith, shownOutputs, TYPICAL_CASE } from './scenarios';

const GRID = 25;
const BACKGROUND_ROWS = 200;
const TAIL = 0.01;

/** Even steps across all but the extreme values, or the commonest categories. */
function gridOf(field: Field, rows: Int32Array): number[] {
  if (field.categories) {
    const counts = categoryCounts(field, rows);
    return [...counts.keys()]
      .filter((position) => counts[position] > 0)
      .sort((a, b) => counts[b] - counts[a])
      .slice(0, GRID)
      .sort((a, b) => a - b);
  }
  const sorted = sortedPresent(pick(field.values, thinned(rows, 20_000)));
  const distinct = [...new Set(sorted)];
  if (distinct.length <= GRID) return distinct;
  const [low, high] = [TAIL, 1 - TAIL].map((p) => quantileOfSorted(sorted, p));
  return Array.from({ length: GRID }, (_, step) => low + ((high - low) * step) / (GRID - 1));
}

function axisOf(field: Field): Axis {
  return { title: variableTitle(field), scale: field.categories ? 'category' : field.dateUnit ? 'date' : 'linear' };
}

/** The mean prediction when one input is set to each value in turn, in every row. */
export function dependenceChart(study: Study, input: number): ChartBlock {
  const { inputs, rows, task } = study.dataset;
  const field = inputs[input];
  const grid = gridOf(field, rows);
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
    title: message('explain.dependenceOn', { name: field.label || field.name }),
    x: axisOf(field),
    y: { title: outputs.length > 1 ? message('findings.calibration.x') : outputs[0].name },
    series: outputs.map(({ column, name }) => ({
      mark: labels ? 'bars' : 'line',
      name,
      x: labels ? grid.map((position) => labels[position]) : grid,
      y: grid.map((_, step) =>
        mean(columnOf(predictions, column).subarray(step * background.length, (step + 1) * background.length)),
      ),
    })),
    notes: [message('explain.dependenceNote')],
  };
}

/** The first output over a grid of two numeric inputs, with the others typical. */
export function responseMap(study: Study, across: number, up: number): ChartBlock {
  const { inputs, rows } = study.dataset;
  const [x, y] = [across, up].map((input) => gridOf(inputs[input], rows));
  const cells = new Int32Array(x.length * y.length).fill(TYPICAL_CASE);
  const replaced = new Map([
    [across, Float64Array.from(cells, (_, at) => x[at % x.length])],
    [up, Float64Array.from(cells, (_, at) => y[Math.floor(at / x.length)])],
  ]);
  const [{ column, name }] = shownOutputs(study);
  const heights = columnOf(predictWith(study, cells, replaced), column);
  return {
    type: 'chart',
    id: 'response-map',
    title: message('explain.responseOf', { name }),
    x: axisOf(inputs[across]),
    y: axisOf(inputs[up]),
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
