import { message, type Message } from '../locales/text';
import { COLUMN_TYPES } from '../table/variable';
import type { Option, OptionValues, RawOptions } from './declaration';

export const SCALINGS = ['auto', 'zscore', 'symmetric', 'unit', 'narrow', 'maximum'] as const;
export type Scaling = (typeof SCALINGS)[number];

export const EXTRAS = [
  'importance',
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

const validates =
  (...schemes: string[]) =>
  (options: RawOptions): boolean =>
    schemes.includes((options.validation ?? 'auto') as string);
const shows =
  (extra: Extra) =>
  (options: RawOptions): boolean =>
    Array.isArray(options.explain) && options.explain.includes(extra);
const mayClassify = (options: RawOptions): boolean => options.task !== 'regression';
const splitRole = { kind: 'variables', step: 'validation', accepts: COLUMN_TYPES, min: 0, max: 1 } as const;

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
  scaling: { kind: 'choice', label: 'modelling.scaling', values: SCALINGS, default: 'auto', advanced: true },
  pca: { kind: 'number', label: 'modelling.pca', min: 0, max: 1000, default: 0, advanced: true },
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
    values: ['auto', 'holdout', 'kfold', 'loo', 'grouped', 'time', 'partition', 'none'],
    default: 'auto',
  },
  testShare: {
    kind: 'number',
    label: 'modelling.testShare',
    step: 'validation',
    min: 1,
    max: 90,
    default: 15,
    when: validates('holdout', 'time'),
  },
  validationShare: {
    kind: 'number',
    label: 'modelling.validationShare',
    step: 'validation',
    min: 0,
    max: 50,
    default: 15,
    when: validates('holdout', 'time'),
  },
  folds: {
    kind: 'number',
    label: 'modelling.folds',
    step: 'validation',
    integer: true,
    min: 2,
    max: 100,
    default: 5,
    when: validates('kfold', 'grouped'),
  },
  repeats: {
    kind: 'number',
    label: 'modelling.repeats',
    step: 'validation',
    integer: true,
    min: 1,
    max: 20,
    default: 1,
    when: validates('kfold', 'grouped'),
  },
  group: {
    ...splitRole,
    label: 'modelling.group',
    when: (options: RawOptions): boolean => usesRole(options, 'group', 'grouped'),
  },
  time: {
    ...splitRole,
    label: 'modelling.time',
    shared: true,
    when: (options: RawOptions): boolean => usesRole(options, 'time', 'time'),
  },
  partition: {
    ...splitRole,
    label: 'modelling.partition',
    when: (options: RawOptions): boolean => usesRole(options, 'partition', 'partition'),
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
    when: shows('sensitivity'),
  },
  positive: {
    kind: 'text',
    label: 'modelling.positive',
    step: 'output',
    default: '',
    advanced: true,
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

/** Naming the variable is enough to choose its scheme, so a role that is filled stays in sight. */
function usesRole(options: RawOptions, role: string, scheme: string): boolean {
  return (
    options.validation === scheme ||
    (validates('auto')(options) && Array.isArray(options[role]) && options[role].length > 0)
  );
}

export function checkModellingOptions(options: ModellingOptions): Message | undefined {
  const { validation, group, partition, testShare, validationShare, pca } = options;
  if (validation === 'grouped' && group.length === 0) return message('modelling.needsGroup');
  if (validation === 'partition' && partition.length === 0) return message('modelling.needsPartition');
  if (testShare + validationShare > 95) return message('modelling.sharesTooLarge');
  return pca > 1 && !Number.isInteger(pca) ? message('modelling.badPca') : undefined;
}
