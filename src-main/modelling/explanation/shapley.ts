// Shapley values of a model's inputs. A coalition's worth is the mean prediction when the other inputs are taken from background rows.
import { columnOf, fromColumns, pickColumns, zeros, type Matrix } from '@main/core/algebra/matrix';
import { createRandom, shuffleInPlace, type Random } from '@main/core/random';
import { columnsRead, isCoded, readColumns } from '@main/core/trees/readings';
import { addTreeShapley, type AdditiveTrees } from '@main/core/trees/shapley';
import { indices, thinned } from '@shared/arrays/indices';
import { mean } from '@shared/arrays/numbers';
import type { Monitor } from '@shared/jobs/context';
import { message } from '@shared/locales/text';
import type { Field } from '../field';
import type { Model, Predictor } from '../model';
import { predictEncoded } from '../predict-rows';
import { kindOf } from '../predictors';
import { boostedScores } from '../predictors/boosted';
import { featuresOf, project } from '../preprocessing/encode';

const CASES = { fewest: 30, most: 200 };
const BACKGROUND = { fewest: 10, most: 50 };
/** In multiplications: about two seconds are spent, and more than about a minute is refused. */
const WORK = { usual: 1e10, most: 3e11, perFeature: 50 };
/** Up to this many inputs, trying every coalition is worth fewer cases. */
const ALWAYS_EXACT = 7;
const MOST_ORDERS = 4;
/** Following a case and a background row through trees costs about this many predictions. */
const TREE_WALKS = 10;
const MOST_CELLS = 1 << 22;

export interface Shapley {
  /** `trees` and `coalitions` are exact, and `orders` averages over random orders of the inputs and their reverses. */
  method: 'trees' | 'coalitions' | 'orders';
  ordersPerCase: number;
  rows: Int32Array;
  backgroundCount: number;
  /** Boosted classifiers are explained by their scores, which add up, and not by their probabilities. */
  isLogOdds: boolean;
  /** By output: the background's mean, and the values of the rows by input, which add to it to give `predictions`. */
  base: number[];
  values: Matrix[];
  predictions: Matrix;
}

type Sides = Pick<AdditiveTrees, 'cases' | 'background'>;

/** The predictor as sums of trees, if it is one. `owners` are the inputs behind its columns. */
function additiveTrees(predictor: Predictor, owners: number[], sides: Sides, scale = 1): AdditiveTrees[] | undefined {
  const through = (read: (x: Matrix) => Matrix): Sides => ({
    cases: read(sides.cases),
    background: read(sides.background),
  });
  if (predictor.kind === 'trees')
    return [{ ...sides, trees: predictor.trees, scale: scale / predictor.trees.length, players: owners, coded: [] }];
  if (predictor.kind === 'boosted') {
    const { trees, readings } = predictor;
    const players = readings.map((reading) => owners[columnsRead(reading)[0]]);
    return [{ ...through((x) => readColumns(readings, x)), trees, scale, players, coded: readings.map(isCoded) }];
  }
  if (predictor.kind !== 'ensemble' || predictor.fusion !== 'mean') return undefined;
  const parts = predictor.members.map(({ predictor: own, share, columns = [...owners.keys()] }) => {
    const taken = through((x) => pickColumns(x, columns));
    const isSum = own.kind !== 'boosted' || !own.classifies;
    return isSum
      ? additiveTrees(
          own,
          columns.map((column) => owners[column]),
          taken,
          scale * share,
        )
      : undefined;
  });
  return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
}

/** For one case: each coalition's mean prediction. `isHeld(coalition, backgroundRow, input)` says whose value an input takes. */
function worths(
  model: Model,
  { cases, background }: Sides,
  row: number,
  count: number,
  isHeld: (coalition: number, other: number, input: number) => boolean,
): Matrix {
  const mixed = zeros(count * background.rows, cases.columns);
  model.features.forEach(({ input }, column) => {
    const own = cases.values[column * cases.rows + row];
    for (let other = 0, at = column * mixed.rows; other < background.rows; other++) {
      const theirs = background.values[column * background.rows + other];
      for (let coalition = 0; coalition < count; coalition++)
        mixed.values[at++] = isHeld(coalition, other, input) ? own : theirs;
    }
  });
  return predictEncoded(model, project(mixed, model.projection));
}

/** Adds one case's values from every coalition of the players, by Shapley's formula. */
function addByCoalitions(model: Model, sides: Sides, row: number, players: number[], values: Matrix[]): void {
  const count = 2 ** players.length;
  const bits = model.inputs.map((_, input) => 1 << players.indexOf(input));
  const answers = worths(model, sides, row, count, (coalition, _, input) => (coalition & bits[input]) !== 0);
  const weights = [1 / players.length / sides.background.rows];
  for (let size = 1; size < players.length; size++) weights.push((weights[size - 1] * size) / (players.length - size));
  for (let coalition = 0; coalition < count; coalition++) {
    const outside = players.filter((player) => (coalition & bits[player]) === 0);
    const weight = weights[players.length - outside.length];
    values.forEach((matrix, output) => {
      for (const player of outside) {
        for (let at = output * answers.rows + coalition; at < (output + 1) * answers.rows; at += count)
          matrix.values[player * matrix.rows + row] +=
            weight * (answers.values[at + bits[player]] - answers.values[at]);
      }
    });
  }
}

/** Adds `share` of one case's values from a random order of the players for each background row, and its reverse. */
function addByOrders(
  model: Model,
  sides: Sides,
  row: number,
  players: number[],
  values: Matrix[],
  share: number,
  random: Random,
): void {
  const { length } = players;
  const orders = Array.from({ length: sides.background.rows }, () => shuffleInPlace([...players], random));
  const ranks = orders.map((order) => {
    const own = new Int32Array(model.inputs.length);
    order.forEach((player, rank) => (own[player] = rank));
    return own;
  });
  // The players join one by one, and then leave in the same order.
  const answers = worths(model, sides, row, 2 * length, (step, other, input) =>
    step <= length ? ranks[other][input] < step : ranks[other][input] >= step - length,
  );
  values.forEach((matrix, output) =>
    orders.forEach((order, other) => {
      const at = (step: number): number =>
        answers.values[output * answers.rows + 2 * length * other + (step % (2 * length))];
      order.forEach((player, rank) => {
        const gain = at(rank + 1) - at(rank) + at(length + rank) - at(length + rank + 1);
        matrix.values[player * matrix.rows + row] += (share * gain) / (2 * orders.length);
      });
    }),
  );
}

/** As many cases and background rows as the work allows, if each pair of them costs this much. */
function sizesFor(pairWork: number, rowCount: number): { cases: number; background: number } {
  const within = ({ fewest, most }: typeof CASES, wanted: number): number =>
    Math.min(rowCount, most, Math.max(fewest, Math.floor(wanted)));
  const background = within(BACKGROUND, Math.sqrt(WORK.usual / pairWork / 4));
  return { background, cases: within(CASES, WORK.usual / pairWork / background) };
}

/** Explains an even sample of the rows, and the `wanted` one, against another. Nothing if it would take too long, or is stopped. */
export function shapleyValues(
  model: Model,
  fields: Field[],
  { rows: all, wanted, seed }: { rows: Int32Array; wanted?: number; seed: number },
  monitor: Monitor,
): Shapley | undefined {
  const { predictor, features } = model;
  const { size, work = size } = kindOf(predictor);
  const owners = features.map(({ input }) => input);
  const players = [...new Set(owners)];
  const sidesOf = (cases: Int32Array, background: Int32Array): Sides => ({
    cases: featuresOf(model, fields, cases),
    background: featuresOf(model, fields, background),
  });
  const isStraight =
    !model.projection && (model.task !== 'regression' || model.targets.every(({ transform }) => transform === 'none'));
  const isTrees = isStraight && additiveTrees(predictor, owners, sidesOf(indices(0), indices(0))) !== undefined;
  const rowWork = work(predictor) + WORK.perFeature * features.length;
  const fewest = players.length <= ALWAYS_EXACT ? 2 ** players.length : 2 * players.length;
  const pairWork = rowWork * (isTrees ? TREE_WALKS : fewest);
  const sizes = sizesFor(pairWork, all.length);
  if (!isTrees)
    sizes.background = Math.min(
      sizes.background,
      Math.max(BACKGROUND.fewest, Math.floor(MOST_CELLS / fewest / features.length)),
    );
  const pairs = sizes.cases * sizes.background;
  if (pairs * pairWork > WORK.most) return undefined;
  const affordable = Math.max(fewest, WORK.usual / rowWork / pairs);
  const method = isTrees ? 'trees' : 2 ** players.length <= affordable ? 'coalitions' : 'orders';
  const repeats = Math.min(MOST_ORDERS, Math.floor(affordable / (2 * players.length)));

  const random = createRandom(seed);
  const rows = Int32Array.from(
    new Set([...thinned(all, sizes.cases), ...(wanted === undefined ? [] : [wanted])]),
  ).sort();
  const sides = sidesOf(rows, shuffleInPlace(all.slice(), random).subarray(0, sizes.background));
  const isLogOdds = isTrees && predictor.kind === 'boosted' && predictor.classifies;
  const answer = (x: Matrix): Matrix =>
    isLogOdds ? boostedScores(predictor, x) : predictEncoded(model, project(x, model.projection));
  const [predictions, usual] = [sides.cases, sides.background].map(answer);
  const values = Array.from({ length: predictions.columns }, () => zeros(rows.length, model.inputs.length));
  if (isTrees) {
    for (const part of additiveTrees(predictor, owners, sides)!) addTreeShapley(part, values);
    if (model.task === 'regression')
      values.forEach((own, target) =>
        own.values.forEach((value, at) => (own.values[at] = value * model.targets[target].scale)),
      );
  }
  for (let row = 0; !isTrees && row < rows.length; row++) {
    if (monitor.shouldStop()) return undefined;
    monitor.stage(message('stage.explaining'), row / rows.length);
    if (method === 'coalitions') addByCoalitions(model, sides, row, players, values);
    else
      for (let repeat = 0; repeat < repeats; repeat++)
        addByOrders(model, sides, row, players, values, 1 / repeats, random);
  }
  const base = values.map((_, output) => mean(columnOf(usual, output)));
  const counts = { backgroundCount: usual.rows, ordersPerCase: 2 * repeats * usual.rows };
  const shapley: Shapley = { method, ...counts, rows, isLogOdds, base, values, predictions };
  if (!isLogOdds || values.length > 1) return shapley;
  // Of two classes, the second's log-odds are minus the first's.
  const negated = (matrix: Matrix): Matrix => ({ ...matrix, values: matrix.values.map((value) => -value) });
  return {
    ...shapley,
    base: [base[0], -base[0]],
    values: [values[0], negated(values[0])],
    predictions: fromColumns([predictions.values, negated(predictions).values]),
  };
}
