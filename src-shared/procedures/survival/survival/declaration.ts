import { message } from '@shared/locales/text';
import { COLUMN_TYPES } from '@shared/table/variable';
import { declareProcedure, isFilled, isOneOf, type RawOptions } from '../../declaration';
import { validationOptions } from '../../modelling-options';

const NETWORKS = ['faraggi-simon', 'discrete-time', 'time-coded', 'single-point', 'buckley-james'] as const;
export const SURVIVAL_MODELS = ['cox', 'exponential', 'weibull', ...NETWORKS] as const;
export const SURVIVAL_LIMITS = { intervals: 50, riskGroups: 5, terms: 300, weightedCases: 2_000_000 };

type Method = 'km' | (typeof SURVIVAL_MODELS)[number];

export function chosenMethod({ method = 'auto', inputs }: RawOptions): Method {
  if (method !== 'auto') return method as Method;
  return isFilled(inputs) ? 'cox' : 'km';
}

export const isNetwork = isOneOf('method', ...NETWORKS);
const mayModel = (options: RawOptions): boolean => chosenMethod(options) !== 'km';
const count = { kind: 'number', step: 'method', integer: true } as const;

export const survival = declareProcedure({
  id: 'survival',
  menu: 'regression',
  place: 60,
  title: 'survival.title',
  methods: 'survival.methods',
  main: ['curves', 'risk-curves'],
  makesModel: true,
  keeps: (options) => (mayModel(options) ? { model: true, columns: 'risks' } : { model: false }),
  weights: 'applied',
  steps: { variables: 'step.variables', method: 'step.method' },
  options: {
    time: { kind: 'variables', label: 'survival.time', accepts: ['number'], min: 1, max: 1, isDuration: true },
    event: { kind: 'variables', label: 'survival.event', accepts: ['number', 'text'], min: 1, max: 1 },
    group: { kind: 'variables', label: 'survival.group', accepts: COLUMN_TYPES, min: 0, max: 1 },
    inputs: {
      kind: 'variables',
      label: 'role.inputs',
      accepts: ['number', 'text'],
      min: 0,
      fallback: 'inputs',
      // A group alone asks for its curves.
      fallsBack: ({ method = 'auto', group }: RawOptions) => method !== 'auto' || !isFilled(group),
      when: ({ method }: RawOptions) => method !== 'km',
    },
    method: {
      kind: 'choice',
      label: 'survival.method',
      values: ['auto', 'km', ...SURVIVAL_MODELS],
      synonyms: {
        'kaplan-meier': 'km',
        liestol: 'discrete-time',
        discrete: 'discrete-time',
        'single-time-point': 'single-point',
      },
      default: 'auto',
    },
    eventValue: { kind: 'text', label: 'survival.eventValue', default: '', eventOf: 'event' },
    errors: {
      kind: 'choice',
      label: 'survival.errors',
      step: 'method',
      values: ['auto', 'classical', 'robust', 'clustered'],
      default: 'auto',
    },
    horizon: { kind: 'number', label: 'survival.horizon', step: 'method', min: 0, default: null },
    hidden: { ...count, label: 'survival.hidden', min: 1, max: 100, default: 12, when: isNetwork },
    intervals: {
      ...count,
      label: 'survival.intervals',
      min: 2,
      max: SURVIVAL_LIMITS.intervals,
      default: 8,
      when: isOneOf('method', 'discrete-time', 'time-coded'),
    },
    riskGroups: {
      ...count,
      label: 'survival.riskGroups',
      min: 2,
      max: SURVIVAL_LIMITS.riskGroups,
      default: 3,
      when: mayModel,
    },
    cases: { ...count, kind: 'numbers', label: 'survival.cases', min: 1, maxCount: 8, default: null, when: mayModel },
    missing: {
      kind: 'choice',
      label: 'survival.missing',
      step: 'method',
      values: ['listwise', 'fill'],
      synonyms: { impute: 'fill' },
      default: 'listwise',
      when: mayModel,
    },
    cutoff: {
      kind: 'number',
      label: 'survival.cutoff',
      step: 'method',
      min: 0,
      max: 1,
      default: null,
      advanced: true,
      when: mayModel,
    },
    folds: { ...validationOptions.folds, step: 'method', advanced: true, when: mayModel },
    seed: { ...validationOptions.seed, step: 'method', advanced: true, when: mayModel },
  },
  check: (options) =>
    chosenMethod(options) !== 'km' && options.inputs.length + options.group.length === 0
      ? message('survival.needsInputs')
      : undefined,
});
