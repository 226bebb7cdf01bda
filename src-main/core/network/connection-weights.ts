import type { Network } from './architecture';

function product(left: number[][], right: number[][]): number[][] {
  return left.map((row) =>
    right[0].map((_, column) => row.reduce((sum, value, inner) => sum + value * right[inner][column], 0)),
  );
}

/** For each output and input, the sum over all paths of the product of the weights, each layer mapped by `form`. */
function throughPaths(
  { layers, direct }: Network,
  form: (weights: number[][], isLast: boolean) => number[][],
): number[][] {
  const paths = layers.map(({ weights }, index) => form(weights, index === layers.length - 1)).reduceRight(product);
  return direct
    ? form(direct, true).map((row, output) => row.map((value, input) => value + paths[output][input]))
    : paths;
}

function absoluteShares(rows: number[][]): number[][] {
  return rows.map((row) => {
    const total = row.reduce((sum, value) => sum + Math.abs(value), 0);
    return row.map((value) => Math.abs(value) / (total || 1));
  });
}

/** Olden and Jackson's signed connection weights, by output and input. */
export function oldenWeights(network: Network): number[][] {
  return throughPaths(network, (weights) => weights);
}

/** Garson's shares, by output and input: each unit's outgoing weight is divided among its sources by their sizes. */
export function garsonShares(network: Network): number[][] {
  return absoluteShares(
    throughPaths(network, (weights, isLast) =>
      isLast ? weights.map((row) => row.map(Math.abs)) : absoluteShares(weights),
    ),
  );
}
