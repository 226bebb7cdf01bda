// The classes into which a map sorts its values.
import { quantileOfSorted } from '@main/core/statistics/summary';
import { countBelow } from '@shared/arrays/ascending';
import { indices, pick, thinned } from '@shared/arrays/indices';
import { message, type Text } from '@shared/locales/text';
import { commonDecimals, formatFixed } from '@shared/output/format-number';
import { ckmeans } from 'simple-statistics';

const MOST_CLUSTERED = 20_000;

export type ClassMethod = 'natural' | 'quantile' | 'equal';

/** The roundest number that is above `low` and no more than `high`. */
function roundestBetween(low: number, high: number): number {
  for (let digits = 1; digits < 16; digits++) {
    const rounded = Number(((low + high) / 2).toPrecision(digits));
    if (rounded > low && rounded <= high) return rounded;
  }
  return high;
}

/** Ascending. A value on a break belongs to the class above it. */
export function breaksOf(sorted: Float64Array, method: ClassMethod, count: number): number[] {
  const [min, max] = [sorted[0], sorted.at(-1)!];
  const shares = Array.from({ length: count - 1 }, (_, at) => (at + 1) / count);
  const sample = [...pick(sorted, thinned(indices(sorted.length), MOST_CLUSTERED))];
  const step = 10 ** (Math.floor(Math.log10((max - min) / count)) - 2);
  const starts = {
    // Squares of large or tiny values would lose the gaps between them.
    natural() {
      const scaled = sample.map((value) => (value / 2 - min / 2) / (max / 2 - min / 2) || 0);
      let first = 0;
      return ckmeans(scaled, Math.min(count, new Set(scaled).size)).map(
        ({ length }) => sample[(first += length) - length],
      );
    },
    quantile: () => shares.map((share) => quantileOfSorted(sorted, share)),
    equal: () => shares.map((share) => Number((Math.round((min + share * (max - min)) / step) * step).toPrecision(15))),
  }
    [method]()
    .filter((start) => start > min && start <= max);
  const rounded = (start: number): number => {
    const first = countBelow(sorted, start);
    return method === 'equal' ? start : roundestBetween(sorted[first - 1], sorted[first]);
  };
  return [...new Set(starts.map(rounded))];
}

export function classNames(breaks: number[], sorted: Float64Array): Text[] {
  const exact = (decimals: number): boolean => breaks.every((at) => Number(at.toFixed(decimals)) === at);
  const decimals = [0, 1, 2, 3, 4, 5, 6, 7, 8].find(exact);
  const spell = (value: number): string =>
    decimals === undefined ? value.toPrecision(4) : formatFixed(value, decimals);
  if (breaks.length === 0) {
    const [min, max] = [sorted[0], sorted.at(-1)!].map((end) => formatFixed(end, commonDecimals([end])));
    return [min === max ? min : message('map.between', { min, max })];
  }
  return [
    `< ${spell(breaks[0])}`,
    ...breaks.slice(1).map((high, at) => message('map.between', { min: spell(breaks[at]), max: spell(high) })),
    `≥ ${spell(breaks.at(-1)!)}`,
  ];
}
