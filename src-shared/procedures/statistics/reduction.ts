import { message } from '../../locales/text';
import { COLUMN_TYPES } from '../../table/variable';
import { declareProcedure, isOneOf } from '../declaration';
import { reductionOptions, roleOptions, validationOptions } from '../modelling-options';
import { indicators, ONE_STEP, oneVariable, TWO_STEPS } from './common';

const own = { step: 'options' } as const;
const seed = { ...validationOptions.seed, step: undefined, advanced: true } as const;
const marker = { ...oneVariable, label: 'factor.group' } as const;
const incompleteRows = {
  kind: 'choice',
  label: 'stat.incomplete',
  values: ['listwise', 'mean'],
  synonyms: { impute: 'mean' },
  default: 'listwise',
} as const;

export const factor = declareProcedure({
  id: 'factor',
  menu: 'reduction',
  title: 'factor',
  methods: 'factor.methods',
  weights: 'applied',
  savesColumns: true,
  steps: TWO_STEPS,
  options: {
    variables: { ...indicators, min: 2 },
    group: marker,
    extraction: {
      ...own,
      kind: 'choice',
      label: 'factor.extraction',
      values: ['components', 'axes'],
      synonyms: {
        pca: 'components',
        pc: 'components',
        paf: 'axes',
        'principal-axes': 'axes',
        'principal-components': 'components',
      },
      default: 'components',
    },
    rotation: {
      ...own,
      kind: 'choice',
      label: 'factor.rotation',
      values: ['none', 'varimax', 'promax'],
      default: 'none',
    },
    factors: { ...own, kind: 'number', label: 'factor.factors', integer: true, min: 1, max: 200, default: null },
    cumulative: {
      ...own,
      kind: 'number',
      label: 'factor.cumulative',
      min: 0.01,
      max: 100,
      default: null,
      placeholder: 'factor.unused',
    },
    eigenvalue: { ...own, kind: 'number', label: 'factor.eigenvalue', min: 0, default: null },
    hideBelow: { ...own, kind: 'number', label: 'factor.hideBelow', min: 0, max: 1, default: 0 },
    sort: { ...own, kind: 'boolean', label: 'factor.sort', default: false },
    missing: { ...own, ...incompleteRows },
  },
  check: ({ factors, cumulative, eigenvalue }) =>
    [factors, cumulative, eigenvalue].filter((rule) => rule !== null).length > 1
      ? message('factor.twoRules')
      : undefined,
});

export const autoencoder = declareProcedure({
  id: 'autoencoder',
  menu: 'reduction',
  title: 'autoencoder',
  methods: 'autoencoder.methods',
  savesColumns: true,
  steps: ONE_STEP,
  options: {
    variables: { ...indicators, min: 2 },
    group: marker,
    hidden: {
      kind: 'numbers',
      label: 'autoencoder.hidden',
      integer: true,
      min: 1,
      max: 256,
      maxCount: 4,
      default: null,
    },
    epochs: {
      kind: 'number',
      label: 'autoencoder.epochs',
      integer: true,
      min: 1,
      max: 100_000,
      default: 400,
      advanced: true,
    },
    missing: { ...incompleteRows, advanced: true },
    seed,
  },
});

export const selectInputs = declareProcedure({
  id: 'select-inputs',
  menu: 'reduction',
  title: 'selection',
  methods: 'selection.methods',
  steps: ONE_STEP,
  options: {
    target: { ...roleOptions.target, max: 1 },
    inputs: { ...roleOptions.inputs, min: 2 },
    method: {
      kind: 'choice',
      label: 'selection.method',
      values: ['genetic', 'newton', 'rough-set'],
      synonyms: { ga: 'genetic', hessian: 'newton', rough: 'rough-set' },
      default: 'genetic',
    },
    count: { ...reductionOptions.selectCount, advanced: false, when: isOneOf('method', 'genetic', 'newton') },
    bands: {
      kind: 'number',
      label: 'selection.bands',
      integer: true,
      min: 2,
      max: 20,
      default: 3,
      when: isOneOf('method', 'rough-set'),
    },
    check: { kind: 'boolean', label: 'selection.check', default: true },
    task: { ...roleOptions.task, advanced: true },
    seed,
  },
});

export const conceptTree = declareProcedure({
  id: 'concept-tree',
  menu: 'reduction',
  title: 'concepts',
  methods: 'concepts.methods',
  steps: TWO_STEPS,
  options: {
    variables: { ...indicators, accepts: COLUMN_TYPES, max: 200 },
    target: { ...oneVariable, label: 'concepts.target', fallback: 'targets' },
    threshold: { kind: 'number', label: 'concepts.threshold', integer: true, min: 2, max: 100, default: 4 },
    concepts: { ...own, kind: 'text', label: 'concepts.trees', widget: 'lines', default: '' },
    minCount: { ...own, kind: 'number', label: 'concepts.minCount', integer: true, min: 1, default: 1 },
  },
});

export const mixture = declareProcedure({
  id: 'mixture',
  menu: 'regression',
  title: 'mixture',
  methods: 'mixture.methods',
  savesColumns: true,
  steps: ONE_STEP,
  options: {
    variables: { ...indicators, max: 200 },
    components: { kind: 'number', label: 'mixture.components', integer: true, min: 1, max: 20, default: null },
    covariance: {
      kind: 'choice',
      label: 'mixture.covariance',
      values: ['auto', 'full', 'diagonal'],
      default: 'auto',
      advanced: true,
    },
    seed,
  },
});
