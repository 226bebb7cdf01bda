import { message } from '@shared/locales/text';
import { alpha, independent, numericVariables, ONE_STEP, oneVariable } from '../../common-options';
import { declareProcedure, isFilled } from '../../declaration';

/** Each test that is used has a table of its own, under this id. */
export const TESTS = [
  'welch',
  'pooled',
  'paired',
  'welch-anova',
  'brown-forsythe',
  'anova',
  'mann-whitney',
  'kruskal-wallis',
  'two-ranks',
  'many-ranks',
  'clustered',
  'clustered-ranks',
  'trend',
] as const;

export const compareGroups = declareProcedure({
  id: 'compare-groups',
  menu: 'descriptives',
  place: 50,
  title: 'compareGroups',
  methods: 'compareGroups.methods',
  main: [TESTS],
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
