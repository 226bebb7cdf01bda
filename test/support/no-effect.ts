// Seeded tables in which y owes nothing to a, b and c, unless `effect` says how much it owes to a.
import { createRandom, normal } from '@main/core/random';
import { numberColumn, tableOf, textColumn } from '@shared/table/table';

const NAMES = ['a', 'b', 'c', 'y'];
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

function wandering(random, length, persistence) {
  let value = persistence < 1 ? normal(random) : 0;
  return times(length, () => (value = persistence * value + normal(random)));
}

function tableWith(keys, series, effect) {
  const values = NAMES.map(series);
  values[3] = values[3].map((y, row) => y + effect * values[0][row]);
  return tableOf([...keys, ...NAMES.map((name, column) => numberColumn(name, values[column]))]);
}

const rows =
  (count, make) =>
  (seed, effect = 0) => {
    const random = createRandom(seed);
    const spreads = times(count, () => Math.exp(normal(random)));
    return tableWith([], () => times(count, (row) => make(random, spreads[row])), effect);
  };

const series =
  (length, make) =>
  (seed, effect = 0) => {
    const random = createRandom(seed);
    return tableWith(
      [
        numberColumn(
          'year',
          times(length, (t) => 1950 + t),
        ),
      ],
      () => make(random, length),
      effect,
    );
  };

const panel =
  (units, periods, make) =>
  (seed, effect = 0) => {
    const random = createRandom(seed);
    const keys = [
      textColumn(
        'region',
        times(units * periods, (row) => `R${Math.floor(row / periods)}`),
      ),
      numberColumn(
        'year',
        times(units * periods, (row) => 2000 + (row % periods)),
      ),
    ];
    return tableWith(keys, () => times(units, () => make(random, periods)).flat(), effect);
  };

const around = (level, random, length) => wandering(random, length, 0.7).map((value, t) => level(t) + 0.3 * value);

export const NO_EFFECT = {
  'independent rows': rows(60, normal),
  'unequal variances': rows(60, (random, spread) => spread * normal(random)),
  'a panel': panel(20, 6, (random, length) => {
    const own = 2 * normal(random);
    return around(() => own, random, length);
  }),
  'a panel that grows': panel(20, 6, (random, length) => {
    const own = normal(random);
    return around((t) => own + t, random, length);
  }),
  'a panel of three': panel(3, 20, (random, length) => wandering(random, length, 1).map((value, t) => value + t / 2)),
  'straight trends': series(40, (random, length) => times(length, (t) => t / 2 + normal(random))),
  'random walks': series(40, (random, length) => wandering(random, length, 1)),
  'drifting walks': series(25, (random, length) => wandering(random, length, 1).map((value, t) => value + t)),
  'steady growth': series(30, (random, length) =>
    wandering(random, length, 1).map((value, t) => 100 * Math.exp(0.1 * t + 0.02 * value)),
  ),
};

/** Two classes, and 200 inputs that have nothing to do with them. */
export function wideNoise(seed) {
  const random = createRandom(seed);
  const inputs = times(200, (input) =>
    numberColumn(
      `x${input}`,
      times(50, () => normal(random)),
    ),
  );
  return tableOf([
    textColumn(
      'y',
      times(50, (row) => (row % 2 ? 'yes' : 'no')),
    ),
    ...inputs,
  ]);
}

/** y above or below its median. */
export function asClasses(table) {
  const { values } = table.columns.at(-1);
  const median = values.toSorted()[values.length >> 1];
  return tableOf(
    table.columns.with(
      -1,
      textColumn(
        'y',
        Array.from(values, (y) => (y >= median ? 'yes' : 'no')),
      ),
    ),
  );
}
