import { message } from '../../locales/text';
import { COLUMN_TYPES } from '../../table/variable';
import { declareProcedure, isFilled } from '../declaration';
import { alpha, independent, numericVariables, ONE_STEP, oneVariable, splitBy } from './common';

const categories = { kind: 'variables', label: 'role.variables', accepts: COLUMN_TYPES, min: 1 } as const;

export const frequencies = declareProcedure({
  id: 'frequencies',
  menu: 'descriptives',
  title: 'frequencies',
  methods: 'frequencies.methods',
  weights: 'applied',
  steps: ONE_STEP,
  options: {
    variables: { ...categories, max: 200, fallback: 'allButWeight' },
    order: { kind: 'choice', label: 'frequencies.order', values: ['value', 'count'], default: 'value' },
  },
});

export const crosstabs = declareProcedure({
  id: 'crosstabs',
  menu: 'descriptives',
  title: 'crosstabs',
  methods: 'crosstabs.methods',
  weights: 'applied',
  steps: ONE_STEP,
  options: {
    variables: { ...categories, label: 'crosstabs.rows', max: 100, fallback: 'counted' },
    group: { ...oneVariable, label: 'crosstabs.columns' },
    cells: {
      kind: 'choices',
      label: 'crosstabs.cells',
      values: ['expected', 'row', 'column', 'total'],
      default: ['row'],
    },
    alpha,
    independent,
  },
  check: ({ variables, group }) =>
    group.length === 0 && variables.length !== 2 ? message('crosstabs.needsColumns') : undefined,
});

export const normality = declareProcedure({
  id: 'normality',
  menu: 'descriptives',
  title: 'normality',
  methods: 'normality.methods',
  weights: 'applied',
  steps: ONE_STEP,
  options: { variables: numericVariables, by: splitBy, alpha, independent },
});

export const compareGroups = declareProcedure({
  id: 'compare-groups',
  menu: 'descriptives',
  title: 'compareGroups',
  methods: 'compareGroups.methods',
  weights: 'applied',
  steps: ONE_STEP,
  options: {
    variables: { ...numericVariables, isSequence: ({ test, pair }) => test === 'paired' && !isFilled(pair) },
    group: { ...oneVariable, label: 'stat.group', fallback: 'targets' },
    pair: {
      ...oneVariable,
      label: 'compareGroups.pair',
      when: ({ test, pair }) => test === 'paired' || isFilled(pair),
    },
    test: {
      kind: 'choice',
      label: 'compareGroups.test',
      values: [
        'auto',
        'welch',
        'pooled',
        'paired',
        'welch-anova',
        'brown-forsythe',
        'anova',
        'ranks',
        'mann-whitney',
        'kruskal-wallis',
      ],
      synonyms: { t: 'pooled', student: 'pooled', wilcoxon: 'mann-whitney', kruskal: 'kruskal-wallis' },
      default: 'auto',
    },
    alpha,
    adjust: { kind: 'choice', label: 'compareGroups.adjust', values: ['none', 'fdr', 'bonferroni'], default: 'none' },
    independent,
  },
  check({ test, group, pair, variables }) {
    if (pair.length > 0 && test !== 'paired' && test !== 'auto') return message('compareGroups.unusedPair');
    if (test !== 'paired') return group.length === 0 ? message('compareGroups.needsGroup') : undefined;
    const usable = pair.length > 0 ? group.length > 0 : variables.length % 2 === 0;
    return usable ? undefined : message('compareGroups.needsPairs');
  },
});

export const correlate = declareProcedure({
  id: 'correlate',
  menu: 'descriptives',
  title: 'correlate',
  methods: 'correlate.methods',
  weights: 'applied',
  steps: ONE_STEP,
  options: {
    variables: numericVariables,
    target: { ...oneVariable, label: 'correlate.target', accepts: ['number'] },
    method: { kind: 'choice', label: 'correlate.method', values: ['pearson', 'spearman'], default: 'pearson' },
    alpha,
    independent,
  },
  check: ({ variables, target }) => (variables.length + target.length < 2 ? message('correlate.needsTwo') : undefined),
});

export const roc = declareProcedure({
  id: 'roc',
  menu: 'descriptives',
  title: 'rocAnalysis',
  methods: 'rocAnalysis.methods',
  weights: 'applied',
  steps: ONE_STEP,
  options: {
    target: { ...oneVariable, label: 'rocAnalysis.target', min: 1, fallback: 'targets' },
    variables: numericVariables,
    positive: { kind: 'text', label: 'modelling.positive', default: '', eventOf: 'target' },
    independent,
  },
});
