// Units of measurement: which are scales of one another, and exact conversion between those.
import { message, type Message } from '../locales/text';
import { withCodesOf } from './missing-codes';
import { withoutMissingCodes } from './rows';
import { isMissing, type Column } from './table';
import { splitUnit } from './unit-text';
import type { Variable } from './variable';

/** One unit is 10^power of its base. A bare multiple, such as 万, has an empty base. */
interface Scale {
  base: string;
  power: number;
}

const SIGNS = { 十: 1, 百: 2, 千: 3, 万: 4, 萬: 4, 亿: 8, 億: 8 };
const WORDS = { ten: 1, hundred: 2, thousand: 3, million: 6, mn: 6, mln: 6, billion: 9, bn: 9, trillion: 12 };
const MULTIPLES: Record<string, number> = { ...SIGNS, ...WORDS };
const WORDED = `(?:${Object.keys(WORDS).join('|')})`;
const MULTIPLE = new RegExp(
  String.raw`^[十百千万萬亿億]|(?<![a-z])${WORDED}(?=s?\b)s?(?: of)?|^10\^\d+|^1(?:[ ,]?0)+(?![\d^])|^'000s?`,
  'i',
);

/** By base, its spellings at each power of ten. Symbols keep their case, since mW is not MW. */
const SPELLINGS: Record<string, Record<number, string>> = {
  yuan: { 0: '元 元人民币 人民币 人民币元 yuan rmb rmbyuan cny' },
  dollar: { 0: '美元 $ us$ usd dollar usdollar' },
  euro: { 0: '欧元 € eur euro' },
  person: { 0: '人 名 person people' },
  visit: { 0: '人次 persontime' },
  personYear: { 0: '人年 manyear personyear' },
  household: { 0: '户 戶 household' },
  count: { 0: '个 個 家 所 座 处 unit number' },
  head: { 0: '头 只 head' },
  gram: {
    '-3': '毫克 mg',
    0: '克 g gram',
    3: '公斤 kg KG Kg kilogram',
    6: '吨 噸 公吨 t ton tonne metricton',
    9: 'kt',
    12: 'Mt',
  },
  metre: { '-3': '毫米 mm', '-2': '厘米 cm', 0: '米 m meter metre', 3: '公里 km kilometer kilometre' },
  area: { 0: '平方米 m2 sqm', 4: '公顷 ha hm2 hectare', 6: '平方公里 平方千米 km2 sqkm' },
  volume: { '-3': '毫升 ml mL', 0: '升 l L liter litre', 3: '立方米 m3 cum' },
  watt: { 0: '瓦 W', 3: 'kW kw KW', 6: '兆瓦 MW', 9: '吉瓦 GW' },
  wattHour: { 0: '瓦时 瓦小时 Wh', 3: 'kWh kwh KWh KWH', 6: '兆瓦时 MWh', 9: 'GWh', 12: 'TWh' },
  pascal: { 0: '帕 Pa', 2: 'hPa', 3: 'kPa', 6: '兆帕 MPa' },
  share: { '-3': '‰', '-2': '% percent' },
  celsius: { 0: '°C 摄氏度 degC' },
  year: { 0: '年 岁 year yr' },
  day: { 0: '天 日 d day' },
  hour: { 0: '小时 h hr hour' },
};
const KNOWN = new Map(
  Object.entries(SPELLINGS).flatMap(([base, powers]) =>
    Object.entries(powers).flatMap(([power, all]) =>
      all.split(' ').map((spelling): [string, Scale] => [spelling, { base, power: Number(power) }]),
    ),
  ),
);

function powerOf(multiple: string): number {
  if (multiple.startsWith('10^')) return Number(multiple.slice(3));
  return MULTIPLES[multiple.toLowerCase().replace(/s?( of)?$/, '')] ?? multiple.split('0').length - 1;
}

function readTerm(text: string): Scale {
  const [multiple] = MULTIPLE.exec(text) ?? [];
  if (multiple) {
    const { base, power } = readTerm(text.replace(MULTIPLE, '').trim());
    return { base, power: power + powerOf(multiple) };
  }
  const closed = text.replace(/[\s.·^()-]/g, '');
  const word = closed.length > 2 ? closed.toLowerCase().replace(/s$/, '') : closed;
  return KNOWN.get(closed) ?? KNOWN.get(word) ?? { base: word, power: 0 };
}

function readUnit(unit: string): Scale {
  const plain = unit.normalize('NFKC').trim().replace(/^in /i, '');
  // A yearbook follows 亿元 with its translation.
  const original = /^(\S*\p{sc=Han})(?<![十百千万萬亿億])[\s(]+[ -~]+$/u.exec(plain)?.[1] ?? plain;
  const [first, ...per] = original.split(/\/|每| per /i).map((term) => readTerm(term.trim()));
  return per.reduce((whole, { base, power }) => ({ base: `${whole.base}/${base}`, power: whole.power - power }), first);
}

/** What a unit measures, the same for all its scales and spellings. */
export const baseOf = (unit: string): string => readUnit(unit).base;

/** The places that the decimal point moves to the right, from one unit to the other. Undefined if they measure different things. */
export function placesBetween(from: string, to: string): number | undefined {
  if (from === to || from === '' || to === '') return 0;
  const [a, b] = [from, to].map(readUnit);
  return a.base === b.base ? a.power - b.power : undefined;
}

/** On the decimal digits, so that 0.07 万 is 700 and not 700.0000000000001. */
export function movePoint(value: number, places: number): number {
  if (places === 0 || !Number.isFinite(value)) return value;
  const [digits, exponent] = value.toExponential().split('e');
  return Number(`${digits}e${Number(exponent) + places}`);
}

/** As it is recorded, or else as the name gives it. */
export const unitOf = ({ type, unit, name }: Variable): string => (type === 'number' ? unit || splitUnit(name)[1] : '');

/** GDP(亿元) as GDP(万元). */
export function nameIn(unit: string, name: string): string {
  const [, own] = splitUnit(name);
  const at = name.lastIndexOf(own);
  return own && placesBetween(own, unit) ? name.slice(0, at) + unit + name.slice(at + own.length) : name;
}

/** The unit must be a scale of the column's own. */
export function columnIn(unit: string, column: Column): Column {
  const places = placesBetween(unitOf(column), unit)!;
  if (column.type !== 'number' || unitOf(column) === '') return column;
  if (places === 0) return { ...column, unit };
  const { values, ...rest } = withoutMissingCodes(column) as typeof column;
  const names = { name: nameIn(unit, column.name), label: nameIn(unit, column.label), unit };
  const moved = values.map((value) => movePoint(value, places));
  return withCodesOf({ ...rest, ...names, decimals: undefined, valueLabels: undefined, values: moved }, [column]);
}

interface OneUnit {
  /** In the unit of the first that has a unit and values; as they were if the units `clash`. */
  columns: Column[];
  unit: string;
  /** The places of the columns whose figures changed. */
  converted: number[];
  /** The units, if they are not all scales of one. */
  clash?: string[];
}

/** For columns that are to become one. A column without a unit is taken as it is. */
export function inOneUnit(columns: Column[]): OneUnit {
  const own = columns.map((column) => (column.values.every(isMissing) ? '' : unitOf(column)));
  const units = [...new Set(own)].filter(Boolean);
  const [unit = ''] = units;
  if (units.some((other) => placesBetween(other, unit) === undefined))
    return { columns, unit: '', converted: [], clash: units };
  return {
    columns: columns.map((column, at) => (own[at] ? columnIn(unit, column) : column)),
    unit,
    converted: [...own.keys()].filter((at) => placesBetween(own[at], unit) !== 0),
  };
}

/** One sentence for each unit that was converted. */
export function conversionSentences(given: Column[], { unit, converted }: OneUnit): Message[] {
  return [...Map.groupBy(converted, (at) => unitOf(given[at]))].map(([from, places]) =>
    message('units.converted', { names: [...new Set(places.map((at) => given[at].name))], from, to: unit }),
  );
}
