import { binCentres, binCounts, roundBins } from '@main/core/statistics/histogram';
import type { Ordered } from '@main/core/statistics/order-statistics';
import type { Summary } from '@main/core/statistics/summary';
import { message, type Message } from '@shared/locales/text';
import type { TableBlock } from '@shared/output/blocks';
import type { ChartBlock } from '@shared/output/chart';
import { variableTitle } from '@shared/table/variable';
import { sampleTitle, type Sample } from '../../common/variables';

export interface Description extends Sample {
  sorted: Ordered;
  isClustered: boolean;
  figures: Summary &
    Record<
      | 'missing'
      | 'min'
      | 'q1'
      | 'median'
      | 'q3'
      | 'max'
      | 'range'
      | 'iqr'
      | 'sum'
      | 'mode'
      | 'cv'
      | 'lower95'
      | 'upper95',
      number
    >;
}

type FigureColumn = TableBlock['columns'][number] & { figure: keyof Description['figures'] };

function figuresOf(
  descriptions: Description[],
  columns: FigureColumn[],
): Pick<TableBlock, 'type' | 'columns' | 'rows'> {
  return {
    type: 'table',
    columns: [
      { label: message('heading.variable') },
      ...(descriptions[0].group === undefined ? [] : [{ label: message('stat.group') }]),
      ...columns.map(({ figure: _figure, ...column }) => column),
    ],
    rows: descriptions.map(({ column, group, figures }) => [
      variableTitle(column),
      ...(group === undefined ? [] : [group]),
      ...columns.map(({ figure }) => figures[figure]),
    ]),
  };
}

export function summaryTable(descriptions: Description[], notes: Message[]): TableBlock {
  return {
    id: 'summary',
    title: message('describe.summary'),
    ...figuresOf(descriptions, [
      { figure: 'n', label: message('describe.n') },
      { figure: 'missing', label: message('describe.missing') },
      { figure: 'mean', label: message('describe.mean') },
      { figure: 'seMean', label: message('describe.standardError') },
      { figure: 'sd', label: message('describe.sd') },
      { figure: 'variance', label: message('describe.variance') },
      { figure: 'min', label: message('describe.min') },
      { figure: 'max', label: message('describe.max') },
    ]),
    notes,
  };
}

export function shapeTable(descriptions: Description[]): TableBlock {
  const group = message('describe.percentiles');
  return {
    id: 'shape',
    title: message('describe.shape'),
    ...figuresOf(descriptions, [
      { figure: 'q1', group, label: '25%' },
      { figure: 'median', group, label: message('describe.median') },
      { figure: 'q3', group, label: '75%' },
      { figure: 'skewness', group: message('describe.skewness'), label: message('describe.statistic') },
      { figure: 'seSkewness', group: message('describe.skewness'), label: message('describe.standardError') },
      { figure: 'kurtosis', group: message('describe.kurtosis'), label: message('describe.statistic') },
      { figure: 'seKurtosis', group: message('describe.kurtosis'), label: message('describe.standardError') },
    ]),
    notes: [message('describe.shapeNote')],
  };
}

export function furtherTable(descriptions: Description[], notes: Message[]): TableBlock {
  const group = message('describe.interval');
  return {
    id: 'further',
    title: message('describe.further'),
    ...figuresOf(descriptions, [
      { figure: 'lower95', group, label: message('stat.lower') },
      { figure: 'upper95', group, label: message('stat.upper') },
      { figure: 'mode', label: message('describe.mode') },
      { figure: 'range', label: message('describe.range') },
      { figure: 'iqr', label: message('describe.iqr') },
      { figure: 'cv', label: message('describe.cv'), format: 'percent' },
      { figure: 'sum', label: message('describe.sum') },
    ]),
    notes: [message('describe.furtherNote'), ...notes],
  };
}

export function histogram(description: Description): ChartBlock {
  const { column, name, sorted, figures } = description;
  const riceRule = Math.ceil(2 * Math.cbrt(figures.n));
  const bins = roundBins(figures.min, figures.max, Math.min(riceRule, 60));
  return {
    type: 'chart',
    id: `histogram:${name}`,
    title: message('describe.histogramOf', { name: sampleTitle(description) }),
    x: { title: variableTitle(column) },
    y: { title: message('heading.count') },
    bars: 'histogram',
    series: [{ mark: 'bars', x: binCentres(bins), y: binCounts(sorted.values, bins, sorted.weights) }],
  };
}
