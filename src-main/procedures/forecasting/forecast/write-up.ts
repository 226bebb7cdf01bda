import { WIDTHS } from '@main/core/series/intervals';
import { sum } from '@shared/arrays/numbers';
import { message, sentenceIf, type Message, type Text } from '@shared/locales/text';
import {
  methodInWords,
  methodsUsed,
  type ForecastOptions,
  type Method,
} from '@shared/procedures/forecasting/forecast/declaration';
import { rangeOf } from '../../common/final-settings';
import { percentText } from '../../common/tables';
import { tickAt } from '../timeline';
import { periodNamed } from '../write-up';
import { gapCount, seasonKind, type Item } from './item';
import { forecastMethods } from './methods/registry';
import type { Judgement, Scores } from './scores';

const MOST_READ = 4;

const periodOf = ({ calendar, timeline }: Item, t: number): Text => periodNamed(calendar, tickAt(timeline, t));
const named = (methods: Method[], options: ForecastOptions): Message[] =>
  methods.map((method) => methodInWords(method, options));

function seriesSentences(items: Item[], { together }: ForecastOptions, groupTitles: string[]): Message[] {
  const [first] = items;
  const { length } = first.observed;
  const gaps = sum(items.map(gapCount));
  const isAlike = items.every(
    (item) => item.timeline.first === first.timeline.first && item.observed.length === length,
  );
  return [
    ...sentenceIf(groupTitles.length > 0, 'forecast.methods.by', { names: groupTitles }),
    isAlike
      ? message('forecast.methods.span', { count: length, from: periodOf(first, 0), to: periodOf(first, length - 1) })
      : message('forecast.methods.lengths', { lengths: rangeOf(items.map(({ observed }) => observed.length)) }),
    ...sentenceIf(gaps > 0, items.length > 1 ? 'series.methods.someGaps' : 'series.gaps', { count: gaps }),
    ...sentenceIf(items.length > 1, `forecast.methods.${together}`),
    ...sentenceIf(items.length > 1, 'forecast.methods.ranges'),
    ...sentenceIf(
      items.some(({ inLogs }) => inLogs),
      'forecast.methods.inLogs',
    ),
  ];
}

function seasonSentences(items: Item[], options: ForecastOptions): Message[] {
  const periods = items.map(({ period }) => period).filter((period) => period > 1);
  if (periods.length === 0) return sentenceIf(options.period === 1, 'forecast.methods.season.off');
  const seasonal = items.filter(({ season }) => season);
  const period = rangeOf(periods);
  if (seasonal.length === 0) return [message('forecast.methods.season.none', { period })];
  const treating = (way: string | undefined): Method[] =>
    methodsUsed(options).filter((method) => method !== 'combination' && forecastMethods[method].season === way);
  return [
    message(`forecast.methods.season.${seasonal.length < items.length ? 'some' : 'found'}`, { period }),
    message('forecast.methods.season.adjusted', {
      kinds: [...new Set(seasonal.map(seasonKind))].map((kind) => message(`forecast.season.${kind}`)),
      adjusted: named(treating(undefined), options),
      ignoring: named(treating('ignored'), options),
    }),
  ];
}

/** A method that was only backtested has no final fit, and so no choices. */
function methodSentences(method: Method, items: Item[], options: ForecastOptions): Message[] {
  const own = forecastMethods[method];
  const details = items.flatMap(({ explanations }) =>
    explanations.filter((explanation) => explanation.method === method).map((explanation) => explanation.details),
  );
  const cut = items.find(({ observed, period }) => observed.length > (own.memory?.(period) ?? Infinity));
  return [
    message(own.opening?.(options, details) ?? `forecast.methods.${method}`, {
      members: named(options.members, options),
      name: methodInWords(method, options),
    }),
    ...(cut ? [message('forecast.methods.latest', { most: own.memory!(cut.period) })] : []),
    ...(own.settings?.(options) ?? []),
    ...((details.length > 0 && own.choices?.(details, options)) || []),
  ];
}

function driverSentences(items: Item[], { horizon }: ForecastOptions): Message[] {
  const names = items[0].drivers.map(({ title }) => title);
  const short = names.filter((_, driver) => items.some(({ drivers }) => drivers[driver].ahead < horizon));
  return [
    ...sentenceIf(names.length > 0, 'forecast.methods.drivers', { names }),
    ...sentenceIf(short.length > 0, 'forecast.methods.drivers.forecast', { names: short }),
  ];
}

export function backtestCaveats(items: Item[], options: ForecastOptions): Message[] {
  return [
    ...methodsUsed(options).flatMap((method) => forecastMethods[method].backtestCaveats?.(items, options) ?? []),
    ...sentenceIf(
      items.some(({ drivers }) => drivers.some(({ ahead }) => ahead > 0)),
      'forecast.backtestDrivers',
    ),
  ];
}

function backtestSentences(items: Item[], backtest: Scores, judgement: Judgement, options: ForecastOptions): Message[] {
  if (backtest.byOrigin.length === 0) return [message('forecast.methods.untested')];
  return [
    message('forecast.methods.backtested', {
      origins: rangeOf(items.map(({ trials }) => trials[0].length)),
      rivals: named(methodsUsed(options).slice(1), options),
    }),
    ...sentenceIf(
      judgement.count > 1,
      judgement.bySeries ? 'forecast.methods.testSeries' : 'forecast.methods.testOrigins',
    ),
    ...backtestCaveats(items, options),
  ];
}

function intervalSentences(items: Item[], backtest: Scores, options: ForecastOptions): Message[] {
  const widths = { narrow: String(WIDTHS[80]), wide: String(WIDTHS[95]) };
  const isCalibrated = backtest.byOrigin.length > 0;
  const { intervalsText } = forecastMethods[options.method];
  const isOwn = items.some(({ hasOwnIntervals }) => hasOwnIntervals);
  const isFloored = forecastMethods[options.method].isFloored && items.some(({ points }) => points.includes(0));
  return [
    ...(isOwn && intervalsText ? [message(intervalsText)] : []),
    ...sentenceIf(
      items.some(({ hasOwnIntervals }) => !hasOwnIntervals),
      isCalibrated ? 'forecast.methods.calibrated' : 'forecast.methods.intervals',
      widths,
    ),
    ...sentenceIf(
      items.some(({ isTruncated }) => isTruncated),
      options.together === 'shares'
        ? 'forecast.methods.bounded'
        : isFloored
          ? 'forecast.methods.floored'
          : 'forecast.methods.truncated',
    ),
    ...sentenceIf(options.negative && options.together !== 'shares', 'forecast.methods.negative'),
  ];
}

export function forecastMethodsText(
  items: Item[],
  backtest: Scores,
  judgement: Judgement,
  options: ForecastOptions,
  groupTitles: string[],
): Message[] {
  const fitted = items[0].explanations.map(({ method }) => method);
  const compared = backtest.byOrigin.length > 0 ? options.compare.filter((method) => !fitted.includes(method)) : [];
  const described = (methods: Method[]): Message[] =>
    methods.flatMap((method) => methodSentences(method, items, options));
  return [
    ...seriesSentences(items, options, groupTitles),
    ...driverSentences(items, options),
    ...seasonSentences(items, options),
    ...sentenceIf(options.method !== 'auto', 'forecast.methods.chosen', {
      method: methodInWords(options.method, options),
    }),
    ...described(fitted),
    ...backtestSentences(items, backtest, judgement, options),
    ...described(compared),
    ...intervalSentences(items, backtest, options),
  ];
}

/** A forecast that is held at a bound has a limit on one side only, and one of a constant series has none. */
function outlookSentence(item: Item, { by, target }: ForecastOptions): Message {
  const { observed, points, whole } = item;
  // One variable's series go by their groups alone.
  const isGroup = by.length > 0 && target.length === 1;
  const name = isGroup ? message('forecast.inGroup', { variable: item.valueTitle, group: item.name }) : item.name;
  const [point, low, high] = [points, item.lower95, item.upper95].map((values) => values.at(-1)!);
  const figure = (value: number): string | number => (whole ? percentText(value / whole) : value);
  const sides = low < point ? (point < high ? 'both' : 'lower') : point < high ? 'upper' : 'none';
  return message('forecast.reading', {
    name: whole ? message('forecast.shareOf', { name }) : name,
    last: figure(observed.at(-1)!),
    from: periodOf(item, observed.length - 1),
    point: figure(point),
    to: periodOf(item, observed.length + points.length - 1),
    limits: message(`forecast.limits.${sides}`, { low: figure(low), high: figure(high) }),
  });
}

export function forecastReading(
  items: Item[],
  backtest: Scores,
  judgement: Judgement,
  options: ForecastOptions,
): Message[] {
  const { standing, rival, error, rivalError, count } = judgement;
  const outlooks = [
    ...items.slice(0, MOST_READ).map((item) => outlookSentence(item, options)),
    ...sentenceIf(items.length > MOST_READ, 'series.othersTabled'),
    ...(items.length === 1 ? items[0].explanations : []).flatMap(
      ({ method, details }) => forecastMethods[method].reading?.(details) ?? [],
    ),
  ];
  if (count < 2) return [...outlooks, message('forecast.reading.untested')];
  const [method, benchmark] = named([options.method, rival], options);
  return [
    ...outlooks,
    items.length > 1 ? message('forecast.reading.pooled') : message('forecast.reading.mae', { error: backtest.mae }),
    ...sentenceIf(!Number.isNaN(backtest.smape), 'forecast.reading.smape', { error: percentText(backtest.smape) }),
    message(`forecast.reading.${standing}`, { method, rival: benchmark, error, rivalError }),
  ];
}
