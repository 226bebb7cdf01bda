import { toNetwork, type Network } from '@main/core/network/architecture';
import { evolve } from '@main/core/optimisers/genetic';
import { createRandom } from '@main/core/random';
import type { Monitor } from '@shared/jobs/context';
import type { Fit, TrainingSet } from '../learner';
import { narrow } from './narrowing';
import { runTrainer, type Run, type Trained } from './run-trainer';
import type { NetworkDetails, NetworkSettings } from './settings';

const MOST_UNITS = 20;
/** Error goals run from 10⁻⁴ to 10^−0.5, in scaled units. */
const GOAL_POWERS = { least: -4, range: 3.5 };
const TRIAL_EPOCHS = 100;
/** Each input kept must pay for itself with about this share of the error. */
const INPUT_COST = 0.01;

interface Structure {
  sources: number[];
  units: number;
  goal: number;
}

/** The genes lie around [0, 1]: the hidden size, the goal, then one switch per input. */
function decode(genes: Float64Array, allSources: number[]): Structure {
  const [size, goal] = Array.from(genes.subarray(0, 2), (gene) => Math.min(1, Math.max(0, gene)));
  const sources = allSources.filter((_, index) => genes[index + 2] > 0.5);
  return {
    sources: sources.length > 0 ? sources : allSources,
    units: 1 + Math.round(size * (MOST_UNITS - 1)),
    goal: 10 ** (GOAL_POWERS.least + Math.round(2 * goal * GOAL_POWERS.range) / 2),
  };
}

/** A genetic search over the inputs, the hidden size and the error goal, judged on held-out rows. */
export function evolveStructure(
  set: TrainingSet,
  run: Run,
  settings: NetworkSettings,
  seed: number,
  monitor: Monitor,
): Fit<NetworkDetails> {
  const allSources = [...new Set(set.columns.map(({ source }) => source))];
  const [fold] = set.folds();
  const [hiddenLayer, outputLayer] = run.architecture.layers;
  const tried = new Map<string, number>();
  let best: { cost: number; structure: Structure; network: Network; trained: Trained } | undefined;

  const costOf = (genes: Float64Array): number => {
    const structure = decode(genes, allSources);
    const key = JSON.stringify(structure);
    if (tried.has(key) || (best && monitor.shouldStop())) return tried.get(key) ?? Infinity;
    const view = narrow(set, ({ source }) => structure.sources.includes(source));
    const architecture = {
      ...run.architecture,
      inputs: view.set.x.columns,
      layers: [{ ...hiddenLayer, size: structure.units }, outputLayer],
    };
    const trained = runTrainer(
      view.set,
      fold,
      { ...run, architecture, goal: structure.goal, epochs: settings.epochs ?? TRIAL_EPOCHS },
      seed + tried.size,
      monitor,
    );
    const cost = (trained.details.best.validationError ?? Infinity) * (1 + INPUT_COST * structure.sources.length);
    tried.set(key, cost);
    if (!best || cost < best.cost) {
      best = {
        cost,
        structure,
        trained,
        network: view.widen(toNetwork(architecture, trained.weights)),
      };
    }
    return cost;
  };

  const random = createRandom(seed);
  const founders = Array.from({ length: settings.population ?? 16 }, () =>
    Float64Array.from({ length: allSources.length + 2 }, random),
  );
  founders[0].fill(1, 2);
  const generations = evolve(founders, costOf, 0.5, random);
  let bred = 0;
  for (; bred < (settings.generations ?? 10) && !(best && monitor.shouldStop()); bred++) generations.next();
  const { cost, structure, network, trained } = best!;
  return {
    predictor: { kind: 'network', members: [{ share: 1, ...network }] },
    selectionError: cost,
    details: {
      ...trained.details,
      evolved: { sources: structure.sources, goal: structure.goal, population: founders.length, generations: bred },
    },
  };
}
