import { message, type Text } from '@shared/locales/text';
import type { Block, TableBlock } from '@shared/output/blocks';
import type { ChartBlock } from '@shared/output/chart';
import { keyedTable } from '../../common/tables';
import type { StationResult } from './scores';

const STATUS_COLOURS = { over: 2, near: 4, below: 1, unknown: 6 } as const;
type Status = keyof typeof STATUS_COLOURS;

const highest = ({ leads }: StationResult, figure: 'forecast' | 'upper95'): number =>
  Math.max(...leads.map(({ outlook }) => outlook[figure]));

function statusOf(station: StationResult): Status {
  if (highest(station, 'forecast') > station.limit) return 'over';
  if (highest(station, 'upper95') > station.limit) return 'near';
  return highest(station, 'upper95') <= station.limit ? 'below' : 'unknown';
}

function exceedanceTable(stations: StationResult[]): TableBlock {
  return keyedTable(
    'exceedance',
    'response.exceedance',
    {
      name: message('series.series'),
      limit: message('response.limit'),
      last: message('forecast.lastValue'),
      highest: message('response.highest'),
      margin: message('response.margin'),
      firstOver: message('response.firstOver'),
      status: message('response.status'),
    },
    stations.map((station) => ({
      name: station.name,
      limit: station.limit,
      last: station.columns[0].at(-1)!,
      highest: highest(station, 'forecast'),
      margin: highest(station, 'forecast') - station.limit,
      firstOver: station.leads.find(({ outlook }) => outlook.forecast > station.limit)?.lead ?? null,
      status: message(`response.status.${statusOf(station)}`),
    })),
  );
}

function warningRecord(stations: StationResult[]): TableBlock {
  return keyedTable(
    'warnings',
    'response.record',
    {
      name: message('series.series'),
      lead: message('response.leadShort'),
      hits: message('response.hits'),
      misses: message('response.misses'),
      falseAlarms: message('response.falseAlarms'),
    },
    stations.flatMap(({ name, limit, leads }) =>
      leads.map(({ lead, observed, model }) => {
        const count = (happened: boolean, warned: boolean): number =>
          observed.filter((level, t) => level > limit === happened && model[t] > limit === warned).length;
        return { name, lead, hits: count(true, true), misses: count(true, false), falseAlarms: count(false, true) };
      }),
    ),
    { folded: stations.length > 1 },
  );
}

/** The stations whose forecasts exceed their limits. */
export const namesOver = (stations: StationResult[]): string[] =>
  stations.filter((station) => statusOf(station) === 'over').map(({ name }) => name);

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
  const over = namesOver(stations);
  return [
    ...(over.length > 0
      ? [{ type: 'note', id: 'over', tone: 'bad', text: message('response.over', { names: over }) } as const]
      : []),
    exceedanceTable(stations),
    ...(coordinateTitles.length > 0 ? [stationMap(stations, coordinateTitles)] : []),
    warningRecord(limited),
  ];
}
