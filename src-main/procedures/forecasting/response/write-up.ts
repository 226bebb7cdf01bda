import { present } from '@shared/arrays/numbers';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { ResponseOptions } from '@shared/procedures/forecasting/response/declaration';
import type { Calendar } from '@shared/structure/calendar';
import type { StationResult } from './scores';
import { driversOf } from './stations';

const MOST_READ = 3;

export function responseMethods(stations: StationResult[], options: ResponseOptions): Message[] {
  const drivers = driversOf(options);
  const [{ trainingCount, model }] = stations[0].leads;
  const testCount = present(model).length;
  return [
    ...sentenceIf(drivers.length > 0, 'response.methods.drivers', { names: drivers }),
    stations.length > 1
      ? message('response.methods.stations', { count: stations.length })
      : message('response.methods.split', { trainingCount, testCount }),
    ...sentenceIf(options.event.length > 0, 'response.methods.events'),
    message('response.methods.scores', { tolerance: options.tolerance }),
  ];
}

/** At the shortest lead time. */
export function responseReading(stations: StationResult[], calendar: Calendar): Message[] {
  return stations.slice(0, MOST_READ).flatMap(({ name, ticks, step, leads: [{ lead, scores, peaks, outlook }] }) => [
    message('response.reading.error', { name, lead, rmse: scores.model.rmse }),
    ...sentenceIf(peaks.length > 0, 'response.reading.peaks', {
      count: peaks.filter(({ passes }) => passes).length,
      total: peaks.length,
    }),
    ...sentenceIf(!Number.isNaN(outlook.forecast), 'response.reading.outlook', {
      time: calendar.text(ticks.at(-1)! + lead * step),
      point: outlook.forecast,
      low: outlook.lower95,
      high: outlook.upper95,
    }),
  ]);
}
