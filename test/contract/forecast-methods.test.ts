import { fewestFor, forecastMethods } from '@main/procedures/forecasting/forecast/methods/registry';
import { forecastTask } from '@main/procedures/forecasting/forecast/task';
import { sequence } from '@shared/arrays/numbers';
import { silentContext } from '@shared/jobs/context';
import { outlineOfTable } from '@shared/procedures/declaration';
import { forecast } from '@shared/procedures/forecasting/forecast/declaration';
import { resolveOptions } from '@shared/procedures/resolve-options';
import { numberColumn, tableOf } from '@shared/table/table';
import { describe, expect, onTestFinished, test } from 'vitest';

const HORIZON = 3;
const values = sequence(24, (t) => 40 + t + 3 * Math.sin(t * t));
const outline = outlineOfTable(tableOf([numberColumn('y', values), numberColumn('x', values)]));
const optionsFor = (method) =>
  resolveOptions(
    forecast,
    { target: ['y'], method, horizon: HORIZON, learner: 'linear', inputs: method === 'gm1n' ? ['x'] : [] },
    outline,
  );
const driverOf = (length) => sequence(length + HORIZON, (t) => 20 + t + Math.cos(t));
const run = (method, series = values, more = method === 'gm1n' ? { drivers: [driverOf(series.length)] } : {}) =>
  forecastTask.run(optionsFor(method), { columns: [series], period: 1, ...more }, silentContext);

describe.each(Object.keys(forecastMethods))('%s', (method) => {
  test('gives a point for each step, inside nested intervals', () => {
    const [{ lower95, lower80, points, upper80, upper95 }] = run(method);
    expect(points).toHaveLength(HORIZON);
    points.forEach((point, step) => {
      const order = [lower95[step], lower80[step], point, upper80[step], upper95[step]];
      expect(order).toEqual([...new Set(order)].sort((a, b) => a - b));
    });
  });

  test('is backtested on what it would have forecast at the time', () => {
    const { origin, misses } = run(method)[0].trials[0].at(-3);
    const [{ points }] = run(method, values.slice(0, origin));
    expect(misses).toEqual(points.map((point, step) => values[origin + step] - point));
  });

  test('takes its shortest history, and refuses a shorter one', () => {
    const fewest = fewestFor([method], optionsFor(method), 1);
    expect(run(method, values.slice(0, fewest))[0].points.every(Number.isFinite)).toBe(true);
    expect(run(method, values.slice(0, fewest - 1)).problem.key).toBe('forecast.tooShort');
  });
});

function replaceTheta(changes) {
  const { theta } = forecastMethods;
  forecastMethods.theta = { ...theta, ...changes };
  onTestFinished(() => void (forecastMethods.theta = theta));
}

test('a method may bring its own intervals, which stop at zero like any others', () => {
  const at = (limit) => new Float64Array(HORIZON).fill(limit);
  replaceTheta({ intervals: () => ({ lower95: at(-5), lower80: at(1), upper80: at(98), upper95: at(99) }) });
  expect(run('theta')[0]).toMatchObject({ lower95: at(0), lower80: at(1), upper80: at(98), upper95: at(99) });
});

test.each([true, false])(
  'a method with takesDrivers %s sees drivers to the end of its horizon, or none',
  (takesDrivers) => {
    const driver = sequence(values.length + HORIZON, (t) => 100 + t);
    replaceTheta({
      takesDrivers,
      forecast: (history, { drivers: [own] }) => ({
        points: own?.slice(-HORIZON) ?? new Float64Array(HORIZON),
        fitted: history,
      }),
    });
    const [{ points, trials }] = run('theta', values, { drivers: [driver] });
    const [{ origin, misses }] = trials[0];
    expect(points[0]).toBe(takesDrivers ? driver[values.length] : 0);
    expect(misses[0]).toBe(values[origin] - (takesDrivers ? driver[origin] : 0));
  },
);
