import { FEWEST_GREY, grey, type Grey } from '@main/core/series/grey';
import { UserError } from '@shared/errors';
import { greyBlocks, greyMeasures } from './grey-blocks';
import type { ForecastMethod } from './method';

export const gm11: ForecastMethod<Grey> = {
  needsPositive: true,
  ignoresSeason: true,
  fewest: () => FEWEST_GREY,
  check(values) {
    const value = values.find((one) => one <= 0);
    if (value !== undefined) throw new UserError('grey.notPositive', { value });
  },
  forecast(history, { options }) {
    const model = grey(history, options.horizon, options.shift, options.window ?? undefined);
    return { points: model.points, fitted: model.fitted, details: model };
  },
  blocks: (model, item, { window }) => greyBlocks(item, model, window !== null),
  measures: greyMeasures,
};
