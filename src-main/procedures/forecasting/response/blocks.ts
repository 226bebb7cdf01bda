import { efficiencyGrade, passRateGrade } from '@main/core/series/floods';
import type { Standing } from '@main/modelling/scoring/standing';
import { mean } from '@shared/arrays/numbers';
import { message, type Message, type Text } from '@shared/locales/text';
import type { NoteBlock, TableBlock } from '@shared/output/blocks';
import type { ChartBlock, Series } from '@shared/output/chart';
import type { Calendar } from '@shared/structure/calendar';
import { labelled, tableBlock } from '../../common/tables';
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
  const [{ name, leads }] = byStanding.get('worse') ?? byStanding.get('same') ?? stations;
  const { lead, scores, rival, standing } = leads[0];
  const count = (wanted: Standing): number => byStanding.get(wanted)?.length ?? 0;
  const values = {
    name,
    lead,
    nse: scores.model.r2,
    rival: message(`response.rival.${rival}`),
    rivalNse: scores[rival].r2,
  };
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

export function scoreTable(stations: StationResult[]): TableBlock {
  const group = message('response.nse');
  return tableBlock(
    'scores',
    'response.scores',
    [
      message('series.series'),
      message('response.leadShort'),
      ...(['response.model', 'response.linear', 'response.persistence'] as const).map((key) => ({
        label: message(key),
        group,
      })),
      message('forecast.rmse'),
      ...(['response.peakSize', 'response.peakTime'] as const).map((key) => ({
        label: message(key),
        group: message('response.passRate'),
        format: 'percent' as const,
      })),
      message('response.grade'),
      message('forecast.standing'),
    ],
    stations.flatMap(({ name, leads }) =>
      leads.map((scored) => {
        const { model, linear, persistence } = scored.scores;
        const rates = [passRate(scored, 'passes'), passRate(scored, 'isOnTime')];
        const grade = Math.max(efficiencyGrade(model.r2), Number.isNaN(rates[0]) ? 1 : passRateGrade(rates[0]));
        return [
          name,
          scored.lead,
          model.r2,
          linear.r2,
          persistence.r2,
          model.rmse,
          ...rates,
          message(GRADES[grade - 1]),
          message(`series.standing.${scored.standing}`),
        ];
      }),
    ),
    { notes: [message('response.scoresNote')] },
  );
}

export function outlookTable(stations: StationResult[], calendar: Calendar): TableBlock {
  const group = message('forecast.interval95');
  return tableBlock(
    'outlook',
    'response.outlook',
    [
      message('series.series'),
      message('response.leadShort'),
      labelled(calendar.title),
      message('series.forecast'),
      { label: message('series.lower'), group },
      { label: message('series.upper'), group },
    ],
    stations.flatMap(({ name, leads, ticks, step }) =>
      leads.map(({ lead, outlook }) => [
        name,
        lead,
        calendar.text(ticks.at(-1)! + lead * step),
        outlook.forecast,
        outlook.lower95,
        outlook.upper95,
      ]),
    ),
  );
}

export function peakTable({ name, suffix, leads }: StationResult, calendar: Calendar, hasEvents: boolean): TableBlock {
  const [size, time] = [message('response.peakSize'), message('response.peakTime')];
  const rows = leads.flatMap(({ lead, peaks }) =>
    peaks.map((peak) => [
      lead,
      ...(hasEvents ? [peak.name] : []),
      calendar.text(peak.tick),
      peak.observed,
      peak.forecast,
      peak.error,
      yesOrNo(peak.passes),
      peak.delay,
      yesOrNo(peak.isOnTime),
    ]),
  );
  return tableBlock(
    `peaks${suffix}`,
    message('response.peaks', { name }),
    [
      message('response.leadShort'),
      ...(hasEvents ? [message('response.event')] : []),
      labelled(calendar.title),
      { label: message('series.observed'), group: size },
      { label: message('series.forecast'), group: size },
      { label: message('response.error'), group: size, format: 'percent' },
      { label: message('response.check'), group: size },
      { label: message('response.delay'), group: time },
      { label: message('response.check'), group: time },
    ],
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
      { mark: 'line', name: message('series.observed'), colour: 0, ...along(columns[0]) },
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
