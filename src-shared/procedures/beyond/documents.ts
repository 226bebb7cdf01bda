import { message } from '../../locales/text';
import { declareProcedure, isOneOf } from '../declaration';
import { canLearn, LEARNER_IDS } from '../learner-tags';
import { closingOptions, learnerSteps } from '../learners/common';
import {
  checkModellingOptions,
  NO_REDUCTION,
  outputOptions,
  roleOptions,
  validationOptions,
} from '../modelling-options';

export const processOptions = {
  basis: { kind: 'number', label: 'process.basis', step: 'method', integer: true, min: 1, max: 256, default: 8 },
  hidden: { kind: 'number', label: 'process.hidden', step: 'method', integer: true, min: 1, max: 200, default: 8 },
} as const;

const { positive, cutoff, rejectBelow } = outputOptions;
const isProcess = isOneOf('learner', 'process');
const count = { kind: 'number', step: 'terms', integer: true, min: 1 } as const;
const words = { kind: 'text', step: 'terms', widget: 'lines', default: '' } as const;

export const documents = declareProcedure({
  id: 'documents',
  menu: 'beyond',
  title: 'documents.title',
  methods: 'documents.methods',
  makesModel: true,
  steps: {
    variables: 'step.variables',
    terms: 'documents.step',
    method: 'step.method',
    validation: 'step.validation',
  },
  options: {
    target: { ...roleOptions.target, label: 'documents.target', max: 1 },
    inputs: { ...roleOptions.inputs, label: 'documents.inputs', accepts: ['text'], max: 10, fallback: 'texts' },
    topTerms: { ...count, label: 'documents.topTerms', max: 10_000, default: null },
    minCount: { ...count, label: 'documents.minCount', default: 2 },
    commonStopWords: { kind: 'boolean', label: 'documents.commonStopWords', step: 'terms', default: true },
    stopWords: { ...words, label: 'documents.stopWords' },
    synonyms: { ...words, label: 'documents.synonyms' },
    wordPairs: { kind: 'boolean', label: 'documents.wordPairs', step: 'terms', default: true, advanced: true },
    characters: { kind: 'boolean', label: 'documents.characters', step: 'terms', default: true, advanced: true },
    learner: {
      kind: 'choice',
      label: 'learner',
      step: 'method',
      values: ['process', ...LEARNER_IDS.filter((id) => canLearn(id, 'classification'))],
      synonyms: { bp: 'network' },
      default: 'linear',
    },
    basis: { ...processOptions.basis, when: isProcess },
    hidden: { ...processOptions.hidden, when: isProcess },
    classWeights: { ...roleOptions.classWeights, step: 'method' },
    pca: { ...roleOptions.pca, step: 'method' },
    positive,
    cutoff: { ...cutoff, step: 'method' },
    rejectBelow: { ...rejectBelow, step: 'method' },
    ...validationOptions,
  },
  check: (options) =>
    options.learner === 'process' && options.pca > 0
      ? message('process.noComponents')
      : checkModellingOptions({ ...NO_REDUCTION, ...options }),
});

export const processNetwork = declareProcedure({
  id: 'process',
  menu: 'beyond',
  title: 'process.title',
  methods: 'process.methods',
  makesModel: true,
  steps: learnerSteps,
  options: {
    target: roleOptions.target,
    inputs: { ...roleOptions.inputs, label: 'process.inputs', accepts: ['number'], min: 2 },
    curves: { kind: 'number', label: 'process.curves', integer: true, min: 1, max: 100, default: 1 },
    task: roleOptions.task,
    scaling: { ...roleOptions.scaling, default: 'zscore' },
    targetTransform: roleOptions.targetTransform,
    classWeights: roleOptions.classWeights,
    ...processOptions,
    ...validationOptions,
    explain: {
      ...closingOptions.explain,
      values: ['importance', 'learning-curve', 'lift', 'calibration'],
      default: [],
    },
    positive,
    cutoff,
    rejectBelow,
  },
  check: ({ inputs, curves, ...options }) =>
    inputs.length % curves === 0
      ? checkModellingOptions({ ...NO_REDUCTION, ...options })
      : message('process.unevenCurves', { count: inputs.length, curves }),
});
