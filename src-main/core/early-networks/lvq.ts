import { indices } from '@shared/arrays/indices';
import { rowsOf } from '../algebra/rows';
import { leastPlaces } from '../distance/points';
import { distancesToCentres, moveTowards } from '../distance/rows';
import type { Cases } from '../network/case-blocks';
import { shuffleInPlace, type Random } from '../random';

const WINDOW = 0.3;

export interface Prototypes {
  centres: number[][];
  classes: number[];
}

export interface LvqSettings {
  rule: 'lvq1' | 'lvq2.1';
  rate: number;
  epochs: number;
}

/**
 * Kohonen's learning vector quantisation, at a rate that falls to nothing. LVQ1 draws the nearest prototype to a row of
 * its class and pushes it from any other. LVQ2.1 takes over for the last fifth, and moves the nearest two when they
 * differ in class and the row lies near their border.
 */
export function trainLvq(
  { x, y, weights }: Cases,
  start: Prototypes,
  { rule, rate, epochs }: LvqSettings,
  random: Random,
  shouldStop: () => boolean,
): Prototypes {
  const { classes } = start;
  const centres = structuredClone(start.centres);
  const [rows, order] = [rowsOf(x), indices(x.rows)];
  for (let epoch = 0; epoch < epochs && !shouldStop(); epoch++) {
    const refines = rule === 'lvq2.1' && epoch >= 0.8 * epochs;
    for (const row of shuffleInPlace(order, random)) {
      const squares = distancesToCentres(rows[row], centres);
      const [first, second = first] = leastPlaces(squares, squares.length, 2);
      const isRight = (unit: number): boolean => classes[unit] === y.values[row];
      const inWindow = Math.sqrt(squares[first] / squares[second]) > (1 - WINDOW) / (1 + WINDOW);
      const moved = !refines ? [first] : inWindow && isRight(first) !== isRight(second) ? [first, second] : [];
      const share = Math.min(0.5, rate * (1 - epoch / epochs) * (weights?.[row] ?? 1));
      for (const unit of moved) moveTowards(centres[unit], rows[row], isRight(unit) ? share : -share);
    }
  }
  return { centres, classes };
}
