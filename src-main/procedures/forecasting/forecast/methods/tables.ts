import { message, type Message, type Text } from '@shared/locales/text';
import type { TableBlock } from '@shared/output/blocks';
import { inPercent, keyedTable } from '@shared/output/tables';
import { methodName, type ForecastOptions, type Method } from '@shared/procedures/forecasting/forecast/declaration';
import type { ForecastMethod } from './method';

/** The id and title of a method's table. */
export type Caption = [id: string, title: Message];

/** The blocks of a method that reports in one table. */
export const oneTable =
  <Details>(
    method: Method,
    tableOf: (caption: Caption, details: Details, options: ForecastOptions) => TableBlock,
  ): ForecastMethod<Details>['blocks'] =>
  (details, { name, suffix }, options) => {
    const title = message('forecast.methodTitle', { method: methodName(method, options), name });
    return [tableOf([`${method}${suffix}`, title], details, options)];
  };

export function weightTable(caption: Caption, names: Text[], weights: number[], notes?: Message[]): TableBlock {
  return keyedTable(
    ...caption,
    { name: message('forecast.method'), weight: inPercent(message('stat.weight')) },
    names.map((name, i) => ({ name, weight: weights[i] })),
    { notes },
  );
}
