// A backtest asks about one case at a time. `Propagation` runs its vectors across cases, and would waste seven lanes in
// eight on that, so here they run along each unit's weights.
import { padded, withKernels } from '../../kernels/kernels';
import { layoutOf } from '../../network/architecture';
import { ARCHITECTURE } from './design';

const { layers } = layoutOf(ARCHITECTURE);
const widths = layers.map(({ sources }) => padded(sources + 1));
const laidOut = new WeakMap<Float32Array, Float32Array[]>();

/** Each layer's weights, with every unit's padded to the kernels' width. */
function linesOf(network: Float32Array): Float32Array[] {
  if (!laidOut.has(network)) {
    const lines = layers.map(({ start, units, sources }, layer) => {
      const own = new Float32Array(units * widths[layer]);
      for (let unit = 0, at = start; unit < units; unit++)
        own.set(network.subarray(at, (at += sources + 1)), unit * widths[layer]);
      return own;
    });
    laidOut.set(network, lines);
  }
  return laidOut.get(network)!;
}

/** For each case's inputs, the mean of the networks' outputs. */
export function meanOutputs(networks: Float32Array[], cases: Float32Array[]): Float64Array[] {
  const means = cases.map(() => new Float64Array(layers.at(-1)!.units));
  withKernels(32, (kernels) => {
    const weights = layers.map(({ units }, layer) => kernels.vector(units * widths[layer]));
    const inputs = layers.map(({ sources }, layer) => kernels.vector(widths[layer]).fill(1, sources, sources + 1));
    const sums = kernels.vector(Math.max(...layers.map(({ units }) => units)));
    for (const network of networks) {
      linesOf(network).forEach((lines, layer) => weights[layer].set(lines));
      cases.forEach((own, place) => {
        inputs[0].set(own);
        layers.forEach(({ units }, layer) => {
          const span = { width: widths[layer], stride: widths[layer] };
          kernels.addProductTransposed(sums.fill(0), weights[layer], units, inputs[layer], 1, span);
          const [next, mean] = [inputs.at(layer + 1), means[place]];
          if (next) for (let unit = 0; unit < units; unit++) next[unit] = Math.max(0, sums[unit]);
          else for (let unit = 0; unit < units; unit++) mean[unit] += sums[unit] / networks.length;
        });
      });
    }
  });
  return means;
}
