import { indices } from '@shared/arrays/indices';
import { dot, mean, sequence, sum } from '@shared/arrays/numbers';
import { below, shuffleInPlace, type Random } from '../random';
import { normalTwoSided } from './distributions';

/** Statistics that differ by less than this are tied. */
const TIE = 1e-10;

/** A region's neighbours, with weights that sum to 1. It has at least one, and is not its own. */
export interface Links {
  to: Int32Array;
  weights: Float64Array;
}

export type Moran = Record<'i' | 'expectation' | 'variance' | 'z' | 'p' | 'permutationP', number>;

/** With mean 0 and mean square 1. */
export function standardised(values: Float64Array): Float64Array {
  const centre = mean(values);
  const centred = values.map((value) => value - centre);
  const scale = Math.sqrt(dot(centred, centred) / values.length);
  return centred.map((value) => value / scale);
}

function lagOf(z: Float64Array, { to, weights }: Links): number {
  let total = 0;
  for (let at = 0; at < to.length; at++) total += weights[at] * z[to[at]];
  return total;
}

export const lagsOf = (z: Float64Array, links: Links[]): Float64Array =>
  sequence(z.length, (region) => lagOf(z, links[region]));

/** Counts the draws on either side of what was observed, for a two-sided p value. */
class Tails {
  private above = 1;
  private beneath = 1;
  private draws = 1;

  constructor(private readonly observed: number) {}

  add(drawn: number): void {
    this.draws++;
    if (drawn >= this.observed - TIE) this.above++;
    if (drawn <= this.observed + TIE) this.beneath++;
  }

  get p(): number {
    return Math.min(1, (2 * Math.min(this.above, this.beneath)) / this.draws);
  }
}

function tested(i: number, expectation: number, variance: number, { p: permutationP }: Tails): Moran {
  const z = variance > TIE ** 1.5 ? (i - expectation) / Math.sqrt(variance) : NaN;
  return { i, expectation, variance, z, p: normalTwoSided(z), permutationP };
}

/** Cliff and Ord's S₁ and S₂. */
function weightSums(links: Links[]): [number, number] {
  const incoming = links.map(() => new Map<number, number>());
  links.forEach(({ to, weights }, from) => to.forEach((other, at) => incoming[other].set(from, weights[at])));
  return [
    sum(
      links.map(({ to, weights }, own) =>
        sum(weights.map((weight, at) => weight * (weight + (incoming[own].get(to[at]) ?? 0)))),
      ),
    ),
    sum(incoming.map((own) => (1 + sum([...own.values()])) ** 2)),
  ];
}

/** Of standardised values, with its moments under randomisation. It needs four regions. */
export function globalMoran(z: Float64Array, links: Links[], permutations: number, random: Random): Moran {
  const n = z.length;
  const statistic = (values: Float64Array): number => dot(values, lagsOf(values, links)) / n;
  const [i, shuffled] = [statistic(z), z.slice()];
  const tails = new Tails(i);
  for (let draw = 0; draw < permutations; draw++) tails.add(statistic(shuffleInPlace(shuffled, random)));
  const [s1, s2] = weightSums(links);
  const kurtosis = mean(z.map((value) => value ** 4));
  const second =
    (n * ((n * n - 3 * n + 3) * s1 - n * s2 + 3 * n * n) - kurtosis * ((n * n - n) * s1 - 2 * n * s2 + 6 * n * n)) /
    ((n - 1) * (n - 2) * (n - 3) * n * n);
  return tested(i, -1 / (n - 1), second - 1 / (n - 1) ** 2, tails);
}

/** Their mean is the global I. Each region keeps its own value while the others are permuted, and its moments suppose the same. */
export function localMorans(z: Float64Array, links: Links[], permutations: number, random: Random): Moran[] {
  const n = z.length;
  const lags = lagsOf(z, links);
  const tails = Array.from(lags, (lag) => new Tails(lag));
  const most = links.reduce((count, { to }) => Math.max(count, to.length), 0);
  const others = indices(n - 1);
  for (let draw = 0; draw < permutations; draw++) {
    // One draw of stand-ins serves every region, each of which skips itself.
    for (let at = 0; at < most; at++) {
      const swap = at + below(random, n - 1 - at);
      [others[at], others[swap]] = [others[swap], others[at]];
    }
    for (let region = 0; region < n; region++) {
      const { weights } = links[region];
      let lag = 0;
      for (let at = 0; at < weights.length; at++) lag += weights[at] * z[others[at] + Number(others[at] >= region)];
      tails[region].add(lag);
    }
  }
  return links.map(({ weights }, region) => {
    const square = z[region] ** 2;
    const variance = ((square * n) / (n - 2)) * (dot(weights, weights) - 1 / (n - 1)) * (1 - square / (n - 1));
    return tested(z[region] * lags[region], -square / (n - 1), variance, tails[region]);
  });
}
