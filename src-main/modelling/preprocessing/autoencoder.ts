import { combineColumns, unstandardised } from '@main/core/algebra/design';
import { columnsOf, fromColumns, type Matrix } from '@main/core/algebra/matrix';
import { principalComponents, type Spectrum } from '@main/core/algebra/principal-components';
import { withKernels } from '@main/core/kernels/kernels';
import {
  architectureOf,
  layoutOf,
  toNetwork,
  writeWeights,
  type Activation,
  type Layer,
} from '@main/core/network/architecture';
import { CaseBlocks } from '@main/core/network/case-blocks';
import { DecayPattern } from '@main/core/network/decay-pattern';
import { absorb, through } from '@main/core/network/layers';
import { NetworkObjective } from '@main/core/network/network-objective';
import { lbfgs } from '@main/core/optimisers/quasi-newton';
import { train } from '@main/core/optimisers/train';
import { createRandom, normal, shuffleInPlace, type Random } from '@main/core/random';
import { indices, thinned } from '@shared/arrays/indices';
import { dot, sum } from '@shared/arrays/numbers';
import type { Fold } from '../validation/deal';

/** The network sees the data through this many leading components, which lose nothing of a narrower or shorter table. */
const MOST_COMPONENTS = 100;
const MOST_ROWS = 5000;
const VALIDATION = { share: 0.15, fewestRows: 20, patience: 60 };
const PRETRAINING_SHARE = 0.1;
const DECAY = 0.01;
/** The spread of net inputs at the start, within which tanh is nearly straight. */
const GENTLE = 0.3;

export interface Autoencoder {
  /** From the columns in their own units to the code, and from the code to the standardised columns. */
  encoder: Layer[];
  decoder: Layer[];
}

export interface AutoencoderSettings {
  /** The encoder's layers, ending with the code. */
  sizes: number[];
  epochs: number;
  seed: number;
  shouldStop(this: void): boolean;
}

export const DEFAULT_EPOCHS = 400;
/** One wide layer before the code lets it follow a curved surface. */
export const stackedSizes = (code: number): number[] => [Math.min(128, Math.max(12, 4 * code)), code];

function trainLayers(
  layers: Layer[],
  x: Matrix,
  fold: Fold,
  epochs: number,
  random: Random,
  shouldStop: () => boolean,
): Layer[] {
  const architecture = architectureOf({ layers });
  return withKernels(32, (kernels) => {
    const on = (rows: Int32Array): NetworkObjective =>
      new NetworkObjective(architecture, new CaseBlocks(kernels, { x, y: x }, rows), shouldStop);
    const objective = on(fold.train);
    new DecayPattern(architecture).apply(objective, DECAY);
    const w = kernels.vector(layoutOf(architecture).size);
    writeWeights({ layers }, w);
    const validation = fold.validation.length > 0 ? on(fold.validation) : undefined;
    train(objective, w, lbfgs(objective, w, { random }), { epochs, patience: VALIDATION.patience }, { validation });
    return toNetwork(architecture, w).layers;
  });
}

/**
 * One layer and its mirror, which start as principal components. Units beyond those start at random, with no output
 * weight.
 */
function startingPair(x: Matrix, size: number, output: Activation, random: Random): Layer[] {
  const { components, standard } = principalComponents(columnsOf(x), 'covariances');
  const total = sum(components.map(({ variance }) => variance)) || 1;
  const gain = GENTLE / Math.sqrt(components[0]?.variance ?? 1);
  const units = Array.from({ length: size }, (_, unit) => {
    const own = components.at(unit)?.direction;
    const weights =
      own?.map((weight) => weight * gain) ?? standard.centres.map(() => normal(random) / Math.sqrt(total));
    return {
      weights,
      bias: (own ? 0 : normal(random)) - dot(weights, standard.centres),
      back: own?.map((weight) => weight / gain),
    };
  });
  return [
    { activation: 'tansig', weights: units.map(({ weights }) => weights), biases: units.map(({ bias }) => bias) },
    {
      activation: output,
      weights: standard.centres.map((_, column) => units.map(({ back }) => back?.[column] ?? 0.01 * normal(random))),
      biases: standard.centres,
    },
  ];
}

/** Trains each layer to rebuild the one before it, then the whole stack to rebuild the data. */
export function fitAutoencoder(
  columns: Float64Array[],
  spectrum: Spectrum,
  { sizes, epochs, seed, shouldStop }: AutoencoderSettings,
): Autoencoder {
  const random = createRandom(seed);
  const components = spectrum.components.slice(0, MOST_COMPONENTS);
  const spread = Math.sqrt(sum(components.map(({ variance }) => variance)) / components.length);
  const inwards = components.map(({ direction }) =>
    unstandardised(
      direction.map((weight) => weight / spread),
      spectrum.standard,
    ),
  );
  const scores = fromColumns(combineColumns(columns, inwards));
  const rows = shuffleInPlace(thinned(indices(scores.rows), MOST_ROWS), random);
  const held = rows.length < VALIDATION.fewestRows ? 0 : Math.round(VALIDATION.share * rows.length);
  const fold = { train: rows.subarray(held), validation: rows.subarray(0, held) };

  const stack: Layer[] = [];
  let x = scores;
  for (const [depth, size] of sizes.entries()) {
    const start = startingPair(x, size, depth === 0 ? 'purelin' : 'tansig', random);
    const pair = trainLayers(start, x, fold, Math.ceil(PRETRAINING_SHARE * epochs), random, shouldStop);
    stack.splice(depth, 0, ...pair);
    x = through(pair.slice(0, 1), x);
  }
  const [first, ...rest] = trainLayers(stack, scores, fold, epochs, random, shouldStop);
  const outwards = columns.map((_, column) => components.map(({ direction }) => direction[column] * spread));
  return {
    encoder: [absorb(inwards, first), ...rest.slice(0, sizes.length - 1)],
    decoder: [
      ...rest.slice(sizes.length - 1),
      { activation: 'purelin', weights: outwards, biases: columns.map(() => 0) },
    ],
  };
}
