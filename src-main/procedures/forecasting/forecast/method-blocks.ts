import { AUTOMATIC_PARTS } from '@main/core/series/automatic';
import type { Smoothing } from '@main/core/series/smoothing';
import { message, type Text } from '@shared/locales/text';
import type { Block, Cell, TableBlock } from '@shared/output/blocks';
import { methodName, type ForecastOptions } from '@shared/procedures/forecasting/forecast/declaration';
import type { Explanation } from './explained';
import { greyBlocks } from './grey-blocks';
import type { Item } from './item';

type Content = Pick<TableBlock, 'columns' | 'rows' | 'notes' | 'folded'>;

function weightTable(names: Text[], weights: number[]): Content {
  return {
    columns: [{ label: message('forecast.method') }, { label: message('forecast.weight'), format: 'percent' }],
    rows: names.map((name, i) => [name, weights[i]]),
  };
}

function smoothingTable({ form, parameters: { alpha, beta, gamma, phi }, aicc }: Smoothing): Content {
  const season = form.season ? (form.season.multiplies ? 'M' : 'A') : 'N';
  const row: Cell[] = [`ETS(${form.error},${form.trend},${season})`, alpha, form.trend === 'N' ? null : beta];
  return {
    columns: [message('forecast.model'), 'α', 'β', 'γ', 'φ', 'AICc'].map((label) => ({ label })),
    rows: [[...row, form.season ? gamma : null, form.trend === 'Ad' ? phi : null, Number.isFinite(aicc) ? aicc : null]],
    notes: [message('forecast.etsNote')],
  };
}

function volterraTermNames(lags: number): string[] {
  const linear = Array.from({ length: lags }, (_, lag) => `x(t−${lag + 1})`);
  return ['1', ...linear, ...linear.flatMap((first, i) => linear.slice(i).map((second) => `${first}·${second}`))];
}

function contentOf(explanation: Exclude<Explanation, { method: 'gm11' }>, options: ForecastOptions): Content {
  const differenced = 'differenced' in explanation && explanation.differenced ? [message('forecast.differenced')] : [];
  switch (explanation.method) {
    case 'auto': {
      const { shares } = explanation;
      const left = shares.reduce((rest, share) => rest - share, 1);
      const names = AUTOMATIC_PARTS.map((part) => message(`forecast.part.${part}`));
      return {
        ...weightTable(left > 0.01 ? [...names, message('forecast.method.ets')] : names, [...shares, left]),
        folded: true,
      };
    }
    case 'combination':
      return {
        ...weightTable(
          options.members.map((member) => methodName(member, options)),
          explanation.weights,
        ),
        notes: explanation.untested ? [message('forecast.weightsUntested')] : [],
      };
    case 'ets':
      return smoothingTable(explanation.model);
    case 'volterra':
      return {
        columns: [{ label: message('forecast.term') }, { label: message('forecast.coefficient') }],
        rows: volterraTermNames(explanation.lags).map((name, i) => [name, explanation.kernel[i]]),
        notes: [message('forecast.volterraNote'), ...differenced],
        folded: true,
      };
    case 'network': {
      const { chosen, tried } = explanation;
      const isLayered = options.learner === 'network';
      const labels = [
        'forecast.lags',
        ...(isLayered ? (['series.hidden'] as const) : []),
        'forecast.searchError',
        'forecast.chosen',
      ] as const;
      return {
        columns: labels.map((key) => ({ label: message(key) })),
        rows: (tried.length > 0 ? tried : [chosen]).map(({ lags, hidden, error }) => [
          lags,
          ...(isLayered ? [hidden.join('-') || null] : []),
          Number.isFinite(error) ? error : null,
          lags === chosen.lags && hidden.join() === chosen.hidden.join() ? '✓' : '',
        ]),
        notes: differenced,
      };
    }
  }
}

export function methodBlocks(item: Item, options: ForecastOptions): Block[] {
  return item.explanations.flatMap((explanation): Block[] => {
    if (explanation.method === 'gm11') return greyBlocks(item, explanation.model, options.window !== null);
    const { method } = explanation;
    const title = message('forecast.methodTitle', { method: methodName(method, options), name: item.name });
    return [{ type: 'table', id: `${method}${item.suffix}`, title, ...contentOf(explanation, options) }];
  });
}
