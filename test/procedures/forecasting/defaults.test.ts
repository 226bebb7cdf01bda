import { createRandom, normal, shuffleInPlace } from '@main/core/random';
import { indices } from '@shared/arrays/indices';
import { takeRows } from '@shared/table/rows';
import { expect, test } from 'vitest';
import { analyse, near, tableWith } from '../support';

const series = (count, valueAt) => tableWith({ y: Array.from({ length: count }, (_, t) => valueAt(t)) });
const forecast = (table, options) => analyse('forecast', table, { target: ['y'], ...options });

test.each([1.2, 0.6])('GM(1,1) continues a steady ratio of %d, alone or combined', async (ratio) => {
  const table = series(14, (t) => 50 * ratio ** t);
  // The textbook's model of an exact geometric series has this development coefficient.
  const a = (2 * (1 - ratio)) / (1 + ratio);
  const { measures } = await forecast(table, { method: 'gm11' });
  expect([measures.a, measures.shift, measures.forecast2 / measures.forecast1]).toEqual(near([a, 0, Math.exp(-a)]));
  const combined = await forecast(table, { method: 'combination', members: ['gm11', 'naive'], weights: [1, 0] });
  expect(combined.measures.forecast5).toEqual(near(measures.forecast5));
});

test('a grey model with a large relative error fails, whatever C and P say', async () => {
  const { measures } = await forecast(
    series(20, (t) => 100 * 1.16 ** t),
    { method: 'gm11', shift: true },
  );
  expect([measures.C < 0.35, measures.P, measures.meanRelativeError > 0.2, measures.grade]).toEqual([true, 1, true, 4]);
});

test('typed weights count alone, but not beside another weighting', async () => {
  const table = tableWith({ y: [1, 2, 3, 4, 5, 6], z: [9, 1, 4, 4, 2, 1] });
  const combined = { method: 'combination', members: ['naive', 'drift'], weights: [3, 1] };
  expect((await forecast(table, combined)).measures.forecast1).toEqual(near(6.25));
  const equal = await forecast(table, { ...combined, weighting: 'equal' });
  expect([equal.measures.forecast1, equal.options.weights]).toEqual([near(6.5), null]);
  const weightOf = async (options) =>
    (await analyse('composite', table, { variables: ['y', 'z'], weights: [3, 1], ...options })).measures['y.weight'];
  expect([await weightOf({}), await weightOf({ weighting: 'equal' })]).toEqual([0.75, 0.5]);
});

const TIMES = {
  years: (t) => ({ year: 1980 + t }),
  'a year and a month': (t) => ({ 年: 2019 + Math.floor(t / 12), 月: 1 + (t % 12) }),
  'packed months': (t) => ({ 年月: 201901 + 100 * Math.floor(t / 12) + (t % 12) }),
};

/** Newest first, and one region lacks a period. */
function panel(timeAt) {
  const random = createRandom(4);
  const rows = ['East', 'North', 'West'].flatMap((region) =>
    Array.from({ length: 40 }, (_, t) => ({
      region,
      ...timeAt(t),
      y: t < 3 ? -90 : 10 + t + normal(random),
      x: normal(random),
    })),
  );
  const kept = rows.toSpliced(50, 1).toReversed();
  return tableWith(Object.fromEntries(Object.keys(kept[0]).map((name) => [name, kept.map((row) => row[name])])));
}

test.each(Object.keys(TIMES))('by %s, the order of the rows changes no result', async (time) => {
  const table = panel(TIMES[time]);
  const shuffled = takeRows(table, shuffleInPlace(indices(table.rowCount), createRandom(1)));
  // Regions are listed as they first appear.
  const rounded = ({ verdict, table: made, block }) => [
    verdict,
    ...(made
      ? Array.from({ length: made.rowCount }, (_, row) => made.columns.map(({ values }) => values[row]))
      : block('index').rows
    )
      .map((cells) => cells.map((cell) => (typeof cell === 'number' ? cell.toFixed(6) : cell)).join())
      .sort(),
  ];
  for (const [procedure, options] of Object.entries({
    forecast: { target: ['y'], method: 'theta' },
    response: { target: ['y'], learner: 'linear', lags: 1 },
    composite: { variables: ['x', 'y'] },
    appraise: { flow: ['y'] },
  })) {
    const [first, second] = await Promise.all([table, shuffled].map((own) => analyse(procedure, own, options)));
    expect([first.options.by, first.options.time]).toEqual([['region'], Object.keys(TIMES[time](0))]);
    expect(rounded(second)).toEqual(rounded(first));
  }
});

test('months are discounted as twelfths of a year', async () => {
  const table = tableWith({ 年月: [202311, 202312, 202401, 202402], flow: [-100, 0, 0, 110] });
  const { measures } = await analyse('appraise', table, { flow: ['flow'], time: ['年月'] });
  expect(measures.npv).toEqual(near(110 / 1.1 ** 0.25 - 100));
});

test.each([
  [[500, -200, -200, -200], NaN, 'no payback period'],
  [[500, -300, -300, -300], NaN, 'was a cost'],
  [[-100, 150, -80], NaN, 'for a time'],
  [[-100, 20, 20], NaN, 'was not recovered'],
  [[50, -150, 200], 1.5, 'payback period was'],
  [[-100, 150, -100, 100], 2.5, 'payback period was'],
])('the flows %j pay back after %d', async (flow, payback, words) => {
  const { measures, readingText } = await analyse('appraise', tableWith({ flow }), { flow: ['flow'], rate: 0 });
  expect(measures.payback).toBe(payback);
  expect(readingText).toContain(words);
});
