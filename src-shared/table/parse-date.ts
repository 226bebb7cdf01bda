import { splitFootnote } from './parse-number';
import type { DateUnit } from './variable';

export const DATE_ORDERS = ['dmy', 'mdy', 'ymd'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export interface WrittenDate {
  /** Milliseconds since 1970 on the UTC clock; a period is its first day. */
  value: number;
  unit: DateUnit;
  /** How far the written time zone is ahead of UTC, in milliseconds. `value` is the clock time as written. */
  offset?: number;
}

export const DAY_MS = 86_400_000;
/** The serial number that spreadsheets give to 1 January 1970. */
export const SERIAL_OF_1970 = 25_569;

const LONGEST_DATE = 48;
const ISO_DAY = /^\d{4}-\d\d-\d\d$/;
const ISO_SECOND = /^\d{4}-\d\d-\d\d[ T](?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d$/;
const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const CHINESE_NUMERALS = '一 二 三 四 五 六 七 八 九 十 十一 十二'.split(' ');
const TIME =
  /(?:t|,? |(?<=日))(上午|下午)? ?(\d{1,2})[:时](\d\d)分?(?::?(\d\d(?:[.,]\d+)?)秒?)? ?(am|pm)? ?(z|utc|gmt|[+-]\d\d(?::?\d\d)?)?$/;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? | ?(?:星期|周)[一二三四五六日天]$/;

function calendarDate(unit: DateUnit, year: number, month = 1, day = 1): WrittenDate | undefined {
  if (!(year >= 1000 && year < 10_000 && month >= 1 && month <= 12 && day >= 1)) return undefined;
  const value = Date.UTC(year, month - 1, day);
  return day <= 28 || value < Date.UTC(year, month) ? { value, unit } : undefined;
}

/** Two digits mean 1950 to 2049. */
function fullYear(digits: string): number {
  const year = Number(digits);
  return digits.length > 2 ? year : year + (year < 50 ? 2000 : 1900);
}

export function monthNamed(name: string): number {
  return MONTHS.findIndex((month) => month.startsWith(name)) + 1;
}

export function numeral(text: string): number {
  return CHINESE_NUMERALS.indexOf(text) + 1 || Number(text);
}

const day = (year: string, month: number, date: string) => calendarDate('day', fullYear(year), month, Number(date));
const month = (year: string, number: number) => calendarDate('month', fullYear(year), number);
const quarter = (year: string, number: number) => calendarDate('quarter', Number(year), number * 3 - 2);

function inOrder(a: string, b: string, c: string, order?: DateOrder): WrittenDate | undefined {
  if (order === 'ymd') return c.length <= 2 && a.length === 2 ? day(a, Number(b), c) : undefined;
  if (order) return order === 'dmy' ? day(c, Number(b), a) : day(c, Number(a), b);
  const [dayFirst, monthFirst] = [inOrder(a, b, c, 'dmy'), inOrder(a, b, c, 'mdy')];
  return dayFirst && monthFirst && dayFirst.value !== monthFirst.value ? undefined : (dayFirst ?? monthFirst);
}

const FORMATS: [RegExp, (parts: string[], order?: DateOrder) => WrittenDate | undefined][] = [
  [/^(\d{4})([-/.])(\d\d?)\2(\d\d?)$/, ([y, , m, d]) => day(y, Number(m), d)],
  [/^(\d{4}) ?年 ?(\d\d?) ?月 ?(\d\d?) ?[日号]?$/, ([y, m, d]) => day(y, Number(m), d)],
  [/^(\d{4}) ?年[度末底]?$/, ([y]) => calendarDate('year', Number(y))],
  [/^(\d{4}) ?年 ?(\d\d?|[一二三四五六七八九十]{1,2}) ?月[份末]?$/, ([y, m]) => month(y, numeral(m))],
  [/^((?:1[6-9]|2[01])\d\d)(?:[-/]|[- ]?m)(\d\d?)$/, ([y, m]) => month(y, Number(m))],
  [/^(\d\d?)[-/]((?:19|20)\d\d)$/, ([m, y]) => month(y, Number(m))],
  [/^(\d{4}) ?[-/:年]? ?q([1-4])$/, ([y, q]) => quarter(y, Number(q))],
  [/^(\d{4}) ?年? ?第?([1-4一二三四])季度?$/, ([y, q]) => quarter(y, numeral(q))],
  [/^(?:q([1-4])|([1-4])q)[-/ ]?(\d{4})$/, ([q, other, y]) => quarter(y, Number(q ?? other))],
  [/^(\d\d?)([-/.])(\d\d?)\2(\d{4})$/, ([a, , b, c], order) => inOrder(a, b, c, order)],
  [/^(\d\d?)\/(\d\d?)\/(\d\d)$/, ([a, b, c], order) => inOrder(a, b, c, order)],
  [/^(\d\d)([-.])(\d\d)\2(\d\d)$/, ([a, , b, c], order) => inOrder(a, b, c, order)],
  [/^(\d\d?)(?:st|nd|rd|th)?[-/ ]?([a-z]{3,9})\.?,?[-/ ]?(\d{4}|\d\d)$/, ([d, m, y]) => day(y, monthNamed(m), d)],
  [/^([a-z]{3,9})\.?[- ](\d\d?)(?:st|nd|rd|th)?,?[- ](\d{4})$/, ([m, d, y]) => day(y, monthNamed(m), d)],
  [/^([a-z]{3,9})(?:\.?,?[-/ ](\d{4})|-(\d\d))$/, ([m, y, short]) => month(y ?? short, monthNamed(m))],
  [/^(\d{4})[- ]([a-z]{3,9})$/, ([y, m]) => month(y, monthNamed(m))],
];

function timeOfDay([, halfBefore, hours, minutes, seconds = '0', halfAfter]: string[]): number | undefined {
  const half = halfBefore ?? halfAfter;
  const hour = half ? (Number(hours) % 12) + (half === 'pm' || half === '下午' ? 12 : 0) : Number(hours);
  const second = Number(seconds.replace(',', '.'));
  if (hour > 24 || Number(minutes) > 59 || second >= 61) return undefined;
  return Math.round(((hour * 60 + Number(minutes)) * 60 + second) * 1000);
}

function zoneOffset(zone: string): number {
  const [, sign, hours = 0, minutes = 0] = /([+-])(\d\d):?(\d\d)?/.exec(zone) ?? [];
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * 60_000;
}

/** Reads a date or period. Without an order, 03/04/2019 has no reading, but 13/04/2019 has. */
export function readDate(text: string, order?: DateOrder): WrittenDate | undefined {
  // Large files have this form, so it skips the general path.
  if (ISO_DAY.test(text))
    return calendarDate('day', Number(text.slice(0, 4)), Number(text.slice(5, 7)), Number(text.slice(8)));
  if (ISO_SECOND.test(text) && readDate(text.slice(0, 10))) {
    const value = Date.parse(`${text.slice(0, 10)}T${text.slice(11)}Z`);
    return { value, unit: value % DAY_MS === 0 ? 'day' : 'second' };
  }
  if (text.length < 5 || text.length > LONGEST_DATE || !/[\d０-９]{2}/.test(text)) return undefined;
  const plain = splitFootnote(text)[0].normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').replace(WEEKDAY, '');
  const time = TIME.exec(plain);
  const datePart = time ? plain.slice(0, time.index) : plain;
  for (const [pattern, build] of FORMATS) {
    const parts = pattern.exec(datePart);
    if (!parts) continue;
    const date = build(parts.slice(1), order);
    if (!date || !time) return date;
    const sinceMidnight = timeOfDay(time);
    if (sinceMidnight === undefined || date.unit !== 'day') return undefined;
    return {
      value: date.value + sinceMidnight,
      unit: sinceMidnight === 0 ? 'day' : 'second',
      ...(time[6] && { offset: zoneOffset(time[6]) }),
    };
  }
  return undefined;
}

/** A number that is known to be a date: a year, 201903, 20190305, or a spreadsheet's serial. */
export function dateOfNumber(number: number): WrittenDate | undefined {
  if (Number.isInteger(number)) {
    const pair = (place: number): number => Math.floor(number / place) % 100;
    if (number >= 1000 && number < 3000) return calendarDate('year', number);
    if (number >= 1e7) return calendarDate('day', Math.floor(number / 1e4), pair(100), pair(1));
    if (number >= 1e5) return calendarDate('month', Math.floor(number / 100), pair(1));
  }
  if (!(number >= 3000 && number < 1e5)) return undefined;
  const value = Math.round(((number - SERIAL_OF_1970) * DAY_MS) / 1000) * 1000;
  return { value, unit: value % DAY_MS === 0 ? 'day' : 'second' };
}
