import { countBelow } from '@shared/arrays/ascending';

export interface Bins {
  start: number;
  width: number;
  count: number;
}

/** About `wanted` bins over [min, max], 1, 2 or 5 times a power of ten wide, with edges on multiples of the width. */
export function roundBins(min: number, max: number, wanted: number): Bins {
  const rough = max / wanted - min / wanted;
  if (!(rough > 0)) return { start: min - 0.5, width: 1, count: 1 };
  const power = 10 ** Math.floor(Math.log10(rough));
  const width = power * ([1, 2, 5].find((step) => rough / power < step * 1.5) ?? 10);
  const first = Math.floor(min / width);
  return { start: first * width, width, count: Math.floor(max / width) - first + 1 };
}

export function binCentres({ start, width, count }: Bins): number[] {
  return Array.from({ length: count }, (_, bin) => start + (bin + 0.5) * width);
}

// 0.3 / 0.1 is just under 3 in binary, yet 0.3 belongs to the bin that starts there.
const EDGE_TOLERANCE = 1e-9;

/** A value on an edge counts in the bin above it. */
export function binOf(value: number, { start, width, count }: Bins): number {
  return Math.min(count - 1, Math.max(0, Math.floor((value - start) / width + EDGE_TOLERANCE)));
}

export function binCounts(values: ArrayLike<number>, bins: Bins, weights?: Float64Array): number[] {
  const counts = new Array<number>(bins.count).fill(0);
  for (let i = 0; i < values.length; i++) counts[binOf(values[i], bins)] += weights ? weights[i] : 1;
  return counts;
}

/** The cut with as few digits as leave every value on the same side of it, since labels and rules quote it. */
function shortened(cut: number, sorted: Float64Array): number {
  const spellings = Array.from({ length: 15 }, (_, digits) => Number(cut.toPrecision(digits + 1)));
  return spellings.find((short) => countBelow(sorted, short) === countBelow(sorted, cut)) ?? cut;
}

/** Cuts that share ascending values out evenly. A value on a cut is in the bin above it, and cuts may repeat. */
export function equalCountCuts(sorted: Float64Array, bins: number): number[] {
  // A run of equal values stays in one bin, so a column that is mostly zeros still gets cut.
  const aboveMin = sorted.find((value) => value > sorted[0]) ?? sorted[0];
  return Array.from({ length: bins - 1 }, (_, index) =>
    shortened(Math.max(aboveMin, sorted[Math.floor(((index + 1) * sorted.length) / bins)]), sorted),
  );
}

export function binLabels(cuts: number[]): string[] {
  const inner = cuts.slice(1).map((cut, index) => `[${cuts[index]}, ${cut})`);
  return [`< ${cuts[0]}`, ...inner, `≥ ${cuts.at(-1)}`];
}
