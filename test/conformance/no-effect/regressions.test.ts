import { createRandom, normal } from '@main/core/random';
import { runProcedure } from '@main/procedures/run-procedure';
import { UserError } from '@shared/errors';
import { silentContext } from '@shared/jobs/context';
import { numberColumn, tableOf } from '@shared/table/table';
import { describe, expect, test } from 'vitest';

// Each kind of table gives its keys, and a maker of columns that owe nothing to one another.

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const wander = (noise, length, persistence) => {
  let value = 0;
  return times(length, () => (value = persistence * value + noise()));
};

const rows = (count) => (noise) => ({ column: () => times(count, noise) });
const series = (length, make) => (noise) => ({
  year: times(length, (t) => 1920 + t),
  column: () => make(noise, length),
});
const panel = (sizes, make) => (noise) => ({
  unit: sizes.flatMap((size, unit) => times(size, () => unit)),
  year: sizes.flatMap((size) => times(size, (t) => 2000 + t)),
  column: () => sizes.flatMap((size) => make(noise, size, noise())),
});
const even = (units, periods) => times(units, () => periods);

const sticky = (noise, length, own) => wander(noise, length, 0.7).map((value) => own + 0.4 * value);
const growing = (noise, length, own) => times(length, (t) => own + 0.5 * t + 0.5 * noise());
const straight = (noise, length) => times(length, (t) => 0.4 * t + noise());
const walk = (noise, length) => wander(noise, length, 1);
const drifting = (noise, length) => walk(noise, length).map((value, t) => value + t);
const growth = (noise, length) => walk(noise, length).map((value, t) => Math.exp(0.08 * t + 0.03 * value));

const KINDS = {
  '12 rows': rows(12),
  '30 rows': rows(30),
  '100 rows': rows(100),
  '3 units that drift': panel(even(3, 20), drifting),
  '5 units': panel(even(5, 10), sticky),
  '10 units with their own trends': panel(even(10, 8), (noise, length, own) => times(length, (t) => own * t + noise())),
  '15 unequal units': panel(
    times(15, (unit) => (unit % 5 === 0 ? 20 : 3)),
    sticky,
  ),
  '20 units that grow together': panel(even(20, 6), growing),
  '50 units': panel(even(50, 4), sticky),
  '12 periods of drift': series(12, drifting),
  '20 periods of straight trend': series(20, straight),
  '20 periods of a random walk': series(20, walk),
  '30 periods of growth': series(30, growth),
  '50 persistent periods': series(50, (noise, length) => wander(noise, length, 0.8)),
  '100 periods of a random walk': series(100, walk),
};

function tableFrom(columns) {
  const { unit, year } = columns;
  const given = Object.entries(columns).filter(([, values]) => values);
  return {
    ...tableOf(given.map(([name, values]) => numberColumn(name, values))),
    structure: { unit: unit ? ['unit'] : [], time: year ? ['year'] : [], chosen: true },
  };
}

const inClasses = (y) => y.map((value) => Number(value >= y.toSorted((a, b) => a - b)[y.length >> 1]));

/** The shares of runs in which the model, and the first input, are called significant. */
async function claims(procedure, runs, columnsOf, more = {}) {
  const random = createRandom(11);
  const counts = { model: 0, term: 0 };
  for (let run = 0; run < runs; run++) {
    const columns = columnsOf(() => normal(random));
    const inputs = Object.keys(columns).filter((name) => !['unit', 'year', 'y'].includes(name));
    const options = { target: ['y'], inputs, validation: 'none', ...more };
    const { measures } = (await runProcedure({ procedure, table: tableFrom(columns), options }, silentContext)).result;
    counts.model += Number(measures.p < 0.05) / runs;
    counts.term += Number(measures['a.p'] < 0.05) / runs;
  }
  return counts;
}

const drawn =
  (kind, { effect = 0, classes = false } = {}) =>
  (noise) => {
    const { column, ...keys } = kind(noise);
    const [a, b, own] = times(3, column);
    const y = own.map((value, row) => value + effect * a[row]);
    return { ...keys, a, b, y: classes ? inClasses(y) : y };
  };

const RUNS = 80;
const QUICK_RUNS = 300;
const expectFew = ({ model, term }) => expect(Math.max(model, term)).toBeLessThan(0.105);

describe.each(Object.entries(KINDS))('%s', (_name, kind) => {
  test.each(['linear', 'logistic', 'discriminant'])('%s seldom claims an effect', async (procedure) => {
    expectFew(await claims(procedure, RUNS, drawn(kind, { classes: procedure !== 'linear' })));
  });

  test('ordinal regression seldom claims an effect', async () => {
    const graded = (noise) => {
      const columns = drawn(kind)(noise);
      const sorted = columns.y.toSorted((a, b) => a - b);
      return { ...columns, y: columns.y.map((value) => Math.floor((4 * sorted.indexOf(value)) / sorted.length)) };
    };
    expectFew(await claims('logistic', QUICK_RUNS, graded, { ordinal: true }));
  });

  test.each([
    ['blockwise', { first: ['b'], second: ['a'] }, 'blockwise.adds'],
    ['moderation', { inputs: ['a'], moderator: ['b'] }, 'moderation.found'],
    // The mediator does follow the predictor, which is the hardest case.
    ['mediation', { inputs: ['a'], mediators: ['m'], samples: 500 }, 'mediation.reading.found'],
  ])('%s seldom claims an effect, or else refuses', async (procedure, roles, claim) => {
    const random = createRandom(11);
    let count = 0;
    for (let run = 0; run < QUICK_RUNS; run++) {
      const columns = drawn(kind)(() => normal(random));
      const table = tableFrom({ ...columns, m: columns.a.map((value, row) => value + columns.b[row]) });
      const reading = await runProcedure(
        { procedure, table, options: { target: ['y'], ...roles } },
        silentContext,
      ).then(
        ({ result }) => result.reading,
        (error) => (error instanceof UserError ? [] : Promise.reject(error)),
      );
      count += Number(reading.some(({ key }) => key === claim));
    }
    expect(count / QUICK_RUNS).toBeLessThan(0.105);
  });

  test('a real effect is found', async () => {
    expect((await claims('linear', 20, drawn(kind, { effect: 3 }))).term).toBeGreaterThan(0.6);
  });
});

const smallNoisyGroup = times(60, (row) => Number(row < 12));
const noisierThere = (noise) => smallNoisyGroup.map((group) => (1 + 2 * group) * noise());

test.each([
  ['linear', 'a small group that varies more', (noise) => ({ a: smallNoisyGroup, y: noisierThere(noise) })],
  [
    'linear',
    'a spread that grows with the input',
    (noise) => {
      const a = times(50, () => Math.exp(0.7 * noise()));
      return { a, y: a.map((value) => value * noise()) };
    },
  ],
  [
    'discriminant',
    'a small class that varies more',
    (noise) => ({ a: noisierThere(noise), b: noisierThere(noise), y: smallNoisyGroup }),
  ],
  ...['linear', 'logistic', 'discriminant'].flatMap((procedure) =>
    [8, 40].map((count) => [
      procedure,
      `${count} inputs for 24 rows`,
      (noise) => ({
        ...Object.fromEntries(times(count, (input) => [input === 0 ? 'a' : `x${input}`, times(24, noise)])),
        y: procedure === 'linear' ? times(24, noise) : inClasses(times(24, noise)),
      }),
    ]),
  ),
])('%s seldom claims an effect with %s', async (procedure, _name, columnsOf) => {
  expectFew(await claims(procedure, 2 * RUNS, columnsOf));
});
