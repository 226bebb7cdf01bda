import { between, type Random } from '../random';
import { layoutOf, type Architecture, type LayerPlace } from './architecture';

/** `scaled` is Glorot and Bengio's rule; a number r draws every weight from [−r, r]. */
export type Initialisation = 'scaled' | 'nguyen-widrow' | number;

/** Half the range of net input over which each sigmoid responds. */
const ACTIVE_RANGE = { tansig: 2, logsig: 4 };

/** Spreads the units' active regions over inputs in [−1, 1]. */
function nguyenWidrow(w: Float64Array, { start, units, sources }: LayerPlace, range: number, random: Random): void {
  const length = range * 0.7 * units ** (1 / sources);
  for (let unit = 0; unit < units; unit++) {
    const direction = Array.from({ length: sources }, () => between(random, -1, 1));
    const norm = Math.sqrt(direction.reduce((sum, value) => sum + value * value, 0));
    const position = units === 1 ? 0 : (2 * unit) / (units - 1) - 1;
    const row = [...direction.map((value) => value / norm), position * Math.sign(direction[0])];
    w.set(
      row.map((value) => value * length),
      start + unit * (sources + 1),
    );
  }
}

export function initialWeights(architecture: Architecture, method: Initialisation, random: Random): Float64Array {
  const { layers, size } = layoutOf(architecture);
  const w = new Float64Array(size);
  for (const place of layers) {
    const { start, units, sources, activation } = place;
    if (method === 'nguyen-widrow' && (activation === 'tansig' || activation === 'logsig')) {
      const steepness = activation === 'logsig' ? (architecture.steepness ?? 1) : 1;
      nguyenWidrow(w, place, ACTIVE_RANGE[activation] / steepness, random);
      continue;
    }
    const range = typeof method === 'number' ? method : Math.sqrt(6 / (sources + units));
    for (let i = 0; i < units * (sources + 1); i++) w[start + i] = between(random, -range, range);
  }
  return w;
}
