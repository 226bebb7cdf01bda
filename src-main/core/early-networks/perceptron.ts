import { indices } from '@shared/arrays/indices';
import { indexOfLeast } from '@shared/arrays/numbers';
import { rowsOf } from '../algebra/rows';
import type { Cases } from '../network/case-blocks';
import { shuffleInPlace, type Random } from '../random';

/**
 * Rosenblatt's rule, with a row of weights per class and the constant last. It ends once every row is right. If that
 * never happens the weights are averaged over all the steps, which settles them.
 */
export function trainPerceptron(
  { x, y, weights }: Cases,
  classCount: number,
  epochs: number,
  random: Random,
  shouldStop: () => boolean,
): { weights: number[][]; mistakes: number[] } {
  const rows = rowsOf(x).map((row) => [...row, 1]);
  const [current, timed] = [0, 1].map(() => Array.from({ length: classCount }, () => rows[0].map(() => 0)));
  const order = indices(x.rows);
  const mistakes: number[] = [];
  let steps = 0;
  do {
    let wrong = 0;
    for (const row of shuffleInPlace(order, random)) {
      const [input, truth] = [rows[row], y.values[row]];
      const scores = current.map((own) => own.reduce((sum, weight, i) => sum + weight * input[i], 0));
      const rival = indexOfLeast(scores.map((score, own) => (own === truth ? Infinity : -score)));
      steps++;
      if (scores[truth] > scores[rival]) continue;
      wrong++;
      input.forEach((value, i) => {
        const change = value * (weights?.[row] ?? 1);
        current[truth][i] += change;
        current[rival][i] -= change;
        timed[truth][i] += (steps - 1) * change;
        timed[rival][i] -= (steps - 1) * change;
      });
    }
    mistakes.push(wrong);
  } while (mistakes.at(-1)! > 0 && mistakes.length < epochs && !shouldStop());
  if (mistakes.at(-1) === 0) return { weights: current, mistakes };
  return { weights: current.map((own, index) => own.map((weight, i) => weight - timed[index][i] / steps)), mistakes };
}
