import { message } from '@shared/locales/text';
import { declareProcedure, type RawOptions } from '../../declaration';
import { checkModellingOptions, outputOptions, roleOptions, validationOptions } from '../../modelling-options';
import { swarmOptions, SWARMS, usesSwarm } from '../swarm-options';

export const TRAINERS = [
  'auto',
  'lm',
  'br',
  'lbfgs',
  'adam',
  'scg',
  'cgf',
  'bfg',
  'rp',
  'gd',
  'gdm',
  'gda',
  'gdx',
  'fuzzy',
  'ga',
] as const;

const MATLAB_TRAINERS = Object.fromEntries(
  ['lm', 'br', 'scg', 'cgf', 'bfg', 'rp', 'gd', 'gdm', 'gda', 'gdx'].map((name) => [`train${name}`, name]),
);

/** The trainers that heed each setting. */
export const TRAINERS_USING = {
  learningRate: ['adam', 'gd', 'gdm', 'gda', 'gdx', 'fuzzy'],
  momentum: ['gdm', 'gdx', 'fuzzy'],
  batchSize: ['adam', 'gd', 'gdm'],
} as const;

const trainerIs =
  (...names: (typeof TRAINERS)[number][]) =>
  (options: RawOptions): boolean =>
    (names as unknown[]).includes(options.trainer ?? 'auto');
const searches = (options: RawOptions): boolean => usesSwarm(options) || (options.genetic ?? 'off') !== 'off';

/** Whether the settings ask for one network rather than the automatic average of several. */
export function isSingleNetwork(options: RawOptions): boolean {
  const chosen = (name: string, unset: string): boolean => (options[name] ?? unset) !== unset;
  return (
    ['hidden', 'epochs', 'decay', 'goal', 'learningRate', 'batchSize', 'maxFail'].some(
      (name) => (options[name] ?? null) !== null,
    ) ||
    ['trainer', 'activation', 'outputActivation', 'initial'].some((name) => chosen(name, 'auto')) ||
    ['search', 'genetic', 'swarm'].some((name) => chosen(name, 'off')) ||
    options.directLinks === true
  );
}

const architecture = { step: 'architecture', advanced: true } as const;
const training = { step: 'training', advanced: true } as const;

export const network = declareProcedure({
  id: 'network',
  menu: 'neural',
  place: 10,
  title: 'network',
  methods: 'network.methods',
  makesModel: true,
  steps: {
    variables: 'step.variables',
    architecture: 'step.architecture',
    training: 'step.training',
    validation: 'step.validation',
    output: 'step.output',
  },
  options: {
    ...roleOptions,
    hidden: {
      kind: 'numbers',
      label: 'network.hidden',
      step: 'architecture',
      widget: 'layers',
      integer: true,
      min: 1,
      max: 2048,
      maxCount: 10,
      default: null,
    },
    search: {
      kind: 'choice',
      label: 'network.search',
      step: 'architecture',
      values: ['off', 'rules', 'layers'],
      default: 'off',
    },
    radial: {
      kind: 'boolean',
      label: 'network.radial',
      step: 'architecture',
      default: true,
      formerly: false,
      when: (options) => !isSingleNetwork(options),
    },
    activation: {
      ...architecture,
      kind: 'choice',
      label: 'network.activation',
      values: ['auto', 'tansig', 'logsig', 'relu', 'purelin'],
      synonyms: { poslin: 'relu' },
      default: 'auto',
    },
    outputActivation: {
      ...architecture,
      kind: 'choice',
      label: 'network.outputActivation',
      values: ['auto', 'purelin', 'tansig', 'logsig', 'softmax'],
      default: 'auto',
    },
    shapeFactor: {
      ...architecture,
      kind: 'number',
      label: 'network.shapeFactor',
      min: 0.01,
      max: 100,
      default: 1,
      when: ({ activation, outputActivation }) => activation === 'logsig' || outputActivation === 'logsig',
    },
    directLinks: {
      ...architecture,
      kind: 'boolean',
      label: 'network.directLinks',
      default: false,
      when: isSingleNetwork,
    },
    trainer: {
      kind: 'choice',
      label: 'network.trainer',
      step: 'training',
      values: TRAINERS,
      synonyms: MATLAB_TRAINERS,
      default: 'auto',
    },
    epochs: {
      kind: 'number',
      label: 'network.epochs',
      step: 'training',
      integer: true,
      min: 1,
      max: 1_000_000,
      default: null,
    },
    learningRate: {
      kind: 'number',
      label: 'network.learningRate',
      step: 'training',
      min: 1e-9,
      max: 100,
      default: null,
      when: (options) => trainerIs(...TRAINERS_USING.learningRate)(options) || typeof options.learningRate === 'number',
    },
    momentum: {
      kind: 'number',
      label: 'network.momentum',
      step: 'training',
      min: 0,
      max: 0.999,
      default: 0.9,
      when: trainerIs(...TRAINERS_USING.momentum),
    },
    batchSize: {
      kind: 'number',
      label: 'network.batchSize',
      step: 'training',
      integer: true,
      min: 1,
      default: null,
      when: (options) => trainerIs(...TRAINERS_USING.batchSize)(options) || typeof options.batchSize === 'number',
    },
    swarm: { kind: 'choice', label: 'network.swarm', step: 'training', values: ['off', ...SWARMS], default: 'off' },
    restarts: {
      kind: 'number',
      label: 'network.restarts',
      step: 'training',
      integer: true,
      min: 1,
      max: 100,
      default: 1,
    },
    decay: {
      ...training,
      kind: 'number',
      label: 'network.decay',
      min: 0,
      max: 1e6,
      default: null,
      when: (options) => options.trainer !== 'br',
    },
    goal: { ...training, kind: 'number', label: 'network.goal', min: 0, default: null },
    maxFail: {
      ...training,
      kind: 'number',
      label: 'network.maxFail',
      integer: true,
      min: 1,
      default: null,
      when: isSingleNetwork,
    },
    initial: {
      ...training,
      kind: 'choice',
      label: 'network.initial',
      values: ['auto', 'range', 'nguyen-widrow'],
      default: 'auto',
    },
    weightRange: {
      ...training,
      kind: 'number',
      label: 'network.weightRange',
      min: 1e-6,
      max: 100,
      default: 0.5,
      when: ({ initial }) => initial === 'range',
    },
    genetic: {
      ...training,
      kind: 'choice',
      label: 'network.genetic',
      values: ['off', 'start', 'structure'],
      default: 'off',
    },
    population: {
      ...training,
      kind: 'number',
      label: 'network.population',
      integer: true,
      min: 4,
      max: 1000,
      default: null,
      when: (options) => options.trainer === 'ga' || searches(options),
    },
    generations: {
      ...training,
      kind: 'number',
      label: 'network.generations',
      integer: true,
      min: 1,
      max: 100_000,
      default: null,
      when: searches,
    },
    searchRepeats: {
      ...swarmOptions.searchRepeats,
      ...training,
      when: (options) => usesSwarm(options) || options.genetic === 'start',
    },
    ...validationOptions,
    ...outputOptions,
  },
  check(options) {
    if (options.swarm !== 'off' && options.genetic !== 'off') return message('network.twoSearches');
    const sizeChoosers = [options.hidden !== null, options.search !== 'off', options.genetic === 'structure'];
    return sizeChoosers.filter(Boolean).length > 1 ? message('network.twoSizes') : checkModellingOptions(options);
  },
});
