import { efficiencyGrade, passRateGrade } from '@main/core/series/floods';
import type { Standing } from '@main/modelling/scoring/standing';
import { mean, present } from '@shared/arrays/numbers';
import { message, type Message, type Text } from '@shared/locales/text';
import type { NoteBlock, TableBlock } from '@shared/output/blocks';
import type { ChartBlock, Series } from '@shared/output/chart';
import type { Calendar } from '@shared/structure/calendar';
import { inPercent, keyedTable, labelled, under } from '../../common/tables';
import { TONES } from '../standing';
import { timeAxis } from '../timeline';
import type { Scored, StationResult } from './scores';

const GRADES = ['response.grade1', 'response.grade2', 'response.grade3', 'response.grade4'] as const;
const MOST_POINTS = 5000;
const MOST_LINES = 3;

const yesOrNo = (passes: boolean): Message => message(passes ? 'response.pass' : 'response.fail');

export function passRate({ peaks }: Scored, check: 'passes' | 'isOnTime'): number {
  return mean(peaks.map((peak) => Number(peak[check])));
}

/** At the shortest lead time, for the station that fares worst. */
export function verdictOf(stations: StationResult[]): { standing: Standing; note: NoteBlock } {
  const byStanding = Map.groupBy(stations, ({ leads }) => leads[0].standing);
  const [{ leads }] = byStanding.get('worse') ?? byStanding.get('same') ?? stations;
  const { lead, rival, standing } = leads[0];
  const count = (wanted: Standing): number => byStanding.get(wanted)?.length ?? 0;
  const values = { lead, rival: message(`response.rival.${rival}`) };
  const text =
    stations.length === 1
      ? message(`response.verdict.${standing}`, values)
      : message('response.verdict.several', {
          lead,
          better: count('better'),
          same: count('same'),
          worse: count('worse'),
        });
  return { standing, note: { type: 'note', id: 'verdict', tone: TONES[standing], text } };
}

const seriesAndLead = { name: message('series.series'), lead: message('response.leadShort') };

/** A row for each station and lead time. */
function byLead<Row>(
  stations: StationResult[],
  rowOf: (scored: Scored, station: StationResult) => Row,
): (Row & { name: string; lead: number })[] {
  return stations.flatMap((station) =>
    station.leads.map((scored) => ({ name: station.name, lead: scored.lead, ...rowOf(scored, station) })),
  );
}

export function scoreTable(stations: StationResult[]): TableBlock {
  return keyedTable(
    'scores',
    'response.scores',
    {
      ...seriesAndLead,
      nse: under(
        'response.nse',
        message('response.model'),
        message('response.linear'),
        message('response.persistence'),
      ),
      rmse: message('forecast.rmse'),
      rates: under(
        'response.passRate',
        inPercent(message('response.peakSize')),
        inPercent(message('response.peakTime')),
      ),
      grade: message('response.grade'),
      standing: message('forecast.standing'),
    },
    byLead(stations, (scored) => {
      const { model, linear, persistence } = scored.scores;
      const rates = [passRate(scored, 'passes'), passRate(scored, 'isOnTime')];
      const grade = Math.max(efficiencyGrade(model.r2), Number.isNaN(rates[0]) ? 1 : passRateGrade(rates[0]));
      return {
        nse: [model.r2, linear.r2, persistence.r2],
        rmse: model.rmse,
        rates,
        grade: message(GRADES[grade - 1]),
        standing: message(`series.standing.${scored.standing}`),
      };
    }),
    { notes: [message('response.scoresNote')] },
  );
}

export function splitTable(stations: StationResult[]): TableBlock {
  return keyedTable(
    'periods',
    'response.split',
    {
      ...seriesAndLead,
      training: message('response.trainingPeriods'),
      test: message('response.testPeriods'),
      peaks: message('response.testPeaks'),
    },
    byLead(stations, ({ trainingCount, model, peaks }) => ({
      training: trainingCount,
      test: present(model).length,
      peaks: peaks.length,
    })),
    { folded: true },
  );
}

export function outlookTable(stations: StationResult[], calendar: Calendar): TableBlock {
  return keyedTable(
    'outlook',
    'response.outlook',
    {
      ...seriesAndLead,
      time: labelled(calendar.title),
      forecast: message('response.forecast'),
      interval: under('forecast.interval95', 'lower', 'upper'),
    },
    byLead(stations, ({ lead, outlook }, { ticks, step }) => ({
      time: calendar.text(ticks.at(-1)! + lead * step),
      forecast: outlook.forecast,
      interval: [outlook.lower95, outlook.upper95],
    })),
  );
}

export function peakTable({ name, suffix, leads }: StationResult, calendar: Calendar, hasEvents: boolean): TableBlock {
  const check = message('response.check');
  const rows = leads.flatMap(({ lead, peaks }) =>
    peaks.map((peak) => ({
      lead,
      event: peak.name,
      time: calendar.text(peak.tick),
      size: [peak.observed, peak.forecast, peak.error, yesOrNo(peak.passes)],
      timing: [peak.delay, yesOrNo(peak.isOnTime)],
    })),
  );
  return keyedTable(
    `peaks${suffix}`,
    message('response.peaks', { name }),
    {
      lead: seriesAndLead.lead,
      event: hasEvents && message('response.event'),
      time: labelled(calendar.title),
      size: under(
        'response.peakSize',
        message('response.observed'),
        message('response.forecast'),
        inPercent(message('response.error')),
        check,
      ),
      timing: under('response.peakTime', message('response.delay'), check),
    },
    rows,
    { notes: [message('response.peaksNote')], folded: rows.length > 20 || suffix !== '' },
  );
}

/** The test periods. Events are set side by side, since the time between them would leave them no room. */
export function hydrograph(
  station: StationResult,
  calendar: Calendar,
  titles: { target: Text; rainfall?: Text },
): ChartBlock {
  const { name, suffix, columns, tested, ticks, leads, limit, events } = station;
  const periods = [...tested.keys()].filter((t) => tested[t]).slice(-MOST_POINTS);
  const { axis, x } =
    events.length > 1
      ? { axis: { title: message('response.eventSteps') }, x: periods.map((_, place) => place + 1) }
      : timeAxis(
          calendar,
          periods.map((t) => ticks[t]),
        );
  const along = (values: Float64Array): { x: typeof x; y: number[] } => ({ x, y: periods.map((t) => values[t]) });
  const ends = events.length > 1 ? events.filter(({ to }) => periods.includes(to - 1)) : [];
  return {
    type: 'chart',
    id: `hydrograph${suffix}`,
    title: message('response.hydrograph', { name }),
    x: axis,
    y: { title: titles.target },
    upperY: titles.rainfall === undefined ? undefined : { title: titles.rainfall, reversed: true },
    series: [
      { mark: 'line', name: message('response.observed'), colour: 0, ...along(columns[0]) },
      ...leads.slice(0, MOST_LINES).map(({ lead, model }, i): Series => ({
        mark: 'line',
        name: message('response.ahead', { lead }),
        colour: 2 + i,
        dashed: true,
        ...along(model),
      })),
      ...(titles.rainfall === undefined
        ? []
        : [{ mark: 'bars', upper: true, colour: 0, ...along(columns[1]) } as const]),
    ],
    guides: [
      ...(Number.isNaN(limit) ? [] : [{ along: 'y', at: limit, label: message('response.limit') } as const]),
      ...ends.map(({ name: label, to }) => ({ along: 'x', at: periods.indexOf(to - 1) + 1.5, label }) as const),
    ],
  };
}
