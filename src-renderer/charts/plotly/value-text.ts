import { extentOf } from '@shared/charts/apply-style';
import type { ChartBlock, SeriesOf } from '@shared/output/chart';
import { formatNumber } from '@shared/output/format-number';
import type { Look } from './look';

export const MOST_LABELLED_POINTS = 400;

/** All with as many decimals as the largest needs for four digits, or fewer if none has that many. */
export function labeller(values: unknown[], percent = false): (value: unknown) => string {
  const numbers = values.filter((value): value is number => Number.isFinite(value));
  const [, largest] = extentOf(numbers.map(Math.abs));
  const most = Math.max(0, Math.min(8, 3 - Math.floor(Math.log10(largest || 1)) - (largest <= 1 ? 1 : 0)));
  let decimals = 0;
  while (decimals < most && numbers.some((value) => Number(value.toFixed(decimals)) !== Number(value.toFixed(most))))
    decimals++;
  return (value) =>
    !Number.isFinite(value)
      ? ''
      : percent
        ? formatNumber(value as number, 'percent')
        : formatNumber(value as number, 'number', decimals);
}

/** A series' data labels, if it is to have any. */
export function valueLabels(series: SeriesOf<'points'>, chart: ChartBlock, look: Look): string[] | undefined {
  const { horizontal, second, attached, faint, x, y } = series;
  if (!look.style.dataLabels || chart.y.hidden || attached || faint || x.length > MOST_LABELLED_POINTS)
    return undefined;
  const [values, axis] = horizontal ? [x, chart.x] : [y, second ? chart.secondY : chart.y];
  return values.map(labeller(values, axis?.percent));
}
