import { agreement, MOST_SILHOUETTE_ROWS, silhouettes } from '@main/core/clustering/quality';
import { assignRows, membershipColumns, type Membership } from '@main/modelling/clusters/assign';
import { clusterCount, summariseClusters, type ClusterModel } from '@main/modelling/clusters/cluster-model';
import { pick } from '@shared/arrays/indices';
import { dot, indexOfGreatest, mean } from '@shared/arrays/numbers';
import { message, sentenceIf } from '@shared/locales/text';
import type { Block, TableBlock } from '@shared/output/blocks';
import type { OwnParts } from '../common/run-learner';
import { inPercent, keyedTable, labelled, percentText } from '../common/tables';
import type { Outcome } from '../procedure';
import type { ClusterCases } from './cases';
import { agreementTable, clusterName, componentView, profileBlocks, profilesOf } from './cluster-blocks';
import { caseNames, memberTable } from './members';
import { judgeSeparation } from './separation';

const MOST_NAMED = 3;

/** How many rows of each label fall in each group. */
export function labelCounts(
  { labels, values }: NonNullable<ClusterCases['known']>,
  groups: Int32Array,
  count: number,
): number[][] {
  const counts = Array.from({ length: count }, () => labels.map(() => 0));
  groups.forEach((group, row) => {
    if (group >= 0 && !Number.isNaN(values[row])) counts[group][values[row]]++;
  });
  return counts;
}

/** −1 if there are none. */
export const commonestLabel = (counts: number[]): number => (counts.some(Boolean) ? indexOfGreatest(counts) : -1);

/** `widths` are the silhouettes of each cluster's sampled rows, and `distances` are by row of the table. */
function sizeTable(members: Int32Array[], widths: number[][], rows: Int32Array, distances: Float64Array): TableBlock {
  const figuresOf = (inside: Int32Array, own: number[]) => ({
    n: inside.length,
    share: inside.length / rows.length,
    silhouette: members.length > 1 ? mean(own) : NaN,
    distance: mean(pick(distances, inside)),
  });
  return keyedTable(
    'clusters',
    'clusters.sizes',
    {
      name: labelled(''),
      n: 'n',
      share: inPercent(message('stat.percent')),
      silhouette: message('clusters.silhouette'),
      distance: message('clusters.meanDistance'),
    },
    [
      ...members.map((inside, cluster) => ({ name: clusterName(cluster), ...figuresOf(inside, widths[cluster]) })),
      { name: message('clusters.overall'), ...figuresOf(rows, widths.flat()) },
    ],
    {
      notes: sentenceIf(rows.length > MOST_SILHOUETTE_ROWS, 'clusters.silhouetteSample', {
        count: MOST_SILHOUETTE_ROWS,
      }),
    },
  );
}

type Context = { sourceRows: Int32Array; fitMs: number; identifier?: string[] };

/** What every clustering reports, around the method's own parts. */
export function reportMembership(
  cases: ClusterCases,
  membership: Membership,
  count: number,
  { sourceRows, fitMs, identifier }: Context,
  own: OwnParts,
): Outcome {
  const { rows, known, filled } = cases;
  const { clusters } = membership;
  const grouped = Map.groupBy(rows, (row) => clusters[row]);
  const members = Array.from({ length: count }, (_, cluster) => Int32Array.from(grouped.get(cluster) ?? []));
  const widths = silhouettes(
    filled,
    rows.map((row) => clusters[row]),
    count,
  );
  const silhouette = mean(widths.flat());
  const separation = judgeSeparation(
    cases.table,
    { columns: cases.fields.map(({ values }) => values), scales: cases.base.inputs.map(({ scale }) => scale) },
    members,
    clusterName,
  );
  const distances = pick(membership.distances, rows);
  const profiles = profilesOf(cases, members);
  const counts = known && labelCounts(known, clusters, count);
  const agrees = counts && agreement(counts);
  const blocks: Block[] = [
    separation.note,
    ...(own.leading ?? []),
    sizeTable(members, widths, rows, membership.distances),
    ...separation.tables,
    memberTable(members, caseNames(cases.table, sourceRows, identifier), clusterName),
    ...profileBlocks(profiles),
    ...componentView(cases, clusters, sourceRows),
    ...(counts ? [agreementTable(known, counts)] : []),
    ...(own.blocks ?? []),
  ];
  const sizes = members.map(({ length }) => length);
  const telling = profiles.toSorted((a, b) => b.between - a.between).slice(0, MOST_NAMED);
  return {
    blocks,
    measures: {
      clusters: count,
      inertia: dot(distances, distances),
      quantisationError: mean(distances),
      silhouette,
      ...separation.measures,
      ...agrees,
      ...own.measures,
    },
    methods: [
      ...cases.methods,
      ...(own.methods ?? []),
      ...sentenceIf(count > 1, 'clusters.silhouetteMethods'),
      ...separation.methods,
      ...(known ? [message('clusters.agreementMethods', { name: known.title })] : []),
    ],
    reading: [
      ...sentenceIf(count > 1, 'clusters.reading', {
        count,
        silhouette,
        least: Math.min(...sizes),
        most: Math.max(...sizes),
        names: telling.map(({ name }) => name),
      }),
      ...sentenceIf(count === 1, 'clusters.onlyOne'),
      ...separation.reading,
      ...(agrees
        ? [
            message('clusters.agreementReading', {
              name: known.title,
              purity: percentText(agrees.purity),
              rand: agrees.adjustedRand,
            }),
          ]
        : []),
      ...(own.reading ?? []),
    ],
    warnings: [...cases.warnings, ...(own.warnings ?? [])],
    fitMs,
  };
}

/** For a method whose model assigns the rows. */
export function reportClusters(
  cases: ClusterCases,
  fitted: ClusterModel,
  context: Context,
  present: (membership: Membership, model: ClusterModel) => OwnParts,
): Outcome {
  const { known } = cases;
  const membership = assignRows(fitted, cases.all);
  const labels =
    known &&
    labelCounts(known, membership.units, fitted.centres.length).map(
      (counts) => known.labels[commonestLabel(counts)] ?? null,
    );
  const model = { ...fitted, ...(labels && { labels }) };
  return {
    ...reportMembership(cases, membership, clusterCount(model), context, present(membership, model)),
    model: { summary: summariseClusters(model), content: model },
    savedColumns: membershipColumns(model, membership, 'cluster'),
  };
}
