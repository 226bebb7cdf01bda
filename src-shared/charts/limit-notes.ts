import { sentenceIf, type Language, type Message } from '../locales/text';
import { translate } from '../locales/translate';
import type { ChartBlock } from '../output/chart';
import { placeOn, positionsAlong } from './apply-style';
import type { ChartStyle } from './style';

function hidesValues(chart: ChartBlock, style: ChartStyle, along: 'x' | 'y', language: Language): boolean {
  const [min, max] = [style[along]?.min, style[along]?.max].map((typed) => placeOn(chart[along], typed));
  if (min === undefined && max === undefined) return false;
  const onAxis = chart.series.filter(
    (series) => along === 'x' || (!('second' in series && series.second) && !('upper' in series && series.upper)),
  );
  const positions = positionsAlong(onAxis, along).filter((position) => position !== null);
  if (chart[along].scale !== 'category')
    return positions.some(
      (position) => typeof position === 'number' && (position < Number(min ?? NaN) || position > Number(max ?? NaN)),
    );
  const names = [
    ...new Set(positions.map((own) => (typeof own === 'number' ? String(own) : translate(own, language)))),
  ];
  const last = names.indexOf(String(max));
  return names.indexOf(String(min)) > 0 || (last >= 0 && last < names.length - 1);
}

/** Limits that were typed for one edition may hide part of the next. */
export function limitNotes(chart: ChartBlock, style: ChartStyle, language: Language): Message[] {
  return (['x', 'y'] as const).flatMap((along) =>
    sentenceIf(hidesValues(chart, style, along, language), `chart.beyondLimits.${along}`),
  );
}
