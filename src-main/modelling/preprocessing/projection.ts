import { standardOf, unstandardised } from '@main/core/algebra/design';
import { columnsOf, type Matrix } from '@main/core/algebra/matrix';
import { LARGEST_DECOMPOSITION, principalComponents, type Spectrum } from '@main/core/algebra/principal-components';
import { through } from '@main/core/network/layers';
import { extractFactors, factorCount, scoreEquations } from '@main/core/statistics/factors';
import { sortedPresent } from '@main/core/statistics/summary';
import { countBelow } from '@shared/arrays/ascending';
import { UserError } from '@shared/errors';
import type { Reduction } from '@shared/procedures/modelling-options';
import type { Projection } from '../model';
import { MODEL_LIMITS } from '../model-limits';
import { DEFAULT_EPOCHS, fitAutoencoder, stackedSizes } from './autoencoder';
import { bandCuts, DEFAULT_BANDS } from './bands';

/** tanh is ±1 to double precision this far from 0. */
const SATURATION = 20;

/** The matrix that is decomposed has a line for each row or for each column, whichever are fewer. */
export function checkedSpectrum(
  columns: Float64Array[],
  of: 'covariances' | 'correlations',
  weights?: Float64Array,
): Spectrum {
  if (Math.min(columns[0].length, columns.length) > LARGEST_DECOMPOSITION)
    throw new UserError('fit.pcaTooLarge', { max: LARGEST_DECOMPOSITION });
  return principalComponents(columns, of, weights);
}

const fromEquations = (equations: number[][]): Projection => ({
  weights: equations.map((line) => line.slice(0, -1)),
  biases: equations.map((line) => line.at(-1)!),
});

/** `keep` is a share of the variance if below 1, and otherwise a number of components. */
export function fitProjection(features: Matrix, keep: number): Projection | undefined {
  const spectrum = checkedSpectrum(columnsOf(features), 'covariances');
  if (spectrum.components.length === 0) return undefined;
  return fromEquations(
    spectrum.components
      .slice(0, factorCount(spectrum, keep))
      .map(({ direction }) => unstandardised(direction, spectrum.standard)),
  );
}

/** Each feature becomes the number of its band, as a sum of steps that rise between neighbouring training values. */
function conceptSteps(columns: Float64Array[], bands: number): Projection | undefined {
  const steps = columns.flatMap((values, column) => {
    const sorted = sortedPresent(values);
    return bandCuts(sorted, bands).map((cut) => {
      const below = sorted[countBelow(sorted, cut) - 1];
      return { column, slope: (2 * SATURATION) / (cut - below), middle: (cut + below) / 2 };
    });
  });
  if (steps.length === 0) return undefined;
  if (Math.max(steps.length, columns.length) > MODEL_LIMITS.units)
    throw new UserError('reduction.tooManyConcepts', { max: MODEL_LIMITS.units });
  return {
    hidden: [
      {
        activation: 'tansig',
        weights: steps.map(({ column, slope }) => columns.map((_, own) => (own === column ? slope : 0))),
        biases: steps.map(({ slope, middle }) => -slope * middle),
      },
    ],
    weights: columns.map((_, own) => steps.map(({ column }) => (own === column ? 0.5 : 0))),
    biases: columns.map(() => 0),
  };
}

function encoderOf(features: Matrix, spectrum: Spectrum, count: number, seed: number): Projection {
  const { encoder } = fitAutoencoder(columnsOf(features), spectrum, {
    sizes: stackedSizes(count),
    epochs: DEFAULT_EPOCHS,
    seed,
    shouldStop: () => false,
  });
  const standard = standardOf(columnsOf(through(encoder, features)));
  const standardised = standard.scales.map((_, code) =>
    unstandardised(
      standard.scales.map((__, other) => Number(other === code)),
      standard,
    ),
  );
  return { hidden: encoder, ...fromEquations(standardised) };
}

/** Nothing if no feature varies. */
export function fitReduction(features: Matrix, { reduce: method, reduceTo, seed }: Reduction): Projection | undefined {
  if (method === 'none') return undefined;
  if (method === 'concepts') {
    const steps = conceptSteps(columnsOf(features), reduceTo ?? DEFAULT_BANDS);
    return steps && { ...steps, method };
  }
  const spectrum = checkedSpectrum(columnsOf(features), 'correlations');
  if (spectrum.components.length === 0) return undefined;
  const count = factorCount(spectrum, reduceTo);
  if (method === 'autoencoder') return { ...encoderOf(features, spectrum, count, seed), method };
  const factors = extractFactors(spectrum, {
    extraction: method === 'factor' ? 'components' : 'axes',
    rotation: 'varimax',
    count,
  });
  return { ...fromEquations(scoreEquations(spectrum, factors)), method };
}
