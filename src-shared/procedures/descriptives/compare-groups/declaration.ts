import { message } from '@shared/locales/text';
import { alpha, independent, numericVariables, ONE_STEP, oneVariable } from '../../common-options';
import { declareProcedure, isFilled, partOf, type RawOptions } from '../../declaration';

/** Each test that is used has a table of its own, under this id. */
export const TESTS = [
  'welch',
  'pooled',
  'paired',
  'one-sample',
  'wilcoxon',
  'friedman',
  'mcnemar',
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

const isRelated = ({ test }: RawOptions): boolean =>
  ['paired', 'wilcoxon', 'friedman', 'mcnemar'].includes(test as string);

/** Whether the sides to compare are the variables themselves. Wilcoxon's test of independent groups is Mann and Whitney's. */
export const takesColumns = (options: RawOptions): boolean =>
  isRelated(options) && !isFilled(options.pair) && !(options.test === 'wilcoxon' && isFilled(options.group));

export const compareGroups = declareProcedure({
  id: 'compare-groups',
  menu: 'differences',
  place: 10,
  title: 'compareGroups',
  methods: 'compareGroups.methods',
  main: [TESTS],
  weights: 'applied',
  steps: ONE_STEP,
  options: {
    variables: { ...numericVariables, accepts: ['number', 'text'], fallsBackOn: ['number'], isSequence: takesColumns },
    group: {
      ...oneVariable,
      label: 'stat.group',
      fallback: 'targets',
      fallsBack: ({ test, pair }) => test !== 'wilcoxon' || Boolean(pair),
    },
    pair: {
      ...oneVariable,
      label: 'compareGroups.pair',
      when: (options) => isRelated(options) || isFilled(options.pair),
    },
    test: {
      kind: 'choice',
      label: 'compareGroups.test',
      values: [
        'auto',
        'welch',
        'pooled',
        'paired',
        'one-sample',
        'welch-anova',
        'brown-forsythe',
        'anova',
        'ranks',
        'mann-whitney',
        'kruskal-wallis',
        'wilcoxon',
        'friedman',
        'mcnemar',
      ],
      synonyms: { t: 'pooled', student: 'pooled', kruskal: 'kruskal-wallis' },
      default: 'auto',
    },
    mu: { kind: 'number', label: 'compareGroups.mu', default: 0, ...partOf('test', 'one-sample') },
    alpha,
    adjust: { kind: 'choice', label: 'compareGroups.adjust', values: ['none', 'fdr', 'bonferroni'], default: 'none' },
    independent,
  },
  check(options, data) {
    const { test, group, pair, variables } = options;
    const text = data.variables.find(({ name, type }) => type === 'text' && variables.includes(name));
    if (text && test !== 'mcnemar') return message('compareGroups.needsNumbers', { name: text.name });
    if (pair.length > 0 && !isRelated(options) && test !== 'auto') return message('compareGroups.unusedPair');
    if (test === 'one-sample') return undefined;
    if (!takesColumns(options))
      return group.length > 0
        ? undefined
        : message(isRelated(options) ? 'compareGroups.needsPairs' : 'compareGroups.needsGroup');
    if (test === 'friedman') return variables.length > 2 ? undefined : message('compareGroups.needsThree');
    return variables.length % 2 === 0 ? undefined : message('compareGroups.needsPairs');
  },
});
