import { FEWEST_GREY, grey, shiftNeeded, type Grey } from '@main/core/series/grey';
import { UserError } from '@shared/errors';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import { rangeOf } from '../../../common/final-settings';
import { checkMeasures, greyBlocks } from './grey-blocks';
import type { ForecastMethod } from './method';

function ratioSentence(models: Grey[]): Message {
  const shifts = models.map(({ shift }) => shift).filter(Boolean);
  if (shifts.length > 0) return message('forecast.methods.gm11.shifted', { shift: rangeOf(shifts, String) });
  const fails = models.some(({ values }) => shiftNeeded(values) > 0);
  return message(fails ? 'forecast.methods.gm11.unshifted' : 'forecast.methods.gm11.passed');
}

export const greyFamily = {
  needsPositive: true,
  season: 'ignored',
  fewest: () => FEWEST_GREY,
  check(values) {
    const value = values.find((one) => one <= 0);
    if (value !== undefined) throw new UserError('grey.notPositive', { value });
  },
} satisfies Partial<ForecastMethod>;

export const gm11: ForecastMethod<Grey> = {
  ...greyFamily,
  forecast(history, { options }) {
    const model = grey(history, options.horizon, options.shift, options.window ?? undefined);
    return { points: model.points, fitted: model.fitted, details: model };
  },
  settings: ({ window, shift }) => [
    ...sentenceIf(window !== null, 'forecast.methods.gm11.window', { window: window ?? NaN }),
    ...sentenceIf(shift, 'forecast.methods.gm11.shift'),
  ],
  choices: (models) => [ratioSentence(models)],
  blocks: (model, item, { window }) => greyBlocks(item, model, window !== null),
  measures: (model) => ({ a: model.a, b: model.b, shift: model.shift, ...checkMeasures(model) }),
};
