// The order that the names of categories imply, as "under 18" comes before "18-25" and 第二产业 before 第三产业.
import { scaleOf } from './answer-scale';

/** Two categories keep the order of their characters, since it decides which is the event. */
const ORDERED = { fewest: 3, most: 200 };

const LADDERS = [
  /(很低|极低)|(较低|低)|(中等?|一般)|(较高|高)|(很高|极高)/,
  /(无|正常)|(轻度?)|(中度?)|(重度?)/,
  /(微型)|(小型?)|(中型?)|(大型?)/,
  /(东部(?:地区)?|eastern|east)|(中部(?:地区)?|central)|(西部(?:地区)?|western|west)|(东北(?:地区)?|northeastern|northeast)/,
  /(上游|upper.*)|(中游|middle.*)|(下游|lower.*)/,
  /(小学.*)|(初中.*)|(高中.*|中专.*)|(大专.*|专科.*)|(本科.*|大学本科.*)|(硕士.*|研究生.*)|(博士.*)/,
  /(none|very low)|(low|mild|small)|(medium|middle|moderate)|(high|severe|large)|(very high)/,
].map(({ source }) => new RegExp(`^(?:${source})$`, 'i'));

const NUMBER = /\d+(?:,\d{3})*(?:\.\d+)?/;
const BELOW = /^(?:<|≤|under|below|less than|up to|小于|少于|低于|不足|不到|不满)|(?:以下|以内|or less|and under)$/i;
const ABOVE = /^(?:>|≥|over|above|more than|大于|多于|高于|超过)|(?:以上|\+)$/i;
const MULTIPLES: Record<string, number> = { 千: 1e3, 万: 1e4, 亿: 1e8 };
/** In days. Bands of time change their unit, as in 6个月以下 and 1-3年. */
const DURATIONS: [unit: RegExp, days: number][] = [
  [/^(?:秒|sec(?:ond)?s?\b)/, 1 / 86_400],
  [/^(?:分钟|min(?:ute)?s?\b)/, 1 / 1440],
  [/^(?:小时|h(?:ou)?rs?\b)/, 1 / 24],
  [/^(?:天|days?\b)/, 1],
  [/^(?:年|周?岁|years?\b)/, 365],
  [/^(?:周|星期|weeks?\b)/, 7],
  [/^(?:月|months?\b)/, 30],
];
const NUMERALS = '一二三四五六七八九十';

/** The days in the unit that follows a number or a range, or their inverse for a rate such as 3次/周. */
function durationAfter(rest: string): number | undefined {
  const [, rate, unit] = /^(?:\s*(?:[-~–至到]|to)\s*[\d.]+)?\s*((?:次|times?)?\s*(?:\/|每|per |a ))?个?(.*)/is.exec(
    rest,
  )!;
  const days = DURATIONS.find(([pattern]) => pattern.test(unit.toLowerCase()))?.[1];
  return days && (rate ? 1 / days : days);
}

interface Band {
  stem: string;
  size: number;
  duration?: number;
  /** −1 if it is open below, and 1 if above. */
  side: number;
}

/** What comes before its first number, and that number. */
function bandOf(name: string): Band | undefined {
  const text = name.normalize('NFKC').trim();
  const plain = text.replace(BELOW, '').replace(ABOVE, '').trim();
  const side = Number(ABOVE.test(text)) - Number(BELOW.test(text));
  const found = NUMBER.exec(plain);
  if (!found) {
    const numerals = [...plain.matchAll(new RegExp(`[${NUMERALS}]`, 'g'))];
    const [first] = numerals;
    if (numerals.length !== 1) return undefined;
    const duration = durationAfter(plain.slice(first.index + 1));
    return { stem: plain.slice(0, first.index), size: NUMERALS.indexOf(first[0]) + 1, duration, side };
  }
  const rest = plain.slice(found.index + found[0].length);
  const multiple = MULTIPLES[/^(?:\s*[-~–至到]\s*\d{1,3}(?:\.\d+)?)?([千万亿])/.exec(rest)?.[1] ?? ''] ?? 1;
  const size = Number(found[0].replaceAll(',', ''));
  // In "5000-1万", the multiple belongs to the upper end alone.
  const whole = size < 1000 ? size * multiple : size;
  return { stem: plain.slice(0, found.index), size: whole, duration: durationAfter(rest), side };
}

/** An open band lies just beyond its end. Among mixed units, a number without one has no place. */
function bandPlaces(bands: (Band | undefined)[]): number[] {
  const isMixed = new Set(bands.flatMap((band) => band?.duration ?? [])).size > 1;
  return bands.map((band) => {
    if (!band || band.stem !== bands[0]?.stem) return NaN;
    const { size, duration = NaN, side } = band;
    return (isMixed && size > 0 ? size * duration : size) + 1e-6 * side;
  });
}

/** Each name's place, if all the names are answers of one scale, steps of one ladder, or numbered alike. */
export function impliedPlaces(names: string[]): number[] | undefined {
  if (names.length < ORDERED.fewest || names.length > ORDERED.most) return undefined;
  const scale = scaleOf(names);
  const ladder = LADDERS.find((own) => names.every((name) => own.test(name.trim())));
  const places = scale
    ? names.map((name) => scale.get(name)!)
    : ladder
      ? names.map((name) => ladder.exec(name.trim())!.findLastIndex(Boolean))
      : bandPlaces(names.map(bandOf));
  return !places.some(Number.isNaN) && new Set(places).size === names.length ? places : undefined;
}

/** Distinct names in the order that they imply, or else as they were given. 其他 comes last in either case. */
export function inImpliedOrder(names: string[]): string[] {
  const others = names.length < ORDERED.fewest ? [] : names.filter((name) => /^其[他它]$/.test(name));
  const named = names.filter((name) => !others.includes(name));
  const places = impliedPlaces(named);
  const ordered = places ? [...named.keys()].sort((a, b) => places[a] - places[b]).map((at) => named[at]) : named;
  return [...ordered, ...others];
}
