import { message, type Message } from '../../locales/text';
import { inOptionsStep } from '../common-options';
import { isFilled, type OptionValues, type RawOptions } from '../declaration';
import {
  checkModellingOptions,
  outputOptions,
  reductionOptions,
  roleOptions,
  validationOptions,
} from '../modelling-options';

const steps = ({ method }: RawOptions): boolean => ['stepwise', 'forward', 'backward'].includes(method as string);
const level = { ...inOptionsStep, kind: 'number', min: 1e-12, max: 1, when: steps } as const;
export const METHODS = ['enter', 'stepwise', 'forward', 'backward'] as const;

export const roles = { target: { ...roleOptions.target, max: 1 }, inputs: roleOptions.inputs } as const;

const takesInputs = ({ terms, termsOnly }: RawOptions): boolean => !(termsOnly === true && isFilled(terms));

/** The roles of a model that takes terms, and the terms. */
export const rolesAndTerms = {
  ...roles,
  inputs: { ...roles.inputs, when: takesInputs, fallsBack: takesInputs },
  terms: {
    ...inOptionsStep,
    kind: 'terms',
    label: 'modelTerms.terms',
    default: [],
    joins: 'inputs',
    explains: 'target',
  },
  termsOnly: {
    ...inOptionsStep,
    kind: 'boolean',
    label: 'modelTerms.only',
    default: false,
    when: ({ terms }: RawOptions) => isFilled(terms),
  },
} as const;

export const classicalOptions = {
  errors: {
    ...inOptionsStep,
    kind: 'choice',
    label: 'inference.errors',
    values: ['auto', 'classical', 'robust', 'clustered'],
    default: 'auto',
  },
  trend: {
    ...inOptionsStep,
    kind: 'choice',
    label: 'inference.trend',
    values: ['auto', 'remove', 'keep'],
    default: 'auto',
  },
  pEnter: { ...level, label: 'classical.pEnter', default: 0.05 },
  pRemove: { ...level, label: 'classical.pRemove', default: 0.1 },
  missing: {
    ...inOptionsStep,
    kind: 'choice',
    label: 'classical.missing',
    values: ['listwise', 'impute'],
    default: 'listwise',
  },
  tolerance: {
    ...inOptionsStep,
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

export function checkClassical(options: ClassicalOptions): Message | undefined {
  return options.pEnter > options.pRemove ? message('classical.levelsCross') : checkModellingOptions(options);
}

export function checkWithTerms(options: ClassicalOptions & OptionValues<typeof rolesAndTerms>): Message | undefined {
  return options.termsOnly && options.inputs.length > 0 ? message('modelTerms.onlyClash') : checkClassical(options);
}
