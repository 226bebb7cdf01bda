import { sequence } from '@shared/arrays/numbers';
import { ARCHITECTURE, fromOutput, MEDIAN, QUANTILES, STEPS, writeInputs } from './design';
import { meanOutputs } from './outputs';

/** Beyond the network's last step, the latest change goes on, less each period, and the limits widen by this power. */
const BEYOND = { steps: 3, damping: 0.97, widening: 0.8 };

/** A path for each of `QUANTILES`. */
export type Quantiles = Float64Array[];

function extended(paths: Quantiles, horizon: number): Quantiles {
  const median = paths[MEDIAN];
  let level = median[STEPS - 1];
  let change = (level - median[STEPS - 1 - BEYOND.steps]) / BEYOND.steps;
  const centre = sequence(horizon, (step) => (step < STEPS ? median[step] : (level += change *= BEYOND.damping)));
  return paths.map((path) =>
    centre.map((point, step) =>
      step < STEPS
        ? path[step]
        : point + (path[STEPS - 1] - median[STEPS - 1]) * ((step + 1) / STEPS) ** BEYOND.widening,
    ),
  );
}

/** The networks' mean forecast from each of these lengths of the history, each at least 2. */
export function forecastFrom(
  networks: Float32Array[],
  history: Float64Array,
  ends: number[],
  horizon: number,
): Quantiles[] {
  const cases = ends.map(() => new Float32Array(ARCHITECTURE.inputs));
  const frames = ends.map((end, i) => writeInputs(history, { start: 0, end }, cases[i], 0, 1));
  return meanOutputs(networks, cases).map((outputs, i) => {
    const paths = QUANTILES.map(() => new Float64Array(STEPS));
    for (let step = 0; step < STEPS; step++) {
      const ordered = outputs.subarray(step * QUANTILES.length, (step + 1) * QUANTILES.length).sort();
      // A flat history has no scale, and stays flat.
      ordered.forEach(
        (output, q) => (paths[q][step] = frames[i].scale > 0 ? fromOutput(output, step, frames[i]) : frames[i].last),
      );
    }
    return extended(paths, horizon);
  });
}
