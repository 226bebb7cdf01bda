import { agreement, MOST_SILHOUETTE_ROWS, silhouettes } from '@main/core/clustering/quality';
import { assignRows, membershipColumns, type Membership } from '@main/modelling/clusters/assign';
import { clusterCount, summariseClusters, type ClusterModel } from '@main/modelling/clusters/cluster-model';
import { pick } from '@shared/arrays/indices';
import { dot, indexOfGreatest, mean } from '@shared/arrays/numbers';
import { message, sentenceIf } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import type { OwnParts } from '../common/run-learner';
import { percentText, tableBlock } from '../common/tables';
import type { Outcome } from '../procedure';
import type { ClusterCases } from './cases';
import { agreementTable, clusterName, componentView, profileBlocks, profilesOf } from './cluster-blocks';

/** Kaufman and Rousseeuw's readings of the mean silhouette. */
const STRUCTURE = { clear: 0.5, weak: 0.25 };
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

/** What every clustering reports, around the method's own parts. */
export function reportClusters(
  cases: ClusterCases,
  fitted: ClusterModel,
  { sourceRows, fitMs }: { sourceRows: Int32Array; fitMs: number },
  present: (membership: Membership, model: ClusterModel) => OwnParts,
): Outcome {
  const { rows, known, filled } = cases;
  const membership = assignRows(fitted, cases.all);
  const { clusters, units } = membership;
  const labels =
    known &&
    labelCounts(known, units, fitted.centres.length).map((counts) => known.labels[commonestLabel(counts)] ?? null);
  const model = { ...fitted, ...(labels && { labels }) };
  const count = clusterCount(model);
  const grouped = Map.groupBy(rows, (row) => clusters[row]);
  const members = Array.from({ length: count }, (_, cluster) => Int32Array.from(grouped.get(cluster) ?? []));
  const widths = silhouettes(
    filled,
    rows.map((row) => clusters[row]),
    count,
  );
  const silhouette = mean(widths.flat());
  const structure = silhouette > STRUCTURE.clear ? 'clear' : silhouette > STRUCTURE.weak ? 'weak' : 'none';
  const distances = pick(membership.distances, rows);
  const profiles = profilesOf(cases, members);
  const counts = known && labelCounts(known, clusters, count);
  const agrees = counts && agreement(counts);
  const own = present(membership, model);
  const blocks: Block[] = [
    {
      type: 'note',
      id: 'structure',
      tone: structure === 'clear' ? 'good' : structure === 'weak' ? 'plain' : 'warning',
      text: message(`clusters.structure.${structure}`, { count, silhouette }),
    },
    ...(own.leading ?? []),
    tableBlock(
      'clusters',
      'clusters.sizes',
      [
        { label: '' },
        { label: message('findings.n'), format: 'integer' },
        { label: message('findings.share'), format: 'percent' },
        message('clusters.silhouette'),
        message('clusters.meanDistance'),
      ],
      members.map((inside, cluster) => [
        clusterName(cluster),
        inside.length,
        inside.length / rows.length,
        mean(widths[cluster]),
        mean(pick(membership.distances, inside)),
      ]),
      {
        notes: sentenceIf(rows.length > MOST_SILHOUETTE_ROWS, 'clusters.silhouetteSample', {
          count: MOST_SILHOUETTE_ROWS,
        }),
      },
    ),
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
      ...agrees,
      ...own.measures,
    },
    methods: [
      ...(own.methods ?? []),
      message(cases.standardised ? 'clusters.standardised' : 'clusters.unstandardised', { count: rows.length }),
      ...(model.components ? [message('clusters.projected', { count: model.components.length })] : []),
      ...sentenceIf(filled !== cases.x, 'clusters.gapMethods'),
    ],
    reading: [
      ...sentenceIf(count > 1, 'clusters.reading', {
        count,
        least: Math.min(...sizes),
        most: Math.max(...sizes),
        names: telling.map(({ name }) => name),
      }),
      ...sentenceIf(count === 1, 'clusters.onlyOne'),
      ...(agrees
        ? [
            message('clusters.agreementReading', {
              name: known.name,
              purity: percentText(agrees.purity),
              rand: agrees.adjustedRand,
            }),
          ]
        : []),
      ...(own.reading ?? []),
    ],
    warnings: [...cases.warnings, ...(own.warnings ?? [])],
    model: { summary: summariseClusters(model), content: model },
    savedColumns: membershipColumns(model, membership, 'cluster'),
    fitMs,
  };
}
