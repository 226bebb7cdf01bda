// Indirect effects: the products of coefficients along each route from the predictor to the outcome.
import { standardOf } from '@main/core/algebra/design';
import { Elimination, productsOf } from '@main/core/algebra/elimination';
import { createRandom } from '@main/core/random';
import { absorb } from '@main/core/statistics/absorb';
import { resampleProducts } from '@main/core/statistics/bootstrap-products';
import { quantileOfSorted, summarise } from '@main/core/statistics/summary';
import { sum } from '@shared/arrays/numbers';
import type { EquationSample } from '../equations';

/** In a resample, a column with less than this share of its own is a copy of the others. */
const REDUNDANT = 1e-9;

/** Variables are numbered from the predictor, 0, through the mediators to the outcome. */
export type Route = number[];

export function routesThrough(mediators: number, isChain: boolean): Route[] {
  const each = Array.from({ length: mediators }, (_, at) => at + 1);
  const subsets = isChain
    ? each.reduce<number[][]>((known, own) => [...known, [own], ...known.map((earlier) => [...earlier, own])], [])
    : each.map((own) => [own]);
  return subsets.toSorted((a, b) => a.length - b.length).map((through) => [0, ...through, mediators + 1]);
}

export const linksOf = (route: Route): [from: number, to: number][] => route.slice(1).map((to, at) => [route[at], to]);

export const productAlong = (route: Route, slopeOf: (from: number, to: number) => number): number =>
  linksOf(route).reduce((product, link) => product * slopeOf(...link), 1);

export type Interval = Record<'se' | 'lower95' | 'upper95', number>;

/** Percentile intervals for each route and then for their sum, and the number of resamples that could be fitted. */
export function bootstrapRoutes(
  { weights, clusters, absorbed }: EquationSample,
  held: Float64Array[],
  variables: Float64Array[],
  routes: Route[],
  { chain, samples, seed }: { chain: boolean; samples: number; seed: number },
): { intervals: Interval[]; count: number } {
  const net = [...held, ...variables].map((values) => absorb(values, absorbed, weights));
  const { centres, scales } = standardOf(net, weights);
  const columns = [
    net[0].map(() => 1),
    ...net.map((values, at) => values.map((value) => (value - centres[at]) / scales[at])),
  ];
  const first = held.length + 1;
  const outcome = variables.length - 1;
  const draws = [...routes, []].map((): number[] => []);
  resampleProducts(columns, { weights, clusters }, samples, createRandom(seed), (products) => {
    const factor = new Elimination(productsOf(products));
    const enters = (column: number): boolean => {
      const isNew = factor.tolerance(column) > REDUNDANT && products[column][column] > REDUNDANT;
      if (isNew) factor.add(column);
      return isNew;
    };
    for (let column = 0; column < first; column++) enters(column);
    const skipped = factor.members.length;
    const slopes: number[][] = [];
    for (let to = 1, entered = 0; to <= outcome; to++) {
      for (; entered < (chain || to === outcome ? to : 1); entered++) if (!enters(first + entered)) return;
      slopes[to] = factor.regress(first + to);
    }
    const effects = routes.map(
      (route) => (productAlong(route, (from, to) => slopes[to][skipped + from]) * scales.at(-1)!) / scales[held.length],
    );
    [...effects, sum(effects)].forEach((effect, at) => draws[at].push(effect));
  });
  const intervals = draws.map((own) => {
    const sorted = Float64Array.from(own).sort();
    return {
      se: summarise(sorted).sd,
      lower95: quantileOfSorted(sorted, 0.025),
      upper95: quantileOfSorted(sorted, 0.975),
    };
  });
  return { intervals, count: draws[0].length };
}
