import type { Graph, Node } from '@shared/pictures/graph';
import { sizeOf } from '@shared/pictures/picture';
import type { Kernels, Vector } from '../kernels/kernels';
import { normal, type Random } from '../random';
import { addition, batchNormalisation, dropout, rectifier, responseNormalisation } from './pointwise';
import { affineField, convolution, enlargement, pooling, warping } from './spatial';
import { LANES, type Maps, type Stage, type Wiring } from './stage';

const STAGES: { [Op in Node['op']]: (wiring: Wiring<Op>) => Stage } = {
  input: () => ({ forward: () => {}, backward: () => {} }),
  convolve: convolution,
  pool: pooling,
  warp: warping,
  affine: affineField,
  enlarge: enlargement,
  relu: rectifier,
  add: addition,
  dropout,
  lrn: responseNormalisation,
  batchnorm: batchNormalisation,
};

const SPAN = { width: LANES, stride: LANES };

/** He's initial weights, with unit gains and variances for batch normalisation. */
export function initialWeights({ nodes, size, trained }: Graph, random: Random): Float32Array {
  const weights = new Float32Array(size);
  for (const node of nodes) {
    if (node.op === 'batchnorm')
      for (let at = 0; at < node.count; at += 2)
        weights[node.start + at] = weights[trained + node.statistics + at + 1] = 1;
    if (node.op !== 'convolve' || node.still) continue;
    const taps = node.count / node.shape.channels - 1;
    const spread = Math.sqrt((node === nodes.at(-1) ? 0.5 : 2) / taps);
    for (let at = 0; at < node.count; at++)
      if (at % (taps + 1) < taps) weights[node.start + at] = spread * normal(random);
  }
  return weights;
}

/** A network laid out in the kernels' memory. */
export class Engine {
  readonly weights: Vector;
  /** After `backward`: the gradient, followed by the statistics of the pictures in hand. */
  readonly gradient: Vector;
  readonly maps: Maps[] = [];
  private readonly stages: Stage[];
  private readonly truth: Vector;

  constructor(
    private readonly kernels: Kernels,
    { nodes, size, trained }: Graph,
  ) {
    const { maps } = this;
    this.weights = kernels.vector(size);
    this.gradient = kernels.vector(size);
    this.truth = kernels.vector(2 * LANES).fill(1);
    this.stages = nodes.map((node, index) => {
      const vector = (): Vector => kernels.vector(sizeOf(node.shape) * LANES);
      maps.push(node.op === 'relu' ? maps[node.from] : { ...node.shape, values: vector(), deltas: vector() });
      const [[weights, running], [gradient, observed]] = [this.weights, this.gradient].map((whole) =>
        [node.start, trained + node.statistics].map((start) => whole.subarray(start)),
      );
      const wiring = {
        kernels,
        node,
        maps,
        input: maps[node.from],
        output: maps[index],
        weights,
        gradient,
        running,
        observed,
      };
      return STAGES[node.op](wiring as never);
    });
  }

  /** The class probabilities of the pictures in `maps[0]`, a line per class. A random stream means training. */
  forward(random?: Random): Vector {
    if (random) this.gradient.fill(0);
    for (const stage of this.stages) stage.forward(random);
    const { values, channels } = this.maps.at(-1)!;
    this.kernels.softmax(values, channels, SPAN);
    return values;
  }

  /** The summed cross-entropy after a training pass. The gradient is its derivative times `factor`. */
  backward(classes: ArrayLike<number>, factor: number): number {
    for (const { deltas } of new Set(this.maps)) deltas.fill(0);
    const { values, deltas, channels } = this.maps.at(-1)!;
    this.truth.set(classes, LANES);
    const loss = this.kernels.loss('crossEntropy', deltas, values, this.truth, channels, SPAN, factor);
    for (const stage of this.stages.toReversed()) stage.backward();
    return loss;
  }
}
