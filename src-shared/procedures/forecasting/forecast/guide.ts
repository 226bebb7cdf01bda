import {
  advice,
  canForecast,
  forReview,
  listOf,
  onlyIf,
  ranked,
  type Advice,
  type GuideEntry,
} from '@shared/guide/advice';
import type { Profile } from '@shared/guide/profile';
import type { MessageKey } from '@shared/locales/catalogue';
import type { MessageValues } from '@shared/locales/text';

const LONGEST_GREY_SERIES = 15;
const SHORTEST_NETWORK_SERIES = 24;

function whyForecast({ time, series, periods }: Profile): [why: MessageKey, MessageValues] {
  if (time.length === 0) return ['why.forecast.noTime', { periods }];
  return series ? ['why.forecast.panel', { time, series }] : ['why.forecast', { time, periods }];
}

function forecasts(data: Profile, chosen: string): Advice[] {
  const { time, series, periods } = data;
  if (data.repeatsTime) return [forReview(advice('forecast', { target: [chosen], time }, 'why.forecast.severalKeys'))];
  const roles = { target: [chosen], time, by: listOf(series) };
  const rival = (method: string): Advice['options'] => ({ ...roles, method, compare: ['auto'] });
  const own = [
    advice('forecast', roles, ...whyForecast(data)),
    ...onlyIf(
      periods >= 4 && periods <= LONGEST_GREY_SERIES && data.positive.includes(chosen),
      advice('forecast', rival('gm11'), 'why.grey'),
    ),
    ...onlyIf(periods >= SHORTEST_NETWORK_SERIES, advice('forecast', rival('network'), 'why.lagNetwork')),
  ];
  // Otherwise only the user knows what order the rows run in.
  return time.length > 0 ? own : own.map(forReview);
}

export const guide: GuideEntry = {
  forecast: (data, chosen) => ranked(2, canForecast(data, chosen) ? forecasts(data, chosen) : []),
};
