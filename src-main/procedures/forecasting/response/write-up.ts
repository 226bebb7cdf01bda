import { present } from '@shared/arrays/numbers';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { ResponseOptions } from '@shared/procedures/forecasting/response/declaration';
import type { Calendar } from '@shared/structure/calendar';
import { percentText } from '../../common/tables';
import { learnerSentences, periodNamed, trainingSentences } from '../write-up';
import { passRate } from './blocks';
import { namesOver } from './exceedance';
import { STRETCHES, type StationResult } from './scores';
import { driversOf } from './stations';
import { SIMILAR } from './task';

const MOST_READ = 3;

function splitSentences(stations: StationResult[], calendar: Calendar, options: ResponseOptions): Message[] {
  const [{ leads }] = stations;
  const isAlone = stations.length === 1;
  const share = `${options.testShare}%`;
  const isChosen = options.testFrom.trim() !== '' || options.testEvents.trim() !== '';
  const testedEvents = stations.flatMap((own) => own.events.filter(({ from }) => own.tested[from]));
  const starts = stations.map((own) => own.ticks[own.tested.indexOf(1)]);
  const from = periodNamed(calendar, Math.min(...starts));
  return [
    options.event.length > 0
      ? message('response.methods.events', { names: [...new Set(testedEvents.map(({ name }) => name))] })
      : isChosen || isAlone
        ? message('response.methods.from', { from })
        : message('response.methods.share', { share }),
    ...sentenceIf(isAlone, 'response.methods.split', {
      trainingCount: leads[0].trainingCount,
      testCount: present(leads[0].model).length,
    }),
    ...sentenceIf(
      stations.some(({ columns }) => columns.some((column) => column.includes(NaN))),
      'response.methods.gaps',
    ),
  ];
}

export function responseMethods(
  stations: StationResult[],
  calendar: Calendar,
  options: ResponseOptions,
  titlesOf: (names: string[]) => string[],
): Message[] {
  const { learner, hidden, event, levee, threshold, by } = options;
  const drivers = driversOf(options);
  return [
    ...sentenceIf(drivers.length > 0, 'response.methods.drivers', { names: titlesOf(drivers) }),
    ...sentenceIf(by.length > 0, 'response.methods.stations', { names: titlesOf(by) }),
    ...learnerSentences(options),
    ...sentenceIf(learner === 'network' && !!hidden?.length, 'series.methods.hidden', {
      hidden: hidden?.join('-') ?? '',
    }),
    ...trainingSentences(stations.flatMap(({ leads }) => leads.map(({ training }) => training))),
    ...splitSentences(stations, calendar, options),
    message('response.methods.scores', { stretches: STRETCHES }),
    message(event.length > 0 ? 'response.methods.eventPeaks' : 'response.methods.peaks'),
    message('response.methods.tolerances', { size: `${options.tolerance}%`, time: `${options.timeTolerance}%` }),
    message('response.methods.intervals', { fewest: SIMILAR.fewest }),
    ...sentenceIf(levee.length > 0, 'response.methods.levee', { name: titlesOf(levee) }),
    ...sentenceIf(
      stations.some(({ limit }) => limit === threshold),
      levee.length > 0 ? 'response.methods.otherThreshold' : 'response.methods.threshold',
      { threshold: String(threshold) },
    ),
  ];
}

/** At the shortest lead time. */
export function responseReading(stations: StationResult[], calendar: Calendar): Message[] {
  const over = namesOver(stations);
  const each = stations.slice(0, MOST_READ).flatMap(({ name, ticks, step, leads: [scored] }) => {
    const { lead, scores, peaks, outlook, rival, standing } = scored;
    return [
      message('response.reading.error', { name, lead, rmse: scores.model.rmse, nse: scores.model.r2 }),
      message(`response.reading.${standing}`, { rival: message(`response.rival.${rival}`), nse: scores[rival].r2 }),
      ...sentenceIf(peaks.length > 0, 'response.reading.peaks', {
        size: percentText(passRate(scored, 'passes')),
        time: percentText(passRate(scored, 'isOnTime')),
      }),
      ...sentenceIf(!Number.isNaN(outlook.forecast), 'response.reading.outlook', {
        time: periodNamed(calendar, ticks.at(-1)! + lead * step),
        point: outlook.forecast,
        limits: message(outlook.lower95 < outlook.upper95 ? 'forecast.limits.both' : 'forecast.limits.none', {
          low: outlook.lower95,
          high: outlook.upper95,
        }),
      }),
    ];
  });
  return [
    ...each,
    ...sentenceIf(stations.length > MOST_READ, 'series.othersTabled'),
    ...sentenceIf(over.length > 0, 'response.reading.over', { names: over }),
  ];
}
