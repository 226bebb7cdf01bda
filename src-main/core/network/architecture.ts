export const ACTIVATIONS = ['tansig', 'logsig', 'relu', 'purelin', 'softmax'] as const;
export type Activation = (typeof ACTIVATIONS)[number];

export interface Architecture {
  inputs: number;
  /** The hidden layers, then the output layer. Only that may be softmax. */
  layers: { size: number; activation: Activation }[];
  /** Inputs are also linked straight to the output layer. */
  direct: boolean;
  /** The shape factor a of logsig, 1/(1 + exp(−a·z)). */
  steepness?: number;
}

/** Where a layer's weights lie in the weight vector: for each unit, one per source and then its bias. */
export interface LayerPlace {
  start: number;
  units: number;
  sources: number;
  activation: Activation;
}

export interface Layout {
  layers: LayerPlace[];
  /** The direct links come last: for each output, one per input. */
  directStart: number;
  size: number;
}

export function layoutOf({ inputs, layers, direct }: Architecture): Layout {
  let end = 0;
  const places = layers.map(({ size, activation }, index) => {
    const sources = index === 0 ? inputs : layers[index - 1].size;
    const start = end;
    end += size * (sources + 1);
    return { start, units: size, sources, activation };
  });
  return { layers: places, directStart: end, size: end + (direct ? inputs * layers.at(-1)!.size : 0) };
}

/** Each unit computes activation(weights[unit] · sources + biases[unit]). */
export interface Layer {
  activation: Activation;
  weights: number[][];
  biases: number[];
}

/** A trained network as plain data. `direct[output][input]` adds to the last layer before its activation. */
export interface Network {
  layers: Layer[];
  direct?: number[][];
}

/** The shape factor is multiplied into the weights, so that a stored logsig is always the plain one. */
export function toNetwork(architecture: Architecture, w: ArrayLike<number>): Network {
  const { inputs, direct, steepness = 1 } = architecture;
  const { layers, directStart } = layoutOf(architecture);
  const rows = ({ start, units, activation }: LayerPlace, length: number, step: number): number[][] => {
    const factor = activation === 'logsig' ? steepness : 1;
    return Array.from({ length: units }, (_, unit) => {
      const row = new Array<number>(length);
      for (let i = 0; i < length; i++) row[i] = factor * w[start + unit * step + i];
      return row;
    });
  };
  return {
    layers: layers.map((place) => ({
      activation: place.activation,
      weights: rows(place, place.sources, place.sources + 1),
      biases: rows({ ...place, start: place.start + place.sources }, 1, place.sources + 1).flat(),
    })),
    ...(direct && { direct: rows({ ...layers.at(-1)!, start: directStart }, inputs, inputs) }),
  };
}

export function architectureOf({ layers, direct }: Network): Architecture {
  return {
    inputs: layers[0].weights[0].length,
    layers: layers.map(({ biases, activation }) => ({ size: biases.length, activation })),
    direct: direct !== undefined,
  };
}

export function writeWeights({ layers, direct = [] }: Network, w: Float32Array | Float64Array): void {
  let at = 0;
  const write = (values: number[]): void => {
    for (let i = 0; i < values.length; i++) w[at++] = values[i];
  };
  for (const { weights, biases } of layers) {
    weights.forEach((row, unit) => {
      write(row);
      w[at++] = biases[unit];
    });
  }
  direct.forEach(write);
}

/** Such as 8-16-1. */
export function shapeText({ inputs, layers }: Architecture): string {
  return [inputs, ...layers.map(({ size }) => size)].join('-');
}
