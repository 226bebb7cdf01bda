import { combineColumns, standardOf } from '@main/core/algebra/design';
import { columnOf, fromColumns } from '@main/core/algebra/matrix';
import { walshBasis } from '@main/core/network/walsh';
import { dot } from '@shared/arrays/numbers';
import { processOptions } from '@shared/procedures/learners/process/declaration';
import { asKind } from '../predictors';
import { defaultsOf, type Learner, type TrainingSet } from './learner';
import { decayDesign } from './network/designs';
import { fitTuned } from './network/tuned';

const ITERATIONS = 25;

export interface ProcessSettings {
  hidden: number;
  /** Walsh functions for each process. With 0 nothing is expanded, which leaves a plain BP network. */
  basis: number;
  /** The process that each input is a sample of. Otherwise each class's terms are one, or else all the inputs are. */
  processOf?: number[];
}

export interface ProcessDetails {
  /** The columns of each process, in order. */
  processes: number[][];
  /** How many weights were trained. */
  weights: number;
}

function processesOf({ columns }: TrainingSet, processOf?: number[]): number[][] {
  // An input's later columns are steps or marks of missing values, not samples.
  const samples = [...columns.keys()].filter((at) => columns[at].source !== columns[at - 1]?.source);
  return [...Map.groupBy(samples, (at) => processOf?.[columns[at].source] ?? columns[at].block).values()];
}

/**
 * A hidden unit of a process network takes Σ ∫ w(t)·x(t) dt over the input processes. With w and x expanded in one
 * orthonormal basis, that is the dot product of their coefficients, so back-propagation trains w's coefficients.
 * The weight functions are then stored at the samples, which makes an ordinary network.
 */
export const processNetwork: Learner<ProcessSettings, ProcessDetails> = {
  defaults: defaultsOf(processOptions),
  fit(set, { hidden, basis, processOf }, seed, monitor) {
    const design = decayDesign({ hidden: [hidden], activation: 'tansig', direct: false }, ITERATIONS);
    const processes = processesOf(set, processOf);
    const weightsWith = (inputs: number): number =>
      hidden * (inputs + 1) + (hidden + 1) * (set.classCount || set.y.columns);
    if (basis === 0)
      return { ...fitTuned(set, design, seed, monitor), details: { processes, weights: weightsWith(set.x.columns) } };

    const bases = processes.map(({ length }) => walshBasis(length, Math.min(basis, length)));
    const coefficients = processes.flatMap((own, process) =>
      combineColumns(
        own.map((column) => columnOf(set.x, column)),
        bases[process],
      ),
    );
    // One scale for all coefficients. Standardising each would amplify the small high-order ones.
    const { scales } = standardOf(coefficients);
    const factor = Math.sqrt(scales.length / dot(scales, scales));
    const x = fromColumns(coefficients.map((values) => values.map((value) => factor * value)));
    const columns = coefficients.map((_, source) => ({ source, isStep: false }));
    const fit = fitTuned({ ...set, x, columns }, design, seed, monitor);

    const atSamples = (weights: number[]): number[] => {
      const sampled = new Array<number>(set.x.columns).fill(0);
      let next = 0;
      processes.forEach((own, process) => {
        for (const wave of bases[process]) {
          const weight = factor * weights[next++];
          own.forEach((column, sample) => (sampled[column] += weight * wave[sample]));
        }
      });
      return sampled;
    };
    const [first, last] = asKind('network', fit.predictor).members[0].layers;
    const layers = [{ ...first, weights: first.weights.map(atSamples) }, last];
    return {
      ...fit,
      predictor: { kind: 'network', rule: 'process', members: [{ share: 1, layers }] },
      details: { processes, weights: weightsWith(x.columns) },
    };
  },
};
