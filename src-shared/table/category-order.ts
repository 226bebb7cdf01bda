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
const NUMERALS = '一二三四五六七八九十';

/** What comes before its first number, and that number, a little less or more if the band is open. */
function bandOf(name: string): { stem: string; at: number } | undefined {
  const text = name.normalize('NFKC').trim();
  const plain = text.replace(BELOW, '').replace(ABOVE, '').trim();
  const found = NUMBER.exec(plain);
  if (!found) {
    const numerals = [...plain.matchAll(new RegExp(`[${NUMERALS}]`, 'g'))];
    const [first] = numerals;
    return numerals.length === 1
      ? { stem: plain.slice(0, first.index), at: NUMERALS.indexOf(first[0]) + 1 }
      : undefined;
  }
  const multiple =
    MULTIPLES[
      /^(?:\s*[-~–至到]\s*\d{1,3}(?:\.\d+)?)?([千万亿])/.exec(plain.slice(found.index + found[0].length))?.[1] ?? ''
    ] ?? 1;
  const size = Number(found[0].replaceAll(',', ''));
  // In "5000-1万", the multiple belongs to the upper end alone.
  const at = size < 1000 ? size * multiple : size;
  return { stem: plain.slice(0, found.index), at: at + 1e-6 * (Number(ABOVE.test(text)) - Number(BELOW.test(text))) };
}

/** Each name's place, if all the names are answers of one scale, steps of one ladder, or numbered alike. */
export function impliedPlaces(names: string[]): number[] | undefined {
  if (names.length < ORDERED.fewest || names.length > ORDERED.most) return undefined;
  const scale = scaleOf(names);
  const ladder = LADDERS.find((own) => names.every((name) => own.test(name.trim())));
  const bands = names.map(bandOf);
  const places = scale
    ? names.map((name) => scale.get(name)!)
    : ladder
      ? names.map((name) => ladder.exec(name.trim())!.findLastIndex(Boolean))
      : bands.map((band) => (band && band.stem === bands[0]?.stem ? band.at : NaN));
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
