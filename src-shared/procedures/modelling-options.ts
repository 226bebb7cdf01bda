import { message, type Message } from '../locales/text';
import { COLUMN_TYPES } from '../table/variable';
import { isFilled, isOneOf, type Option, type OptionValues, type RawOptions } from './declaration';

const SCALINGS = ['auto', 'zscore', 'symmetric', 'unit', 'narrow', 'maximum', 'none'] as const;
export type Scaling = (typeof SCALINGS)[number];

export const EXTRAS = [
  'importance',
  'shapley',
  'drop-one',
  'dependence',
  'response-map',
  'sensitivity',
  'influence',
  'learning-curve',
  'lift',
  'calibration',
  'connections',
] as const;
export type Extra = (typeof EXTRAS)[number];

const VALIDATIONS = [
  'auto',
  'holdout',
  'refit',
  'kfold',
  'loo',
  'grouped',
  'rolling',
  'time',
  'partition',
  'none',
] as const;
type Validation = (typeof VALIDATIONS)[number];

const SPLIT_DEFAULTS = { testShare: 15, validationShare: 15, folds: 5, repeats: 1 };

/** The scheme that was chosen, or that another setting implies; `auto` if the size of the data is to decide. */
export function chosenScheme(options: RawOptions): Validation {
  const changed = (...names: (keyof typeof SPLIT_DEFAULTS)[]): boolean =>
    names.some((name) => (options[name] ?? SPLIT_DEFAULTS[name]) !== SPLIT_DEFAULTS[name]);
  if ((options.validation ?? 'auto') !== 'auto') return options.validation as Validation;
  if (isFilled(options.partition)) return 'partition';
  if (isFilled(options.time)) return changed('testShare', 'validationShare') ? 'time' : 'rolling';
  if (changed('testShare', 'validationShare')) return 'holdout';
  if (isFilled(options.group)) return 'grouped';
  return changed('folds', 'repeats') ? 'kfold' : 'auto';
}

const validates =
  (...schemes: string[]) =>
  (options: RawOptions): boolean =>
    schemes.includes(chosenScheme(options));
/** A role that is filled stays in sight, whatever the scheme. */
const usesRole =
  (role: string, ...schemes: string[]) =>
  (options: RawOptions): boolean =>
    schemes.includes(options.validation as string) || isFilled(options[role]);
const shows =
  (...extras: Extra[]) =>
  (options: RawOptions): boolean =>
    extras.some((extra) => Array.isArray(options.explain) && options.explain.includes(extra));
const mayClassify = (options: RawOptions): boolean => options.task !== 'regression';
const splitRole = { kind: 'variables', step: 'validation', accepts: COLUMN_TYPES, min: 0, max: 1 } as const;

/** Steps that select or condense the inputs, which are fitted afresh on the training rows of every split. */
export const reductionOptions = {
  select: {
    kind: 'choice',
    label: 'reduction.select',
    values: ['none', 'significant', 'genetic', 'newton', 'rough-set'],
    default: 'none',
    advanced: true,
  },
  selectCount: {
    kind: 'number',
    label: 'reduction.selectCount',
    integer: true,
    min: 1,
    max: 1000,
    default: null,
    advanced: true,
    when: isOneOf('select', 'significant', 'genetic', 'newton'),
  },
  pca: { kind: 'number', label: 'modelling.pca', min: 0, max: 1000, default: 0, advanced: true },
  reduce: {
    kind: 'choice',
    label: 'reduction.reduce',
    values: ['none', 'factor', 'principal-axes', 'autoencoder', 'concepts'],
    default: 'none',
    advanced: true,
  },
  reduceTo: {
    kind: 'number',
    label: 'reduction.reduceTo',
    min: 0.01,
    max: 100,
    default: null,
    advanced: true,
    when: ({ reduce }: RawOptions): boolean => (reduce ?? 'none') !== 'none',
  },
} as const satisfies Record<string, Option>;

/** For a procedure that offers none of them. */
export const NO_REDUCTION = { select: 'none', selectCount: null, pca: 0, reduce: 'none', reduceTo: null } as const;

export type Reduction = Omit<OptionValues<typeof reductionOptions>, 'pca'> & { seed: number; bands?: number };

export function reductionOf({ select, selectCount, reduce, reduceTo, seed }: Reduction): Reduction {
  return { select, selectCount, reduce, reduceTo, seed };
}

/** The options of the shared modelling path, by wizard step. Every learner's declaration spreads them among its own. */
export const roleOptions = {
  target: {
    kind: 'variables',
    label: 'role.target',
    accepts: ['number', 'text'],
    min: 1,
    max: 500,
    fallback: 'targets',
  },
  inputs: { kind: 'variables', label: 'role.inputs', accepts: COLUMN_TYPES, min: 1, fallback: 'inputs' },
  task: { kind: 'choice', label: 'modelling.task', values: ['auto', 'regression', 'classification'], default: 'auto' },
  scaling: {
    kind: 'choice',
    label: 'modelling.scaling',
    values: SCALINGS,
    synonyms: { mapminmax: 'symmetric', mapstd: 'zscore' },
    default: 'auto',
    advanced: true,
  },
  ...reductionOptions,
  targetTransform: {
    kind: 'choice',
    label: 'modelling.targetTransform',
    values: ['auto', 'none', 'sqrt', 'log'],
    default: 'auto',
    advanced: true,
    when: (options: RawOptions): boolean => options.task !== 'classification',
  },
  classWeights: {
    kind: 'choice',
    label: 'modelling.classWeights',
    values: ['none', 'balanced'],
    default: 'none',
    advanced: true,
    when: mayClassify,
  },
} as const satisfies Record<string, Option>;

export const validationOptions = {
  validation: {
    kind: 'choice',
    label: 'modelling.validation',
    step: 'validation',
    values: VALIDATIONS,
    default: 'auto',
  },
  testShare: {
    kind: 'number',
    label: 'modelling.testShare',
    step: 'validation',
    min: 1,
    max: 90,
    default: SPLIT_DEFAULTS.testShare,
    when: validates('holdout', 'time'),
  },
  validationShare: {
    kind: 'number',
    label: 'modelling.validationShare',
    step: 'validation',
    min: 0,
    max: 50,
    default: SPLIT_DEFAULTS.validationShare,
    when: validates('holdout', 'time'),
  },
  folds: {
    kind: 'number',
    label: 'modelling.folds',
    step: 'validation',
    integer: true,
    min: 2,
    max: 100,
    default: SPLIT_DEFAULTS.folds,
    when: validates('kfold', 'grouped'),
  },
  repeats: {
    kind: 'number',
    label: 'modelling.repeats',
    step: 'validation',
    integer: true,
    min: 1,
    max: 20,
    default: SPLIT_DEFAULTS.repeats,
    when: validates('kfold', 'grouped'),
  },
  group: {
    ...splitRole,
    label: 'modelling.group',
    when: usesRole('group', 'grouped'),
  },
  time: {
    ...splitRole,
    label: 'modelling.time',
    // Text would be put in alphabetical order, with week 10 before week 2.
    accepts: ['number', 'date'],
    shared: true,
    when: usesRole('time', 'time', 'rolling'),
  },
  partition: {
    ...splitRole,
    label: 'modelling.partition',
    when: usesRole('partition', 'partition'),
  },
  seed: {
    kind: 'number',
    label: 'modelling.seed',
    step: 'validation',
    integer: true,
    min: 0,
    max: 2 ** 32 - 1,
    default: 1,
  },
} as const satisfies Record<string, Option>;

export type ValidationOptions = OptionValues<typeof validationOptions>;

export const AUTOMATIC_VALIDATION: Omit<ValidationOptions, 'seed'> = {
  ...SPLIT_DEFAULTS,
  validation: 'auto',
  group: [],
  time: [],
  partition: [],
};

export const outputOptions = {
  explain: { kind: 'choices', label: 'modelling.explain', step: 'output', values: EXTRAS, default: ['importance'] },
  mapInputs: {
    kind: 'variables',
    label: 'modelling.mapInputs',
    step: 'output',
    accepts: ['number'],
    min: 0,
    max: 2,
    shared: true,
    when: shows('response-map'),
  },
  case: {
    kind: 'number',
    label: 'modelling.case',
    step: 'output',
    integer: true,
    min: 1,
    default: null,
    when: shows('sensitivity', 'shapley'),
  },
  positive: {
    kind: 'text',
    label: 'modelling.positive',
    default: '',
    eventOf: 'target',
    when: mayClassify,
  },
  cutoff: {
    kind: 'number',
    label: 'modelling.cutoff',
    step: 'output',
    min: 0,
    max: 1,
    default: null,
    advanced: true,
    when: mayClassify,
  },
  rejectBelow: {
    kind: 'number',
    label: 'modelling.rejectBelow',
    step: 'output',
    min: 0,
    max: 1,
    default: 0,
    advanced: true,
    when: mayClassify,
  },
} as const satisfies Record<string, Option>;

export type ModellingOptions = OptionValues<typeof roleOptions & typeof validationOptions & typeof outputOptions>;

export function checkModellingOptions(
  options: OptionValues<typeof validationOptions & typeof reductionOptions>,
): Message | undefined {
  const { validation, group, time, partition, testShare, validationShare, pca, reduce, reduceTo } = options;
  if (validation === 'grouped' && group.length === 0) return message('modelling.needsGroup');
  if (validation === 'partition' && partition.length === 0) return message('modelling.needsPartition');
  const scheme = chosenScheme(options);
  const isByTime = scheme === 'time' || scheme === 'rolling';
  const unused = [
    ...(scheme === 'partition' ? [] : partition),
    ...(isByTime ? [] : time),
    ...(scheme === 'partition' || isByTime ? group : []),
  ];
  if (unused.length > 0 && scheme !== 'none') return message('modelling.unusedRole', { name: unused[0] });
  if (testShare + validationShare > 95) return message('modelling.sharesTooLarge');
  if (pca > 0 && reduce !== 'none') return message('reduction.twoReductions');
  const mustBeWhole = reduceTo !== null && (reduceTo > 1 || reduce === 'concepts');
  if (mustBeWhole && !(Number.isInteger(reduceTo) && reduceTo > 1)) return message('reduction.badSize');
  return pca > 1 && !Number.isInteger(pca) ? message('modelling.badPca') : undefined;
}
