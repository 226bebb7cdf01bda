import { discreteGrey, drivenGrey, greyMarkov, verhulst as fitVerhulst } from '@main/core/series/grey-variants';
import type { Discrete, Driven, GreyMarkov, Verhulst } from '@main/core/series/grey-variants';
import { FEWEST_GREY } from '@main/core/series/grey';
import type { Forecast } from '@main/core/series/forecaster';
import { UserError } from '@shared/errors';
import { message, sentenceIf } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import { inPercent, keyedTable, labelled, numbered, under } from '../../../common/tables';
import { periodAt, type Item } from '../item';
import { greyFamily } from './grey';
import { checkMeasures, checkedBlocks, figure, greyEquation, term } from './grey-blocks';
import type { Explained, ForecastMethod } from './method';

const explained = <Model extends Forecast>(model: Model): Explained<Model> => ({
  points: model.points,
  fitted: model.fitted,
  details: model,
});

export const dgm11: ForecastMethod<Discrete> = {
  ...greyFamily,
  forecast: (history, { options }) => explained(discreteGrey(history, options.horizon)),
  blocks: (model, item) =>
    checkedBlocks('dgm11', item, model, {
      parameters: [
        ['β₁', model.beta1],
        ['β₂', model.beta2],
      ],
      lines: [`x⁽¹⁾(k+1) = ${figure(model.beta1)}·x⁽¹⁾(k) ${term(model.beta2)}`, 'x⁽⁰⁾(k+1) = x⁽¹⁾(k+1) − x⁽¹⁾(k)'],
    }),
  measures: (model) => ({ beta1: model.beta1, beta2: model.beta2, ...checkMeasures(model) }),
};

export const verhulst: ForecastMethod<Verhulst> = {
  ...greyFamily,
  forecast(history, { options }, { observed }) {
    const model = fitVerhulst(history, options.horizon);
    if (model.hasPole && history.length === observed.length) throw new UserError('forecast.explodes');
    return explained(model);
  },
  blocks(model, item) {
    const { a, b, saturation, values } = model;
    const [first] = values;
    return checkedBlocks('verhulst', item, model, {
      parameters: [
        ['a', a],
        ['b', b],
        [message('grey.saturation'), saturation],
      ],
      notes: sentenceIf(Number.isNaN(saturation), 'grey.noSaturation'),
      lines: [
        `dx/dt ${term(a)}·x = ${figure(b)}·x²`,
        `x(k+1) = ${figure(a * first)} / (${figure(b * first)} ${term(a - b * first)}·exp(${figure(a)}·k))`,
      ],
    });
  },
  reading: ({ saturation }) => sentenceIf(saturation > 0, 'grey.reading.saturation', { saturation }),
  measures: (model) => ({ a: model.a, b: model.b, saturation: model.saturation, ...checkMeasures(model) }),
};

export const gm1n: ForecastMethod<Driven> = {
  ...greyFamily,
  takesDrivers: true,
  fewest: ({ inputs }) => Math.max(FEWEST_GREY, inputs.length + 3),
  forecast(history, { options, drivers }) {
    const model = drivenGrey(history, drivers, options.response === 'exact');
    if (!model) throw new UserError('forecast.collinearDrivers');
    return explained(model);
  },
  settings: ({ response }) => [message(`forecast.methods.gm1n.${response}`)],
  blocks(model, item, { response }) {
    const { a, b, values } = model;
    const drive = item.drivers.map(({ title }, i) => `${(i === 0 ? figure : term)(b[i])}·${title}⁽¹⁾(k)`).join(' ');
    return checkedBlocks('gm1n', item, model, {
      parameters: [[message('grey.a'), a], ...item.drivers.map(({ title }, i) => [`b (${title})`, b[i]] as const)],
      lines: [
        `S(k) = ${drive}`,
        `x⁽⁰⁾(k) ${term(a)}·z⁽¹⁾(k) = S(k)`,
        response === 'exact'
          ? `x⁽⁰⁾(k) = (S(k) ${term(-a)}·x⁽¹⁾(k−1)) / ${figure(1 + a / 2)}`
          : `x⁽¹⁾(k+1) = (${figure(values[0])} ${term(-1 / a)}·S(k+1))·exp(${figure(-a)}·k) ${term(1 / a)}·S(k+1)`,
      ],
    });
  },
  measures: (model) => ({ a: model.a, ...numbered('b', model.b), ...checkMeasures(model) }),
};

function chainTables({ limits, counts, transitions, trend, factors, points }: GreyMarkov, item: Item): Block[] {
  const { name, suffix, observed } = item;
  const states = counts.map((_, state) => `E${state + 1}`);
  return [
    keyedTable(
      `markov-states${suffix}`,
      message('grey.states', { name }),
      {
        state: message('grey.state'),
        limits: under('grey.trendRatio', 'lower', 'upper'),
        count: 'count',
        next: under('grey.transitions', ...states.map((state) => inPercent(state))),
      },
      states.map((state, i) => ({ state, limits: limits.slice(i, i + 2), count: counts[i], next: transitions[i] })),
    ),
    keyedTable(
      `markov-corrections${suffix}`,
      message('grey.corrections', { name }),
      {
        period: labelled(item.calendar.title),
        trend: labelled('GM(1,1)'),
        factor: message('grey.factor'),
        point: message('series.forecast'),
      },
      Array.from(points, (point, step) => ({
        period: periodAt(item, observed.length + step),
        trend: trend.points[step],
        factor: factors[step],
        point,
      })),
      { folded: true },
    ),
  ];
}

export const markov: ForecastMethod<GreyMarkov> = {
  ...greyFamily,
  fewest: ({ states }) => states + 3,
  forecast: (history, { options }) => explained(greyMarkov(history, options.horizon, options.states)),
  settings: ({ states }) => [message('forecast.methods.grey-markov.states', { states })],
  blocks: (model, item) => [
    ...checkedBlocks('grey-markov', item, model, {
      parameters: [
        [message('grey.a'), model.trend.a],
        [message('grey.b'), model.trend.b],
      ],
      notes: [message('grey.markovFit')],
      lines: greyEquation(model.trend),
    }),
    ...chainTables(model, item),
  ],
  measures: (model) => ({ a: model.trend.a, b: model.trend.b, ...checkMeasures(model) }),
};
