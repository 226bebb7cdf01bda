import type { Language } from '../locales/text';
import type { ChartBlock } from '../output/chart';
import { parseDate } from '../table/parse-value';
import { placeOn, seriesStyleOf, styledAxis } from './apply-style';
import { categoriesOf } from './axis-names';
import type { ChartStyle } from './style';

export type MarkAxis = 'x' | 'y' | 'secondY';

export interface Placing {
  chart: ChartBlock;
  style: ChartStyle;
  language: Language;
}

/**
 * Where a reference line or annotation goes, if the axis has such a place. A category is given by its position from 0,
 * so that the year 2015 is not taken for the 2,015th. A period is found however it is written.
 */
export function markPlace({ chart, style, language }: Placing, along: MarkAxis, typed: string): number | undefined {
  const axis = chart[along];
  if (!axis) return undefined;
  const place = placeOn(styledAxis(axis, style[along]), typed);
  if (typeof place !== 'string') return place;
  const shown = chart.series.filter((_, index) => !seriesStyleOf(chart, style, index).hidden);
  const names = categoriesOf(axis, shown, along === 'x' ? 'x' : 'y', language);
  const period = parseDate(place)?.value;
  const index = names.includes(place)
    ? names.indexOf(place)
    : names.findIndex((name) => period !== undefined && parseDate(name)?.value === period);
  return index < 0 ? undefined : index;
}
