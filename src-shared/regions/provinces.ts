// Where China's provinces lie in relation to one another, by the first two digits of their codes. No boundary is held.
import type { Wording } from '../locales/text';
import { regionsCalled } from './gazetteer';
import type { Region } from './region';

/** Its letters in ISO 3166-2, its one-character name, its tile's column and row, and its capital's longitude and latitude. */
const PLACES: Record<number, [string, string, number, number, number, number]> = {
  11: ['BJ', '京', 4, 1, 116.41, 39.9],
  12: ['TJ', '津', 5, 2, 117.2, 39.09],
  13: ['HE', '冀', 4, 2, 114.51, 38.04],
  14: ['SX', '晋', 3, 2, 112.55, 37.87],
  15: ['NM', '蒙', 3, 1, 111.75, 40.84],
  21: ['LN', '辽', 5, 1, 123.43, 41.81],
  22: ['JL', '吉', 6, 1, 125.32, 43.82],
  23: ['HL', '黑', 6, 0, 126.53, 45.8],
  31: ['SH', '沪', 6, 3, 121.47, 31.23],
  32: ['JS', '苏', 5, 3, 118.8, 32.06],
  33: ['ZJ', '浙', 5, 4, 120.16, 30.27],
  34: ['AH', '皖', 4, 4, 117.23, 31.82],
  35: ['FJ', '闽', 5, 5, 119.3, 26.07],
  36: ['JX', '赣', 4, 5, 115.86, 28.68],
  37: ['SD', '鲁', 4, 3, 117.12, 36.65],
  41: ['HA', '豫', 3, 3, 113.63, 34.75],
  42: ['HB', '鄂', 3, 4, 114.31, 30.59],
  43: ['HN', '湘', 3, 5, 112.94, 28.23],
  44: ['GD', '粤', 3, 6, 113.26, 23.13],
  45: ['GX', '桂', 2, 6, 108.37, 22.82],
  46: ['HI', '琼', 2, 7, 110.2, 20.04],
  50: ['CQ', '渝', 2, 4, 106.55, 29.56],
  51: ['SC', '川', 1, 4, 104.07, 30.57],
  52: ['GZ', '黔', 2, 5, 106.63, 26.65],
  53: ['YN', '滇', 1, 5, 102.83, 24.88],
  54: ['XZ', '藏', 0, 3, 91.14, 29.65],
  61: ['SN', '陕', 2, 3, 108.94, 34.34],
  62: ['GS', '甘', 1, 2, 103.83, 36.06],
  63: ['QH', '青', 1, 3, 101.78, 36.62],
  64: ['NX', '宁', 2, 2, 106.23, 38.49],
  65: ['XJ', '新', 0, 2, 87.62, 43.83],
  71: ['TW', '台', 6, 5, 121.57, 25.03],
  81: ['HK', '港', 4, 6, 114.17, 22.32],
  82: ['MO', '澳', 3, 7, 113.54, 22.2],
};

/** Each land border once, under the lower code. */
const BORDERS: Record<number, number[]> = {
  11: [12, 13],
  12: [13],
  13: [14, 15, 21, 37, 41],
  14: [15, 41, 61],
  15: [21, 22, 23, 61, 62, 64],
  21: [22],
  22: [23],
  31: [32, 33],
  32: [33, 34, 37],
  33: [34, 35, 36],
  34: [36, 37, 41, 42],
  35: [36, 44],
  36: [42, 43, 44],
  37: [41],
  41: [42, 61],
  42: [43, 50, 61],
  43: [44, 45, 50, 52],
  44: [45, 81, 82],
  45: [52, 53],
  50: [51, 52, 61],
  51: [52, 53, 54, 61, 62, 63],
  52: [53],
  53: [54],
  54: [63, 65],
  61: [62, 64],
  62: [63, 64, 65],
  63: [65],
};

/** The nearest coast, whose capital need not be the nearest. */
const ACROSS_THE_STRAIT: Record<number, number> = { 46: 44, 71: 35 };

export interface Province {
  region: Region;
  short: Wording;
  tile: [column: number, row: number];
  /** In degrees. */
  capital: [longitude: number, latitude: number];
  /** These are places in the list of provinces. */
  borders: number[];
  across?: number;
}

export function provinces(): Province[] {
  const codes = Object.keys(PLACES).map(Number);
  const meet = (a: number, b: number): boolean => BORDERS[Math.min(a, b)]?.includes(Math.max(a, b)) ?? false;
  return codes.map((code) => {
    const [letters, character, column, row, longitude, latitude] = PLACES[code];
    return {
      region: regionsCalled(`${code}0000`)[0],
      short: [letters, character],
      tile: [column, row],
      capital: [longitude, latitude],
      borders: [...codes.keys()].filter((other) => meet(code, codes[other])),
      across: code in ACROSS_THE_STRAIT ? codes.indexOf(ACROSS_THE_STRAIT[code]) : undefined,
    };
  });
}
