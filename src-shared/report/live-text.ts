// How a live number is worded, wherever its figure was found.
import { message, type Text } from '../locales/text';
import { formatFixed, formatNumber } from '../output/format-number';
import type { Calendar } from '../structure/calendar';
import { periodInWords } from '../structure/period-text';
import { commonDivisor } from '../structure/periods';
import { LATEST, type Live } from './content';

export interface LiveValue {
  /** Absent if it can no longer be found. */
  text?: Text;
  /** Where it comes from. */
  about: Text;
  isStale?: boolean;
}

export interface Found {
  value?: number;
  text: Text;
  /** It is held as a share, and shown as a percentage. */
  isShare?: boolean;
}

/** The periods that a table or a dataset has. */
export interface Timeline {
  /** By label, in order of time. */
  ticks: Map<string, number>;
  step: number;
  perYear: number;
}

export function timelineOf(calendar: Calendar, labelOf = (tick: number) => calendar.text(tick)): Timeline {
  const ticks = [...new Set(calendar.ticks)].filter(Number.isFinite).sort((a, b) => a - b);
  const step = ticks.reduce((divisor, tick) => commonDivisor(tick - ticks[0], divisor), 0) || 1;
  const cycle = calendar.period(step);
  // The cycle of days is a week.
  const days = (calendar.position(ticks[0] + cycle * step) - calendar.position(ticks[0])) / 86_400_000;
  const perYear = calendar.isDated && Math.abs(days - 365) < 2 ? cycle : NaN;
  return { ticks: new Map(ticks.map((tick) => [labelOf(tick), tick])), step, perYear };
}

/** As few decimals as show it exactly, up to `most`. A small figure keeps its digits. */
export function figureText(value: number, decimals?: number, most = 2): string {
  if (decimals !== undefined) return formatFixed(value, decimals);
  const isExact = (places: number): boolean =>
    Math.abs(value - Number(value.toFixed(places))) <= Math.abs(value) * 1e-9;
  const places = Array.from({ length: most + 1 }, (_, count) => count).find(isExact);
  return places === undefined ? formatNumber(value) : formatFixed(value, places);
}

const directionOf = (change: number): Text =>
  message(change === 0 ? 'live.unchanged' : change > 0 ? 'live.rose' : 'live.fell');

function ownText({ show, unsigned }: Live, found: Found | undefined): Text | undefined {
  if (show === 'sign') return found?.value === undefined ? undefined : directionOf(found.value);
  return unsigned && typeof found?.text === 'string' ? found.text.replace(/^-/, '') : found?.text;
}

function changeText({ show, unsigned, decimals }: Live, now: Found, before: Found): Text | undefined {
  if (now.value === undefined || before.value === undefined) return undefined;
  // Sums of the same figures in another order differ in their last bits.
  const isSame = Math.abs(now.value - before.value) <= Math.abs(now.value) * 1e-12;
  const signed = isSame ? 0 : now.value - before.value;
  const change = unsigned ? Math.abs(signed) : signed;
  if (show === 'direction') return directionOf(signed);
  if (show === 'percent')
    return before.value > 0 ? `${formatFixed((100 * change) / before.value, decimals ?? 1)}%` : undefined;
  if (show === 'difference' && !now.isShare) return figureText(change, decimals);
  return message('live.points', { points: formatFixed(now.isShare ? 100 * change : change, decimals ?? 1) });
}

/** `find` gives the figure in the period with that tick, or the one that has no period. */
export function liveText(
  live: Live,
  timeline: Timeline | undefined,
  find: (tick?: number) => Found | undefined,
): Text | undefined {
  const { period, back = 0, show = 'value' } = live;
  const isOwn = show === 'value' || show === 'sign';
  if (period === undefined) return isOwn ? ownText(live, find()) : undefined;
  const named = period === LATEST ? [...(timeline?.ticks.values() ?? [])].at(-1) : timeline?.ticks.get(period);
  if (!timeline || named === undefined) return undefined;
  const tick = named - back * timeline.step;
  if (show === 'period') {
    const label = [...timeline.ticks].find(([, own]) => own === tick)?.[0];
    return label && periodInWords(label);
  }
  const now = find(tick);
  if (isOwn) return ownText(live, now);
  const before = find(tick - (live.onYear ? timeline.perYear : 1) * timeline.step);
  return now && before && changeText(live, now, before);
}

export function aboutLive({ period, back, show = 'value', ...live }: Live, source: Text | undefined): Text {
  const names =
    'part' in live
      ? [...live.row, ...live.column]
      : [
          ...(live.variable === undefined ? [] : [live.variable]),
          ...(live.where ?? []).map(({ value }) => value),
          ...(live.statistic ? [message(`live.statistic.${live.statistic}`)] : []),
        ];
  const latest = back ? message('live.period.back', { count: back }) : message('live.period.latest');
  return message('live.about', {
    names: [
      source ?? message('live.deleted'),
      ...names,
      ...(period === undefined ? [] : [period === LATEST ? latest : period]),
      ...(show === 'value' ? [] : [message(`live.show.${show}`)]),
    ],
  });
}

/** As it stands in the text. A figure that is out of date never stands there unmarked. */
export function markedText({ text, about, isStale }: LiveValue): Text {
  if (text === undefined) return message('report.gap', { about });
  return isStale ? message('report.gap.stale', { text }) : text;
}
