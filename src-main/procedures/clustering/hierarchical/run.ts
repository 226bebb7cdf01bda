import { columnsOf } from '@main/core/algebra/matrix';
import { agglomerate, cutTree } from '@main/core/clustering/agglomerate';
import { levelMeans } from '@main/core/statistics/absorb';
import { isWhole } from '@main/core/statistics/cases';
import { membershipColumns, type Membership } from '@main/modelling/clusters/assign';
import { indices } from '@shared/arrays/indices';
import { sum } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { message } from '@shared/locales/text';
import { MOST_JOINED, type hierarchical } from '@shared/procedures/clustering/hierarchical/declaration';
import { weightsOf } from '@shared/structure/weights';
import { takeValues } from '@shared/table/rows';
import { partedIntoCases } from '../../common/counted-cases';
import { onRows } from '../../common/variables';
import type { Procedure } from '../../procedure';
import { checkClusterCount, readCases, type ClusterCases } from '../cases';
import { clearest, countsToTry, meanSilhouette } from '../choose-count';
import { caseNames } from '../members';
import { reportMembership } from '../report';
import { dendrogram, scheduleTable } from './blocks';

/** From the clusters of the cases to those of the table's rows, with each one's distance from its cluster's mean. */
function membershipOf({ filled, rows, all }: ClusterCases, levels: Int32Array, count: number): Membership {
  const squares = new Float64Array(rows.length);
  for (const column of columnsOf(filled)) {
    const means = levelMeans(column, { levels, count });
    column.forEach((value, at) => (squares[at] += (value - means[levels[at]]) ** 2));
  }
  const clusters = new Int32Array(all.rows).fill(-1);
  rows.forEach((row, at) => (clusters[row] = levels[at]));
  return { units: clusters, clusters, distances: onRows(squares.map(Math.sqrt), rows, all.rows) };
}

export const run: Procedure<typeof hierarchical> = (given, options, context) => {
  const weights = weightsOf(given);
  const size = weights ? sum(weights) : given.rowCount;
  if (size > MOST_JOINED) throw new UserError('hierarchical.tooMany', { count: Math.round(size), max: MOST_JOINED });
  if (!isWhole({ weights })) throw new UserError('hierarchical.needsCounts');
  const parted = weights && partedIntoCases(given, weights, indices(given.rowCount));
  const table = parted?.table ?? given;
  const sourceRows = parted?.origins.map((row) => context.sourceRows[row]) ?? context.sourceRows;
  const cases = readCases(table, options, true);
  checkClusterCount(cases, options.clusters ?? 2);
  const { linkage } = options;
  const isSquared = options.squared && linkage === 'average';
  const started = performance.now();
  const merges = agglomerate(cases.filled, linkage, isSquared);
  const fitMs = performance.now() - started;
  const tried = options.clusters ? [] : countsToTry(cases);
  const count =
    options.clusters ??
    clearest(tried.map((own) => ({ count: own, silhouette: meanSilhouette(cases, cutTree(merges, own), own) }))).count;
  const levels = cutTree(merges, count);
  const membership = membershipOf(cases, levels, count);
  const { nameOf } = caseNames(table, sourceRows);
  const nameAt = (place: number): string => nameOf(cases.rows[place]);
  const saved = membershipColumns({}, membership, 'cluster');
  return {
    ...reportMembership(
      cases,
      membership,
      count,
      { ...context, sourceRows, fitMs },
      {
        leading: [dendrogram(merges, levels, count, nameAt)],
        blocks: [scheduleTable(merges, nameAt, linkage === 'ward')],
        methods: [
          message(`hierarchical.how.${isSquared ? 'squared' : linkage}`),
          message(options.clusters ? 'hierarchical.cutGiven' : 'hierarchical.cutChosen', {
            count,
            most: tried.at(-1) ?? count,
          }),
        ],
      },
    ),
    savedColumns: parted ? saved.map((column) => takeValues(column, parted.firsts)) : saved,
  };
};
