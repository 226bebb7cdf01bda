import { message, type Message } from '../../locales/text';
import { declareProcedure, isOneOf, type OptionValues, type RawOptions } from '../declaration';
import {
  checkModellingOptions,
  outputOptions,
  reductionOptions,
  roleOptions,
  validationOptions,
} from '../modelling-options';
import { TWO_STEPS } from './common';

export const MODEL_STEPS = { ...TWO_STEPS, validation: 'step.validation', output: 'step.output' } as const;

const own = { step: 'options' } as const;
const steps = ({ method }: RawOptions): boolean => ['stepwise', 'forward', 'backward'].includes(method as string);
const level = { ...own, kind: 'number', min: 1e-12, max: 1, when: steps } as const;
const METHODS = ['enter', 'stepwise', 'forward', 'backward'] as const;

const roles = { target: { ...roleOptions.target, max: 1 }, inputs: roleOptions.inputs } as const;

const classicalOptions = {
  errors: {
    ...own,
    kind: 'choice',
    label: 'inference.errors',
    values: ['auto', 'classical', 'robust', 'clustered'],
    default: 'auto',
  },
  trend: { ...own, kind: 'choice', label: 'inference.trend', values: ['auto', 'remove', 'keep'], default: 'auto' },
  pEnter: { ...level, label: 'classical.pEnter', default: 0.05 },
  pRemove: { ...level, label: 'classical.pRemove', default: 0.1 },
  missing: { ...own, kind: 'choice', label: 'classical.missing', values: ['listwise', 'impute'], default: 'listwise' },
  tolerance: {
    ...own,
    kind: 'number',
    label: 'classical.tolerance',
    min: 0,
    max: 0.99,
    default: 0,
    advanced: true,
  },
  ...reductionOptions,
  ...validationOptions,
  group: {
    ...validationOptions.group,
    when: (options: RawOptions) => options.errors === 'clustered' || validationOptions.group.when(options),
  },
  ...outputOptions,
  // The coefficients already say how much each input matters.
  explain: { ...outputOptions.explain, default: [] },
} as const;

export type ClassicalOptions = OptionValues<typeof roles & typeof classicalOptions>;

function checkClassical(options: ClassicalOptions): Message | undefined {
  return options.pEnter > options.pRemove ? message('classical.levelsCross') : checkModellingOptions(options);
}

const neverShown = { when: (): boolean => false } as const;

export const linear = declareProcedure({
  id: 'linear',
  menu: 'regression',
  title: 'regression',
  methods: 'regression.methods',
  makesModel: true,
  weights: 'applied',
  steps: MODEL_STEPS,
  options: {
    ...roles,
    target: { ...roles.target, accepts: ['number'] },
    method: { kind: 'choice', label: 'classical.method', values: METHODS, default: 'enter' },
    dropCases: {
      ...own,
      kind: 'choice',
      label: 'regression.dropCases',
      values: ['none', 'cook', 'leverage', 'covratio', 'redundant'],
      default: 'none',
    },
    likeness: {
      ...own,
      kind: 'number',
      label: 'regression.likeness',
      min: 0.5,
      max: 1,
      default: 0.99,
      when: isOneOf('dropCases', 'redundant'),
    },
    ...classicalOptions,
    positive: { ...outputOptions.positive, ...neverShown },
    cutoff: { ...outputOptions.cutoff, ...neverShown },
    rejectBelow: { ...outputOptions.rejectBelow, ...neverShown },
  },
  check: (options) => checkClassical(options),
});

export const logistic = declareProcedure({
  id: 'logistic',
  menu: 'regression',
  title: 'logistic',
  methods: 'logistic.methods',
  makesModel: true,
  weights: 'applied',
  steps: MODEL_STEPS,
  options: {
    ...roles,
    link: { kind: 'choice', label: 'logistic.link', values: ['logit', 'probit'], default: 'logit' },
    method: { ...own, kind: 'choice', label: 'classical.method', values: METHODS, default: 'enter' },
    ...classicalOptions,
  },
  check: (options) => checkClassical(options),
});

export const discriminant = declareProcedure({
  id: 'discriminant',
  menu: 'regression',
  title: 'discriminant',
  methods: 'discriminant.methods',
  makesModel: true,
  weights: 'applied',
  steps: MODEL_STEPS,
  options: {
    ...roles,
    target: { ...roles.target, min: 0 },
    method: {
      kind: 'choice',
      label: 'discriminant.method',
      values: ['fisher', 'stepwise', 'single', 'altman'],
      synonyms: { enter: 'fisher', 'z-score': 'altman', cutoff: 'single' },
      default: 'fisher',
    },
    priors: {
      ...own,
      kind: 'choice',
      label: 'discriminant.priors',
      values: ['sizes', 'equal'],
      default: 'sizes',
      when: ({ method }) => method !== 'altman',
    },
    ...classicalOptions,
  },
  check(options) {
    if (options.method !== 'altman')
      return options.target.length === 0 ? message('discriminant.needsTarget') : checkClassical(options);
    const isPlain = options.pca === 0 && options.reduce === 'none' && options.select === 'none';
    return options.inputs.length === 5 && isPlain ? checkClassical(options) : message('discriminant.needsRatios');
  },
});
