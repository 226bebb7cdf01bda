import type { Language, Text } from '../locales/text';
import { translate } from '../locales/translate';
import type { ChartBlock } from '../output/chart';
import { parseDate } from '../table/parse-value';
import { placeOn, positionsAlong, seriesStyleOf, styledAxis } from './apply-style';
import type { ChartStyle } from './style';

export interface Placing {
  chart: ChartBlock;
  style: ChartStyle;
  language: Language;
}

/**
 * Where a reference line or annotation goes, if the axis has such a place. A category is given by its position from 0,
 * so that the year 2015 is not taken for the 2,015th. A period is found however it is written.
 */
export function markPlace({ chart, style, language }: Placing, along: 'x' | 'y', typed: string): number | undefined {
  const place = placeOn(styledAxis(chart[along], style[along]), typed);
  if (typeof place !== 'string') return place;
  const shown = chart.series.filter((_, index) => !seriesStyleOf(chart, style, index).hidden);
  const nameOf = (at: Text | number): string => (typeof at === 'number' ? String(at) : translate(at, language));
  const names = [...new Set(positionsAlong(shown, along).flatMap((at) => (at === null ? [] : nameOf(at))))];
  const period = parseDate(place)?.value;
  const index = names.includes(place)
    ? names.indexOf(place)
    : names.findIndex((name) => period !== undefined && parseDate(name)?.value === period);
  return index < 0 ? undefined : index;
}
