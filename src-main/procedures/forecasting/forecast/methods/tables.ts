import { message, type Text } from '@shared/locales/text';
import type { TableBlock } from '@shared/output/blocks';
import { tableBlock } from '@shared/output/tables';
import { methodName, type ForecastOptions, type Method } from '@shared/procedures/forecasting/forecast/declaration';
import type { ForecastMethod } from './method';

export type Content = Pick<TableBlock, 'columns' | 'rows' | 'notes' | 'folded'>;

/** The blocks of a method that reports in one table. */
export const oneTable =
  <Details>(
    method: Method,
    contentOf: (details: Details, options: ForecastOptions) => Content,
  ): ForecastMethod<Details>['blocks'] =>
  (details, { name, suffix }, options) => {
    const title = message('forecast.methodTitle', { method: methodName(method, options), name });
    const { columns, rows, ...more } = contentOf(details, options);
    return [tableBlock(`${method}${suffix}`, title, columns, rows, more)];
  };

export function weightTable(names: Text[], weights: number[]): Content {
  return {
    columns: [{ label: message('forecast.method') }, { label: message('forecast.weight'), format: 'percent' }],
    rows: names.map((name, i) => [name, weights[i]]),
  };
}
