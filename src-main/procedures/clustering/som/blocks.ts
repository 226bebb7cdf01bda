import { neighboursOf, unitPositions } from '@main/core/clustering/grid';
import { squaredDistance } from '@main/core/distance/rows';
import type { Membership } from '@main/modelling/clusters/assign';
import type { ClusterModel } from '@main/modelling/clusters/cluster-model';
import { mean, sum } from '@shared/arrays/numbers';
import { message, sentenceIf, type Text } from '@shared/locales/text';
import type { TableBlock } from '@shared/output/blocks';
import type { Axis, ChartBlock, SeriesOf } from '@shared/output/chart';
import { inPercent, keyedTable, labelled, titleOf } from '../../common/tables';
import type { ClusterCases } from '../cases';
import { clusterName } from '../cluster-blocks';
import type { CaseNames } from '../members';
import { commonestLabel, labelCounts } from '../report';

const MARGIN = 0.7;
const MOST_PLANES = 16;
const MOST_LABELLED_UNITS = 150;
const MOST_STRAYS_LISTED = 200;
/** With fewer other labelled rows in a unit, those of its neighbours count too. */
const FEWEST_COMPANIONS = 5;

type Tiles = SeriesOf<'hexagons'>;

export function mapCharts(model: ClusterModel, { units }: Membership): ChartBlock[] {
  const { centres, inputs, labels } = model;
  const map = model.map!;
  const places = unitPositions(map);
  const all = [...places.keys()];
  const tiles = (shown: number[], more: Partial<Tiles>): Tiles => ({
    mark: map.hexagonal ? 'hexagons' : 'squares',
    x: shown.map((unit) => places[unit].x),
    y: shown.map((unit) => places[unit].y),
    ...more,
  });
  const axis = (side: 'x' | 'y'): Axis => ({
    title: '',
    hidden: true,
    range: [-MARGIN, Math.max(...places.map((place) => place[side])) + MARGIN],
  });
  const chart = (id: string, title: Text, series: Tiles[], more: Partial<ChartBlock> = {}): ChartBlock => ({
    type: 'chart',
    id,
    title,
    x: axis('x'),
    y: axis('y'),
    equalScales: true,
    series,
    ...more,
  });
  const hits = all.map(() => 0);
  for (const unit of units) if (unit >= 0) hits[unit]++;
  const heights = neighboursOf(map).map((around, unit) =>
    mean(around.map((other) => Math.sqrt(squaredDistance(centres[unit], centres[other])))),
  );
  const hitLabels = (shown: number[]): Partial<Tiles> =>
    all.length <= MOST_LABELLED_UNITS ? { labels: shown.map((unit) => String(hits[unit] || '')) } : {};
  const planes = inputs.slice(0, MOST_PLANES);
  const byCluster = [...Map.groupBy(all, (unit) => map.clusters[unit])].sort(([a], [b]) => a - b);
  const byLabel = [...Map.groupBy(all, (unit) => labels?.[unit] ?? null)]
    .flatMap(([name, own]) => (name === null ? [] : [{ name, own }]))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  return [
    chart('u-matrix', message('som.uMatrix'), [tiles(all, { shades: heights })], {
      z: { title: message('som.neighbourDistance') },
      notes: [message('som.uMatrixNote')],
    }),
    chart('hits', message('som.hits'), [tiles(all, { shades: hits, ...hitLabels(all) })], {
      z: { title: message('stat.n') },
    }),
    chart(
      'map-clusters',
      message('som.mapClusters'),
      byCluster.map(([cluster, own]) => tiles(own, { name: clusterName(cluster), colour: cluster })),
    ),
    ...(labels
      ? [
          chart(
            'map-labels',
            message('som.labels'),
            byLabel.map(({ name, own }, colour) => tiles(own, { name, colour, ...hitLabels(own) })),
          ),
        ]
      : []),
    chart(
      'planes',
      message('som.planes'),
      planes.map((_, facet) => tiles(all, { facet, shades: centres.map((centre) => centre[facet]) })),
      {
        z: { title: message('som.weight') },
        facets: {
          columns: Math.min(4, Math.ceil(Math.sqrt(planes.length))),
          titles: planes.map(titleOf),
        },
        large: planes.length > 4,
        notes: sentenceIf(planes.length < inputs.length, 'learners.partlyShown'),
      },
    ),
  ];
}

/** The rows whose companions on the map mostly have one other label, the plainest cases first. */
export function strays(
  known: NonNullable<ClusterCases['known']>,
  model: ClusterModel,
  { units }: Membership,
  sourceRows: Int32Array,
  { title, nameOf }: CaseNames,
): { table: TableBlock; count: number } {
  const counts = labelCounts(known, units, model.centres.length);
  const around = neighboursOf(model.map!).map((others, unit) =>
    counts[unit].map((own, label) => others.reduce((sum, other) => sum + counts[other][label], own)),
  );
  const found = [...units].flatMap((unit, row) => {
    const own = known.values[row];
    if (unit < 0 || Number.isNaN(own)) return [];
    const near = (sum(counts[unit]) > FEWEST_COMPANIONS ? counts : around)[unit];
    const others = near.with(own, near[own] - 1);
    const label = commonestLabel(others);
    const share = others[label] / sum(others);
    return label !== own && share > 0.5 ? [{ row, unit, own, label, share, companions: sum(others) }] : [];
  });
  const table = keyedTable(
    'strays',
    'som.strays',
    {
      row: 'row',
      name: title !== undefined && labelled(title),
      own: labelled(known.title),
      among: message('som.among'),
      share: inPercent(message('stat.percent')),
      companions: message('som.companions'),
      unit: message('som.unit'),
    },
    found
      .sort((a, b) => b.share - a.share || b.companions - a.companions)
      .slice(0, MOST_STRAYS_LISTED)
      .map(({ row, unit, own, label, share, companions }) => ({
        row: sourceRows[row] + 1,
        name: nameOf(row),
        own: known.labels[own],
        among: known.labels[label],
        share,
        companions,
        unit: unit + 1,
      })),
    {
      notes: [
        message('som.straysNote', { count: found.length }),
        ...sentenceIf(found.length > MOST_STRAYS_LISTED, 'learners.partlyShown'),
      ],
      folded: found.length > 40,
    },
  );
  return { table, count: found.length };
}
