// What Stata's manual says of .dta files (help dta), as far as both reading and writing need it.
import { DAY_MS } from '@shared/table/parse-date';
import type { DateUnit } from '@shared/table/variable';

export const LONG_TEXT = 32_768;
export const LONGEST_FIXED_TEXT = 2045;

/** By their codes since format 117. From `missing` up, a value is one of Stata's 27 kinds of missing. */
export const NUMBER_TYPES = {
  65_526: { bytes: 8, getter: 'getFloat64', missing: 2 ** 1023 },
  65_527: { bytes: 4, getter: 'getFloat32', missing: 2 ** 127 },
  65_528: { bytes: 4, getter: 'getInt32', missing: 2_147_483_621 },
  65_529: { bytes: 2, getter: 'getInt16', missing: 32_741 },
  65_530: { bytes: 1, getter: 'getInt8', missing: 101 },
} as const;
export const [DOUBLE, FLOAT, LONG] = [65_526, 65_527, 65_528] as const;

export const isNumberType = (type: number): type is keyof typeof NUMBER_TYPES => type in NUMBER_TYPES;
export const bytesOf = (type: number): number =>
  isNumberType(type) ? NUMBER_TYPES[type].bytes : type === LONG_TEXT ? 8 : type;

/** The bytes that each field takes. */
export function fieldSizes(release: number): Record<'name' | 'format' | 'label', number> {
  return release >= 118
    ? { name: 129, format: 57, label: 321 }
    : { name: 33, format: release > 113 ? 49 : 12, label: 81 };
}

const EPOCH = Date.UTC(1960, 0);

interface Clock {
  unit: DateUnit;
  toDate: (stored: number) => number;
  fromDate?: (date: number) => number;
}

function inMonths(unit: DateUnit, months: number, firstYear = 1960): Clock {
  return {
    unit,
    toDate: (stored) => new Date(0).setUTCFullYear(firstYear, Math.floor(stored) * months),
    fromDate(date) {
      const day = new Date(date);
      return Math.floor(((day.getUTCFullYear() - firstYear) * 12 + day.getUTCMonth()) / months);
    },
  };
}

/** By the letter after %t. Times with leap seconds (%tC) and business days (%tb) stay numbers. */
export const CLOCKS: Record<string, Clock> = {
  c: { unit: 'second', toDate: (stored) => EPOCH + stored, fromDate: (date) => date - EPOCH },
  d: {
    unit: 'day',
    toDate: (stored) => EPOCH + Math.floor(stored) * DAY_MS,
    fromDate: (date) => (date - EPOCH) / DAY_MS,
  },
  m: inMonths('month', 1),
  q: inMonths('quarter', 3),
  y: inMonths('year', 12, 0),
  h: inMonths('month', 6),
  // Every year has 52 weeks, the last of them longer.
  w: {
    unit: 'day',
    toDate(stored) {
      const years = Math.floor(stored / 52);
      return Date.UTC(1960 + years, 0, 1 + 7 * Math.floor(stored - 52 * years));
    },
  },
};
