import { columnOf, columnsOf, pickRows } from '@main/core/algebra/matrix';
import { principalComponents } from '@main/core/algebra/principal-components';
import { weightedSums } from '@main/core/algebra/rows';
import { sortedPresent, summarise } from '@main/core/statistics/summary';
import { indices, pick, thinned } from '@shared/arrays/indices';
import { mean } from '@shared/arrays/numbers';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { Block, TableBlock } from '@shared/output/blocks';
import type { ChartBlock } from '@shared/output/chart';
import { inPercent, keyedTable, labelled, percentText, tableBlock, titleOf } from '../common/tables';
import type { ClusterCases } from './cases';

const SHOWN = { clusters: 30, variables: 200, charted: 40, lines: 12, labels: 30, points: 3000, pointsIfWide: 200 };

export const clusterName = (cluster: number): Message => message('clusters.name', { number: cluster + 1 });

export interface Profile {
  name: string;
  overall: number;
  sd: number;
  /** By cluster. */
  means: number[];
  /** The share of its variance that lies between the clusters. */
  between: number;
}

/** `members` are each cluster's rows in the table. */
export function profilesOf({ fields }: ClusterCases, members: Int32Array[]): Profile[] {
  return fields.map((field) => {
    const { values } = field;
    const present = sortedPresent(values);
    const { mean: overall, sd } = summarise(present);
    const parts = members.map((rows) => pick(values, rows).filter((value) => !Number.isNaN(value)));
    const means = parts.map(mean);
    const squares = parts.reduce((sum, part, cluster) => sum + (part.length * (means[cluster] - overall) ** 2 || 0), 0);
    return { name: titleOf(field), overall, sd, means, between: squares / (sd * sd * (present.length - 1)) };
  });
}

export function profileBlocks(profiles: Profile[]): Block[] {
  const count = profiles[0].means.length;
  const clusters = [...indices(Math.min(count, SHOWN.clusters))];
  const strongest = (most: number): Profile[] =>
    profiles.length > most ? profiles.toSorted((a, b) => b.between - a.between).slice(0, most) : profiles;
  const charted = strongest(SHOWN.charted);
  return [
    keyedTable(
      'profiles',
      'clusters.profiles',
      {
        name: 'variable',
        means: clusters.map((cluster) => ({ ...labelled(clusterName(cluster)), group: message('clusters.means') })),
        overall: message('clusters.overall'),
        between: inPercent(message('clusters.between')),
      },
      strongest(SHOWN.variables),
      { notes: sentenceIf(count > clusters.length || profiles.length > SHOWN.variables, 'learners.partlyShown') },
    ),
    {
      type: 'chart',
      id: 'profile-chart',
      title: message('clusters.profileChart'),
      x: { title: '', scale: 'category' },
      y: { title: message('clusters.standardMean') },
      guides: [{ along: 'y', at: 0 }],
      series: clusters.slice(0, SHOWN.lines).map((cluster) => ({
        mark: 'line-points',
        name: clusterName(cluster),
        colour: cluster,
        x: charted.map(({ name }) => name),
        y: charted.map(({ means, overall, sd }) => (means[cluster] - overall) / sd),
      })),
      notes: sentenceIf(count > SHOWN.lines || charted.length < profiles.length, 'learners.partlyShown'),
    },
  ];
}

/** `clusters` are by row of the table. */
export function componentView(
  { filled, rows }: ClusterCases,
  clusters: Int32Array,
  sourceRows: Int32Array,
): ChartBlock[] {
  const shown = thinned(indices(rows.length), filled.columns > SHOWN.pointsIfWide ? SHOWN.pointsIfWide : SHOWN.points);
  const sample = pickRows(filled, shown);
  const { components } = principalComponents(columnsOf(sample), 'covariances');
  if (components.length < 2) return [];
  const total = components.reduce((sum, { variance }) => sum + variance, 0);
  const scores = weightedSums(
    sample,
    components.slice(0, 2).map(({ direction }) => [...direction, 0]),
  );
  const [x, y] = [0, 1].map((axis) => ({
    title: `PC${axis + 1} (${percentText(components[axis].variance / total)})`,
  }));
  const groups = [...Map.groupBy(shown.keys(), (i) => Math.min(SHOWN.clusters, clusters[rows[shown[i]]]))].sort(
    ([a], [b]) => a - b,
  );
  return [
    {
      type: 'chart',
      id: 'components',
      title: message('clusters.components'),
      x,
      y,
      series: groups.map(([cluster, own]) => ({
        mark: 'points',
        ...(cluster < SHOWN.clusters
          ? { name: clusterName(cluster), colour: cluster }
          : { name: message('clusters.others'), faint: true }),
        x: [...pick(columnOf(scores, 0), own)],
        y: [...pick(columnOf(scores, 1), own)],
        rows: own.map((i) => sourceRows[rows[shown[i]]]),
      })),
      notes: sentenceIf(shown.length < rows.length, 'clusters.sampled', { count: shown.length }),
    },
  ];
}

export function agreementTable(
  { title: name, labels }: NonNullable<ClusterCases['known']>,
  counts: number[][],
): TableBlock {
  return tableBlock(
    'agreement',
    message('clusters.agreement', { name }),
    [
      { label: '' },
      ...labels.slice(0, SHOWN.labels).map((label) => ({ label, group: name, format: 'integer' as const })),
    ],
    counts.slice(0, SHOWN.clusters).map((row, cluster) => [clusterName(cluster), ...row.slice(0, SHOWN.labels)]),
    { notes: sentenceIf(labels.length > SHOWN.labels || counts.length > SHOWN.clusters, 'learners.partlyShown') },
  );
}
