import type { Matrix } from '../algebra/matrix';
import { passes, type FlatTree } from './tree';

/** Trees whose outputs, each times `scale`, add to a model's. */
export interface AdditiveTrees {
  trees: FlatTree[];
  scale: number;
  /** By column: whose it is, and whether it holds categories. */
  players: number[];
  coded: boolean[];
  /** The rows to explain and those to explain them against, in the trees' own columns. */
  cases: Matrix;
  background: Matrix;
}

const [FREE, OF_CASE, OF_BACKGROUND] = [0, 1, 2];

/**
 * Lundberg's interventional algorithm. For a case and one background row, a leaf is reached by just those coalitions
 * that hold some players and lack some others, and such a game has a closed form. It adds to `values`, which has a
 * matrix of cases by players for each output.
 */
export function addTreeShapley(
  { trees, scale, players, coded, cases, background }: AdditiveTrees,
  values: Matrix[],
): void {
  const sides = new Uint8Array(values[0].columns);
  const path = new Int32Array(sides.length);
  const sums = values.map((matrix) => matrix.values);
  const isCoded = players.map((_, column) => coded[column] ?? false);
  let [row, other] = [0, 0];
  let { columns, thresholds, next, outputs } = trees[0];

  /** With a players held and b lacking, `weight` is a!·b!/(a + b)!. */
  function visit(from: number, held: number, lacking: number, weight: number): void {
    let node = from;
    for (let column; (column = columns[node]) >= 0;) {
      const own = passes(cases.values[column * cases.rows + row], thresholds[node], isCoded[column])
        ? node + 1
        : next[node];
      const theirs = passes(background.values[column * background.rows + other], thresholds[node], isCoded[column])
        ? node + 1
        : next[node];
      const player = players[column];
      if (own !== theirs && sides[player] === FREE) {
        const count = held + lacking + 1;
        path[count - 1] = player;
        sides[player] = OF_CASE;
        visit(own, held + 1, lacking, (weight * (held + 1)) / count);
        sides[player] = OF_BACKGROUND;
        visit(theirs, held, lacking + 1, (weight * (lacking + 1)) / count);
        sides[player] = FREE;
        return;
      }
      node = sides[player] === OF_BACKGROUND ? theirs : own;
    }
    for (let step = 0; step < held + lacking; step++) {
      const share = sides[path[step]] === OF_CASE ? weight / held : -weight / lacking;
      for (let output = 0, at = path[step] * cases.rows + row; output < sums.length; output++)
        sums[output][at] += share * outputs[next[node] + output];
    }
  }

  for ({ columns, thresholds, next, outputs } of trees)
    for (row = 0; row < cases.rows; row++)
      for (other = 0; other < background.rows; other++) visit(0, 0, 0, scale / background.rows);
}
