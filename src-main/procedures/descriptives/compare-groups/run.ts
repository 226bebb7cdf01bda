import { falseDiscoveryRates } from '@main/core/statistics/distributions';
import { UserError } from '@shared/errors';
import { sentenceIf } from '@shared/locales/text';
import type { OptionsOf } from '@shared/procedures/declaration';
import type { compareGroups } from '@shared/procedures/descriptives/compare-groups/declaration';
import { weightsOf } from '@shared/structure/weights';
import { columnNamed, type Table } from '@shared/table/table';
import { dependenceFor, independenceSentence, structureNames } from '../../common/arrangement';
import { modellingSteps } from '../../common/modelling-steps';
import { measuresOf, numbered, titleOf } from '../../common/tables';
import { groupsOf, MOST_LISTED_GROUPS, numericColumns, titlesOf, type Groups } from '../../common/variables';
import type { Procedure } from '../../procedure';
import { boxPlot, groupTable, testNotes, testTables } from './blocks';
import { compareColumns, compareIndependent, compareMatched, type Comparison } from './comparisons';
import { isSignificant, readingOf, testSentences } from './write-up';

type Options = OptionsOf<typeof compareGroups>;

const MOST_CHARTS = 6;
const FOR_TWO_GROUPS = ['welch', 'pooled', 'paired', 'mann-whitney'];

function comparisonsOf(table: Table, options: Options): { comparisons: Comparison[]; groups?: Groups } {
  const { variables, group, pair, test } = options;
  const sampling = { weights: weightsOf(table), dependence: dependenceFor(table, options) };
  const columns = numericColumns(table, variables);
  if (test === 'paired' && pair.length === 0) {
    return {
      comparisons: columns.flatMap((column, index) =>
        index % 2 ? [] : [compareColumns(column, columns[index + 1], sampling)],
      ),
    };
  }
  const groups = groupsOf(columnNamed(table, group[0]), MOST_LISTED_GROUPS);
  const count = groups.labels.length;
  if (count < 2) throw new UserError('compareGroups.oneGroup', { name: group[0] });
  if (count > 2 && (pair.length > 0 || FOR_TWO_GROUPS.includes(test))) {
    throw new UserError('compareGroups.needsTwo', { name: group[0], count });
  }
  return {
    groups,
    comparisons:
      pair.length > 0
        ? compareMatched(columns, groups, columnNamed(table, pair[0]), sampling.weights)
        : columns.map((column) => compareIndependent(column, groups, test, sampling)),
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
      ...tested.slice(0, MOST_CHARTS).map((comparison) => boxPlot(comparison, axis)),
    ],
    measures: {
      ...measuresOf(
        comparisons.map(({ name, figures, moments, meanRanks = [] }) => [
          name,
          {
            ...figures,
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
    warnings: sentenceIf(untested.length > 0, 'compareGroups.untested', { names: untested }),
    methods: [
      ...sentenceIf(groups !== undefined, 'compareGroups.groupedBy', { name: axis, labels: groups?.labels ?? [] }),
      ...sentenceIf(options.test === 'auto' && options.pair.length === 0, 'compareGroups.chosenByShape'),
      ...testSentences([...tested, ...steady]),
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
