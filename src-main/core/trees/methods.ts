import { pick } from '@shared/arrays/indices';
import { columnOf } from '../algebra/matrix';
import { xLogX, type Grower, type Growth, type Split } from './grower';
import type { Test, TreeNode } from './tree';

/** Inputs that part a small node alike gain the same, and rounding must not choose between them. */
const TIE = 1e-6;

export type Limits = Omit<Growth, 'choose'>;

/** The columns that stand for one input: one of numbers, or the indicators of its categories. */
export type Attribute = number[];

const ID3_BANDS = 3;

/** Binary cuts by Gini's impurity or squared error. */
export function cart(grower: Grower, limits: Limits): Growth {
  return {
    ...limits,
    choose(rows, node) {
      let best: Split | undefined;
      for (let column = 0; column < grower.x.columns; column++) {
        const cut = grower.bestCut(rows, node, column, limits.smallestLeaf);
        if (cut && (!best || cut.gain > best.gain + TIE * Math.abs(best.gain))) best = cut;
      }
      return best?.tests ?? [];
    },
  };
}

const information = ({ weight, totals }: TreeNode): number =>
  totals.reduce((bits, total) => bits - xLogX(total), xLogX(weight));

/** The split's information gain and its own entropy, in bits times weight. Tests that get no rows are dropped. */
function measured(
  grower: Grower,
  rows: Int32Array,
  node: TreeNode,
  tests: Test[],
  smallestLeaf: number,
): (Split & { entropy: number })[] {
  const parts = grower.divide(rows, tests).map((part) => grower.leafOf(part));
  const filled = parts.filter(({ count }) => count > 0);
  if (filled.filter(({ count }) => count >= smallestLeaf).length < 2) return [];
  return [
    {
      tests: tests.filter((_, index) => parts[index].count > 0).slice(0, filled.length - 1),
      gain: filled.reduce((gain, part) => gain - information(part), information(node)),
      entropy: information({ ...node, totals: filled.map(({ weight }) => weight) }),
    },
  ];
}

/** Cuts between the values at each `bands`-th of the rows, or between all values if they are that few; highest first. */
function bandTests(grower: Grower, rows: Int32Array, column: number, bands: number): Test[] {
  const sorted = pick(columnOf(grower.x, column), rows).sort();
  const distinct = [...new Set(sorted)];
  const tops =
    distinct.length <= bands
      ? distinct
      : Array.from({ length: bands - 1 }, (_, i) => sorted[Math.ceil(((i + 1) * rows.length) / bands) - 1]);
  const places = new Set(tops.map((top) => Math.min(distinct.indexOf(top), distinct.length - 2)));
  return [...places]
    .filter((place) => place >= 0)
    .map((place) => ({ column, threshold: (distinct[place] + distinct[place + 1]) / 2 }))
    .reverse();
}

/**
 * One branch per category. ID3 takes the greatest gain, with numbers in three bands fixed at the start. C4.5 cuts a
 * number where it gains most, and takes the best gain ratio among the splits of at least average gain.
 */
export function quinlan(
  grower: Grower,
  all: Int32Array,
  attributes: Attribute[],
  method: 'id3' | 'c45',
  limits: Limits,
): Growth {
  const { smallestLeaf } = limits;
  const fixed = attributes.map((columns) =>
    method === 'id3' || columns.length > 1
      ? columns.flatMap((column) => bandTests(grower, all, column, ID3_BANDS))
      : undefined,
  );
  return {
    ...limits,
    choose(rows, node) {
      const splits = attributes
        .map(([column], index) => fixed[index] ?? grower.bestCut(rows, node, column, smallestLeaf, true)?.tests ?? [])
        .flatMap((tests) => measured(grower, rows, node, tests, smallestLeaf));
      if (splits.length === 0) return [];
      const average = splits.reduce((sum, { gain }) => sum + gain / splits.length, 0);
      const merit = ({ gain, entropy }: (typeof splits)[number]): number =>
        method === 'id3' ? gain : gain >= average - 1e-9 ? gain / entropy : -1;
      return splits.reduce((best, split) => (merit(split) > merit(best) ? split : best)).tests;
    },
  };
}
