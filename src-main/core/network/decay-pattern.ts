import type { Vector } from '../kernels/kernels';
import type { Objective } from '../optimisers/objective';
import { layoutOf, type Architecture, type Layout } from './architecture';

const X = Object(Reflect.get(globalThis, 'X'));
/** Hidden biases are held only loosely, and output biases not at all. */
const BIAS_SHARE = X.bias ?? 0.1;
/** No input's decay exceeds the average input's by more than about its inverse. */
const RELEVANCE_FLOOR = X.floor ?? 0.05;

/** How strongly each weight of a network is decayed, relative to the others. */
export class DecayPattern {
  private readonly layout: Layout;
  private readonly factors: Float64Array;

  /** `sources` tells which of the network's inputs belong to one variable. */
  constructor(
    architecture: Architecture,
    private readonly sources: number[],
  ) {
    this.layout = layoutOf(architecture);
    const { layers, size } = this.layout;
    this.factors = new Float64Array(size).fill(1);
    for (const layer of layers) {
      const share = layer === layers.at(-1) ? 0 : BIAS_SHARE;
      for (let unit = 1; unit <= layer.units; unit++)
        this.factors[layer.start + unit * (layer.sources + 1) - 1] = share;
    }
  }

  /** `decay` multiplies the squared weights beside the error summed over all rows, as in R's nnet. */
  apply(objective: Objective, decay: number): void {
    for (let i = 0; i < this.factors.length; i++)
      objective.decay[i] = (decay * this.factors[i]) / objective.observations;
  }

  /** Decays the weights of a variable more the less the first layer uses it, so that irrelevant ones fade out. */
  followRelevance(w: Vector, strength: number): void {
    const { sources, factors } = this;
    const { units } = this.layout.layers[0];
    const step = sources.length + 1;
    const uses = new Map<number, { squares: number; count: number }>();
    let total = 0;
    sources.forEach((source, input) => {
      const use = uses.get(source) ?? { squares: 0, count: 0 };
      let squares = 0;
      for (let unit = 0; unit < units; unit++) squares += w[unit * step + input] ** 2;
      uses.set(source, { squares: use.squares + squares, count: use.count + 1 });
      total += squares;
    });
    if (!(total > 0)) return;
    sources.forEach((source, input) => {
      const { squares, count } = uses.get(source)!;
      const factor = (RELEVANCE_FLOOR + (squares * sources.length) / (count * total)) ** -strength;
      for (let unit = 0; unit < units; unit++) factors[unit * step + input] = factor;
    });
  }
}
