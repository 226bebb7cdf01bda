import { createRandom, normal } from '@main/core/random';
import { numberColumn, tableOf } from '@shared/table/table';

/** Log relative hazards of standard normal inputs. */
export const HAZARDS = {
  linear: ([a, b]) => a - 0.5 * b,
  'U-shaped': ([a, b]) => 0.7 * a * a + 0.5 * b,
  interaction: ([a, b, c]) => a * b + 0.5 * c,
  peak: ([a, b]) => 3 * Math.exp(-(a * a + b * b) / 2),
  none: () => 0,
};

/** Weibull times, of which about a third are censored. Inputs that the hazard does not use are noise. */
export function simulateSurvival(rows: number, hazard: (x: number[]) => number, inputs = 5, seed = 1) {
  const random = createRandom(seed);
  const cases = Array.from({ length: rows }, () => {
    const x = Array.from({ length: inputs }, () => normal(random));
    const [death, lastSeen] = [(-Math.log(1 - random()) / Math.exp(hazard(x))) ** (1 / 1.5), 2.2 * random()];
    return [Math.min(death, lastSeen), Number(death <= lastSeen), ...x];
  });
  const names = ['time', 'event', ...Array.from({ length: inputs }, (_, input) => `x${input + 1}`)];
  return tableOf(
    names.map((name, at) =>
      numberColumn(
        name,
        cases.map((row) => row[at]),
      ),
    ),
  );
}
