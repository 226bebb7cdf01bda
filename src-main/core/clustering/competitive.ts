import { indices } from '@shared/arrays/indices';
import { indexOfLeast } from '@shared/arrays/numbers';
import { distancesToCentres, moveTowards } from '../distance/rows';
import { shuffleInPlace, type Random } from '../random';

export const LAST_RATE = 0.01;

export interface Competition {
  units: number;
  epochs: number;
  rate: number;
}

/**
 * Winner takes all, at a falling rate. For the first half of training a conscience handicaps frequent winners, so that
 * no unit is left idle.
 */
export function competitiveLayer(
  rows: number[][],
  { units, epochs, rate }: Competition,
  random: Random,
  shouldStop = (): boolean => false,
): number[][] {
  const order = shuffleInPlace(indices(rows.length), random);
  const centres = Array.from({ length: units }, (_, unit) =>
    rows[order[unit % rows.length]].map((value) => value || 0),
  );
  const wins = centres.map(() => 1);
  for (let epoch = 0; epoch < epochs && !shouldStop(); epoch++) {
    shuffleInPlace(order, random).forEach((row, step) => {
      const progress = (epoch + step / rows.length) / epochs;
      const squares = distancesToCentres(rows[row], centres);
      const winner = indexOfLeast(progress < 0.5 ? squares.map((square, unit) => square * wins[unit]) : squares);
      wins[winner]++;
      moveTowards(centres[winner], rows[row], rate * Math.min(1, LAST_RATE / rate) ** progress);
    });
  }
  return centres;
}
