import { sequence, sum } from '@shared/arrays/numbers';
import type { LogisticProblem } from './logistic';

/** Makes a logistic problem one of ordered classes, of these sizes, whose equations share their slopes. */
export function proportionalOdds(
  counts: ArrayLike<number>,
  slopes: number,
): Pick<LogisticProblem, 'link' | 'origin' | 'free'> {
  const [total, equations, size] = [sum(counts), counts.length - 1, slopes + 1];
  let below = 0;
  const origin = Array.from({ length: equations }, (_, own) => {
    below += counts[own];
    return [...new Float64Array(slopes), Math.log((total - below) / below)];
  });
  const direction = (partAt: (place: number) => number): number[] => [...sequence(equations * size, partAt)];
  const free = [
    ...Array.from({ length: slopes }, (_, own) =>
      direction((place) => Number(place % size === own) / Math.sqrt(equations)),
    ),
    ...origin.map((_, own) => direction((place) => Number(place === own * size + slopes))),
  ];
  return { link: 'cumulative', origin, free };
}
