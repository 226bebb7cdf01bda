import { message, sentenceIf, type Message } from '@shared/locales/text';
import { methodName, type ForecastOptions } from '@shared/procedures/forecasting/forecast/declaration';
import { choiceLabel } from '@shared/procedures/option-text';
import { percentText } from '../../common/tables';
import { periodAt, type Item } from './item';
import type { Scores } from './scores';

const MOST_READ = 4;

export function methodSentences(items: Item[], backtest: Scores, options: ForecastOptions): Message[] {
  const [first] = items;
  const { length } = first.observed;
  const { method, members, learner, together } = options;
  const origins = backtest.byOrigin.length;
  return [
    items.length > 1
      ? message(`forecast.methods.${together}`, { count: items.length })
      : message('forecast.methods.span', { count: length, from: periodAt(first, 0), to: periodAt(first, length - 1) }),
    message(`forecast.methods.${method}`, {
      members: members.map((member) => methodName(member, options)),
      weighting: choiceLabel('forecast.weighting', options.weighting),
      learner: choiceLabel('learner', learner),
    }),
    ...sentenceIf(origins > 0, 'forecast.methods.backtested'),
  ];
}

export function forecastReading(items: Item[], backtest: Scores): Message[] {
  const outlooks = items.slice(0, MOST_READ).map((item) =>
    message('forecast.reading', {
      name: item.name,
      last: item.observed.at(-1)!,
      from: periodAt(item, item.observed.length - 1),
      point: item.points.at(-1)!,
      to: periodAt(item, item.observed.length + item.points.length - 1),
      low: item.lower95.at(-1)!,
      high: item.upper95.at(-1)!,
    }),
  );
  const error = percentText(backtest.smape);
  return [...outlooks, ...sentenceIf(Number.isFinite(backtest.smape), 'forecast.reading.error', { error })];
}
