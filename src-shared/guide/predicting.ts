import type { MessageKey } from '../locales/catalogue';
import type { MessageValues } from '../locales/text';
import { pixelFamily } from '../pictures/picture';
import { RAINFALL_NAME } from '../table/column-clues';
import { advice, forReview, listOf, measuresOf, onlyIf, subjectAmong, without, type Advice, type Goal } from './advice';
import type { Profile } from './profile';

const LONGEST_GREY_SERIES = 15;
const SHORTEST_NETWORK_SERIES = 24;
const SHORTEST_DRIVEN_SERIES = 100;
const FEWEST_NETWORK_ROWS = 50;
const FEWEST_ROWS_PER_INPUT = 5;
const FEWEST_CNN_IMAGES = 500;
const MOST_INPUTS_FOR_EQUATION = 100;
const EVENT_NAME = /died|dea[dt]|event|status|relapse|死亡|复发|结局|状态/i;

export function stackYears({ yearColumns, time }: Profile): Advice[] {
  const options = { variables: yearColumns, namesTo: 'year' };
  return onlyIf(
    yearColumns.length >= 3 && time.length === 0,
    forReview(advice('long', options, 'why.yearColumns', { count: yearColumns.length })),
  );
}

function whyForecast({ time, series, periods }: Profile): [why: MessageKey, MessageValues] {
  if (time.length === 0) return ['why.forecast.noTime', { periods }];
  return series ? ['why.forecast.panel', { time, series }] : ['why.forecast', { time, periods }];
}

export const forecast: Goal = {
  example: 'labour-productivity',
  subject: (data) => {
    const choices = stackYears(data).length > 0 ? [] : measuresOf(data);
    return subjectAmong(choices, data, choices.find((name) => !RAINFALL_NAME.test(name)) ?? choices.at(0));
  },
  advise: (data, chosen) => {
    const { time, series, periods } = data;
    if (chosen === undefined || periods < 3) return stackYears(data);
    if (data.repeatsTime) {
      return [
        forReview(advice('aggregate', { by: time, variables: [chosen] }, 'why.repeatedTimes', { time })),
        forReview(advice('forecast', { target: [chosen], time }, 'why.forecast.severalKeys')),
      ];
    }
    const roles = { target: [chosen], time, by: listOf(series) };
    const [rain] = without(data.measure, chosen).filter((name) => RAINFALL_NAME.test(name));
    const rival = (method: string): Advice['options'] => ({ ...roles, method, compare: ['auto'] });
    const own = [
      advice('forecast', roles, ...whyForecast(data)),
      ...onlyIf(
        periods >= 4 && periods <= LONGEST_GREY_SERIES && data.positive.includes(chosen),
        advice('forecast', rival('gm11'), 'why.grey'),
      ),
      ...onlyIf(periods >= SHORTEST_NETWORK_SERIES, advice('forecast', rival('network'), 'why.lagNetwork')),
    ];
    return [
      ...onlyIf(
        rain && periods >= SHORTEST_DRIVEN_SERIES,
        advice('response', { ...roles, rainfall: [rain] }, 'why.response', { name: rain }),
      ),
      // Otherwise only the user knows what order the rows run in.
      ...(time.length > 0 ? own : own.map(forReview)),
    ];
  },
};

/** The usual advice for a table of inputs: an equation first if rows are few, and otherwise a network. */
function tableModels(data: Profile, target: string, task: 'regression' | 'classification'): Advice[] {
  const inputs = without([...data.measure, ...data.category], target, data.series);
  if (inputs.length === 0) return [];
  const roles = { target: [target], inputs };
  const sizes = { rows: data.rowCount, inputs: inputs.length };
  const isSmall = data.rowCount < Math.max(FEWEST_NETWORK_ROWS, FEWEST_ROWS_PER_INPUT * inputs.length);
  const tested = { ...roles, task };
  const classical = { ...roles, ...(inputs.some((name) => data.gapped.includes(name)) && { missing: 'impute' }) };
  const classifies = task === 'classification';
  const network = advice('network', tested, isSmall ? 'why.network.small' : 'why.network', sizes);
  const comparison = advice('compare', tested, 'why.compare');
  if (inputs.length > MOST_INPUTS_FOR_EQUATION)
    return [advice('network', tested, 'why.network.wide', sizes), comparison];
  if (isSmall) return [advice(classifies ? 'discriminant' : 'linear', classical, 'why.fewRows', sizes), network];
  return [
    network,
    advice(classifies ? 'logistic' : 'linear', classical, 'why.equation'),
    comparison,
    ...onlyIf(classifies, advice('tree', tested, 'why.tree')),
  ];
}

export const predict: Goal = {
  example: 'building-cost',
  subject: (data) => {
    const choices = without(measuresOf(data), ...data.twoValued);
    return subjectAmong(choices, data, choices.at(-1));
  },
  advise: (data, chosen) => (chosen === undefined ? [] : tableModels(data, chosen, 'regression')),
};

export const classify: Goal = {
  example: 'transformer-gases',
  subject: (data) => {
    const choices = without(data.classes, data.series);
    return subjectAmong(choices, data, choices.at(-1));
  },
  advise: (data, chosen) => {
    if (chosen === undefined) return [];
    const from = (inputs: string[]): Advice['options'] => ({ target: [chosen], inputs });
    const images = (inputs: string[]): Advice[] => {
      const both = [advice('images', from(inputs), 'why.images'), advice('cnn', from(inputs), 'why.cnn')];
      return data.rowCount < FEWEST_CNN_IMAGES ? both : both.toReversed();
    };
    if (data.picture.length > 0) return images(data.picture.slice(0, 1));
    if (data.strokes.length > 0) return [advice('gestures', from(data.strokes.slice(0, 1)), 'why.gestures')];
    const [text] = data.prose;
    const texts = onlyIf(text, advice('documents', from([text]), 'why.documents', { name: text }));
    const models = tableModels(data, chosen, 'classification');
    // Numbered columns may as well be a questionnaire's items, and a long text a firm's name.
    const pixels = pixelFamily([...data.measure, ...data.unused]);
    return [
      ...(without(data.measure, chosen).length === 0 ? [...texts, ...models] : [...models, ...texts]),
      ...(pixels && pixels.length > MOST_INPUTS_FOR_EQUATION
        ? [forReview(advice('cnn', { target: [chosen] }, 'why.pixels'))]
        : []),
      ...onlyIf(
        data.twoValued.includes(chosen) && EVENT_NAME.test(chosen),
        forReview(advice('survival', { event: [chosen] }, 'why.survival')),
      ),
    ];
  },
};
