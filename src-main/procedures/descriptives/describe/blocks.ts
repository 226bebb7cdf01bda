import { binCentres, binCounts, roundBins } from '@main/core/statistics/histogram';
import type { Ordered } from '@main/core/statistics/order-statistics';
import type { Summary } from '@main/core/statistics/summary';
import { message, type Message } from '@shared/locales/text';
import type { TableBlock } from '@shared/output/blocks';
import type { ChartBlock } from '@shared/output/chart';
import { variableTitle } from '@shared/table/variable';
import { keyedTable, type Heading } from '../../common/tables';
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

type Figures = Description['figures'];

function figureTable(
  id: 'summary' | 'shape' | 'further',
  descriptions: Description[],
  columns: Partial<Record<keyof Figures, Heading>>,
  notes: Message[],
): TableBlock {
  return keyedTable(
    id,
    `describe.${id}`,
    { name: message('heading.variable'), group: descriptions[0].group !== undefined && 'group', ...columns },
    descriptions.map(({ column, group = '', figures }) => ({ name: variableTitle(column), group, ...figures })),
    { notes },
  );
}

export function summaryTable(descriptions: Description[], notes: Message[]): TableBlock {
  return figureTable(
    'summary',
    descriptions,
    {
      n: { label: message('describe.n') },
      missing: { label: message('describe.missing') },
      mean: { label: message('describe.mean') },
      seMean: { label: message('describe.standardError') },
      sd: { label: message('describe.sd') },
      variance: { label: message('describe.variance') },
      min: { label: message('describe.min') },
      max: { label: message('describe.max') },
    },
    notes,
  );
}

export function shapeTable(descriptions: Description[]): TableBlock {
  const group = message('describe.percentiles');
  return figureTable(
    'shape',
    descriptions,
    {
      q1: { group, label: '25%' },
      median: { group, label: message('describe.median') },
      q3: { group, label: '75%' },
      skewness: { group: message('describe.skewness'), label: message('describe.statistic') },
      seSkewness: { group: message('describe.skewness'), label: message('describe.standardError') },
      kurtosis: { group: message('describe.kurtosis'), label: message('describe.statistic') },
      seKurtosis: { group: message('describe.kurtosis'), label: message('describe.standardError') },
    },
    [message('describe.shapeNote')],
  );
}

export function furtherTable(descriptions: Description[], notes: Message[]): TableBlock {
  const group = message('describe.interval');
  return figureTable(
    'further',
    descriptions,
    {
      lower95: { group, label: message('stat.lower') },
      upper95: { group, label: message('stat.upper') },
      mode: { label: message('describe.mode') },
      range: { label: message('describe.range') },
      iqr: { label: message('describe.iqr') },
      cv: { label: message('describe.cv'), format: 'percent' },
      sum: { label: message('describe.sum') },
    },
    [message('describe.furtherNote'), ...notes],
  );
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
