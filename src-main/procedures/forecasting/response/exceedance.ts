import { message, type Text } from '@shared/locales/text';
import type { Block, TableBlock } from '@shared/output/blocks';
import type { ChartBlock } from '@shared/output/chart';
import { tableBlock } from '../../common/tables';
import type { StationResult } from './scores';

const STATUS_COLOURS = { over: 2, near: 4, below: 1, unknown: 6 } as const;
type Status = keyof typeof STATUS_COLOURS;

const highest = ({ leads }: StationResult, figure: 'forecast' | 'upper95'): number =>
  Math.max(...leads.map(({ outlook }) => outlook[figure]));

export function statusOf(station: StationResult): Status {
  if (highest(station, 'forecast') > station.limit) return 'over';
  if (highest(station, 'upper95') > station.limit) return 'near';
  return highest(station, 'upper95') <= station.limit ? 'below' : 'unknown';
}

function exceedanceTable(stations: StationResult[]): TableBlock {
  const labels = [
    'series.series',
    'response.limit',
    'forecast.lastValue',
    'response.highest',
    'response.margin',
    'response.firstOver',
    'response.status',
  ] as const;
  return tableBlock(
    'exceedance',
    'response.exceedance',
    labels.map((key) => message(key)),
    stations.map((station) => [
      station.name,
      station.limit,
      station.columns[0].at(-1)!,
      highest(station, 'forecast'),
      highest(station, 'forecast') - station.limit,
      station.leads.find(({ outlook }) => outlook.forecast > station.limit)?.lead ?? null,
      message(`response.status.${statusOf(station)}`),
    ]),
  );
}

function warningRecord(stations: StationResult[]): TableBlock {
  const labels = [
    'series.series',
    'response.leadShort',
    'response.hits',
    'response.misses',
    'response.falseAlarms',
  ] as const;
  return tableBlock(
    'warnings',
    'response.record',
    labels.map((key) => message(key)),
    stations.flatMap(({ name, limit, leads }) =>
      leads.map(({ lead, observed, model }) => {
        const count = (happened: boolean, warned: boolean): number =>
          observed.filter((level, t) => level > limit === happened && model[t] > limit === warned).length;
        return [name, lead, count(true, true), count(true, false), count(false, true)];
      }),
    ),
    { folded: stations.length > 1 },
  );
}

function stationMap(stations: StationResult[], [east, north]: Text[]): ChartBlock {
  return {
    type: 'chart',
    id: 'map',
    title: message('response.map'),
    x: { title: east },
    y: { title: north },
    series: [...Map.groupBy(stations, statusOf)].map(([status, own]) => ({
      mark: 'points',
      name: message(`response.status.${status}`),
      colour: STATUS_COLOURS[status],
      x: own.map(({ place }) => place[0]),
      y: own.map(({ place }) => place[1]),
      labels: own.map(({ name }) => name),
    })),
  };
}

export function exceedanceBlocks(stations: StationResult[], coordinateTitles: Text[]): Block[] {
  const limited = stations.filter(({ limit }) => !Number.isNaN(limit));
  if (limited.length === 0) return [];
  const over = stations.filter((station) => statusOf(station) === 'over').map(({ name }) => name);
  return [
    ...(over.length > 0
      ? [{ type: 'note', id: 'over', tone: 'bad', text: message('response.over', { names: over }) } as const]
      : []),
    exceedanceTable(stations),
    ...(coordinateTitles.length > 0 ? [stationMap(stations, coordinateTitles)] : []),
    warningRecord(limited),
  ];
}
