import { falseDiscoveryRates } from '@main/core/statistics/distributions';
import { UserError } from '@shared/errors';
import { sentenceIf } from '@shared/locales/text';
import type { OptionsOf } from '@shared/procedures/declaration';
import { takesColumns, type compareGroups } from '@shared/procedures/descriptives/compare-groups/declaration';
import { weightsOf } from '@shared/structure/weights';
import { columnNamed, type Table } from '@shared/table/table';
import { dependenceFor, independenceSentence, structureNames } from '../../common/arrangement';
import { modellingSteps } from '../../common/modelling-steps';
import { measuresOf, numbered, titleOf } from '../../common/tables';
import { groupsOf, MOST_LISTED_GROUPS, numericColumns, titlesOf, type Groups } from '../../common/variables';
import type { Procedure } from '../../procedure';
import { boxPlot, groupTable, pairTables, sizeTables, testNotes, testTables } from './blocks';
import { compareIndependent, type Comparison } from './comparisons';
import { compareColumns, compareMatched, compareWithValue, type Related } from './related';
import { isSignificant, readingOf, testSentences } from './write-up';

type Options = OptionsOf<typeof compareGroups>;

const MOST_CHARTS = 6;
const MOST_SIZED = 100;
const MOST_OCCASIONS = 50;
const FOR_TWO_GROUPS = ['welch', 'pooled', 'paired', 'mann-whitney', 'wilcoxon', 'mcnemar'];

function groupsFor(table: Table, { group: [name], pair, test }: Options): Groups {
  const groups = groupsOf(columnNamed(table, name), test === 'friedman' ? MOST_OCCASIONS : MOST_LISTED_GROUPS);
  const count = groups.labels.length;
  if (count < 2) throw new UserError('compareGroups.oneGroup', { name });
  if (count === 2 && test === 'friedman') throw new UserError('compareGroups.needsThree');
  if (count > 2 && (FOR_TWO_GROUPS.includes(test) || (test === 'auto' && pair.length > 0)))
    throw new UserError('compareGroups.needsTwo', { name, count });
  return groups;
}

function comparisonsOf(table: Table, options: Options): { comparisons: Comparison[]; groups?: Groups } {
  const { pair, test } = options;
  const sampling = { weights: weightsOf(table), dependence: dependenceFor(table, options) };
  const columns = numericColumns(table, options.variables);
  const related = test === 'auto' ? 'paired' : (test as Related);
  if (test === 'one-sample') return { comparisons: columns.map((own) => compareWithValue(own, options.mu, sampling)) };
  if (takesColumns(options)) {
    const width = test === 'friedman' ? columns.length : 2;
    if (width > MOST_OCCASIONS) throw new UserError('compareGroups.tooManyOccasions', { max: MOST_OCCASIONS });
    const sets = columns.flatMap((_, at) => (at % width ? [] : [columns.slice(at, at + width)]));
    return { comparisons: sets.map((own) => compareColumns(related, own, sampling)) };
  }
  const groups = groupsFor(table, options);
  const choice = test === 'wilcoxon' ? 'mann-whitney' : test;
  return {
    groups,
    comparisons:
      pair.length > 0
        ? compareMatched(related, columns, groups, columnNamed(table, pair[0]), sampling.weights)
        : columns.map((column) => compareIndependent(column, groups, choice, sampling)),
  };
}

function adjustedPs(ps: number[], method: Options['adjust']): number[] {
  const count = ps.filter((p) => !Number.isNaN(p)).length;
  return method === 'fdr' ? falseDiscoveryRates(ps) : ps.map((p) => (method === 'none' ? p : Math.min(1, p * count)));
}

export const run: Procedure<typeof compareGroups> = (table, options) => {
  const { comparisons, groups } = comparisonsOf(table, options);
  const { alpha, adjust } = options;
  adjustedPs(
    comparisons.map(({ figures }) => figures.p),
    adjust,
  ).forEach((p, index) => (comparisons[index].figures.adjustedP = p));
  const tested = comparisons
    .filter(({ figures }) => !Number.isNaN(figures.p))
    .sort((a, b) => a.figures.p - b.figures.p);
  // The intervals and pairs of very many variables would take seconds, so only the clearest differences get them.
  const detailed = new Set(tested.slice(0, MOST_SIZED));
  for (const own of comparisons)
    Object.assign(own, detailed.has(own) ? { size: own.effectSize?.() } : { pairs: undefined });
  const hasPairs = comparisons.some(({ pairs }) => pairs);
  const isSteady = ({ test, figures }: Comparison): boolean => test === 'paired' && figures.se === 0;
  const steady = comparisons.filter(isSteady);
  const untested = comparisons.filter((own) => Number.isNaN(own.figures.p) && !isSteady(own)).map(({ title }) => title);
  if (untested.length === comparisons.length) throw new UserError('compareGroups.untested', { names: untested });
  const significant = comparisons.filter((own) => isSignificant(own, alpha));
  const axis = groups ? titleOf(groups.column) : '';
  const isAdjusted = adjust !== 'none' && tested.length > 1;
  return {
    blocks: [
      ...testTables(comparisons, adjust !== 'none', structureNames(table)),
      groupTable(comparisons),
      ...pairTables(comparisons),
      ...sizeTables(comparisons),
      ...tested.slice(0, MOST_CHARTS).flatMap((own) => (own.test === 'mcnemar' ? [] : boxPlot(own, axis))),
    ],
    measures: {
      ...measuresOf(
        comparisons.map(({ name, figures, moments, meanRanks = [], size }) => [
          name,
          {
            ...figures,
            ...(size && { effectSize: size.value, effectLower95: size.interval[0], effectUpper95: size.interval[1] }),
            ...numbered(
              'n',
              moments.map(({ n }) => n),
            ),
            ...numbered(
              'mean',
              moments.map(({ mean }) => mean),
            ),
            ...numbered('meanRank', meanRanks),
          },
        ]),
      ),
      significant: significant.length,
    },
    warnings: [
      ...sentenceIf(untested.length > 0, 'compareGroups.untested', { names: untested }),
      ...sentenceIf(
        options.test === 'wilcoxon' && comparisons[0].test !== 'wilcoxon',
        'compareGroups.unpairedWilcoxon',
      ),
    ],
    methods: [
      ...sentenceIf(groups !== undefined, 'compareGroups.groupedBy', { name: axis, labels: groups?.labels ?? [] }),
      ...sentenceIf(options.test === 'auto' && options.pair.length === 0, 'compareGroups.chosenByShape'),
      ...testSentences([...tested, ...steady]),
      ...sentenceIf(options.test === 'one-sample', 'compareGroups.against', { mu: String(options.mu) }),
      ...sentenceIf(hasPairs, 'compareGroups.dunnUsed'),
      ...sentenceIf(options.pair.length > 0, 'compareGroups.matched', { name: titlesOf(table, options.pair) }),
      ...testNotes(comparisons, structureNames(table)),
      ...independenceSentence(table, options),
      ...sentenceIf(untested.length > 0, 'stat.untested', { names: untested }),
      ...sentenceIf(tested.length > 1, `compareGroups.adjusted.${adjust}`, { count: tested.length }),
    ],
    reading: readingOf(tested, steady, { alpha, isAdjusted }),
    next:
      groups &&
      modellingSteps({
        target: groups.column,
        classCount: groups.labels.length,
        candidates: options.variables,
        keptCount: significant.length,
      }),
  };
};
