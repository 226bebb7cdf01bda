import { message } from '@shared/locales/text';
import { declareProcedure, isOneOf } from '../../declaration';
import { canLearn, LEARNER_IDS } from '../../learner-tags';
import { processOptions } from '../../learners/process/declaration';
import {
  checkModellingOptions,
  NO_REDUCTION,
  outputOptions,
  roleOptions,
  validationOptions,
} from '../../modelling-options';

const { positive, cutoff, rejectBelow } = outputOptions;
const isProcess = isOneOf('learner', 'process');
const count = { kind: 'number', step: 'terms', integer: true, min: 1 } as const;
const words = { kind: 'text', step: 'terms', widget: 'lines', default: '' } as const;

export const documents = declareProcedure({
  id: 'documents',
  menu: 'special-data',
  place: 20,
  title: 'documents.title',
  methods: 'documents.methods',
  main: ['scores'],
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
