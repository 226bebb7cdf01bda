// The formats of dates and times that a file names by number alone (ECMA-376, 18.8.30).
import { SSF } from '@e965/xlsx';

const STANDARD = new Map([
  [14, 'm/d/yy'],
  [15, 'd-mmm-yy'],
  [16, 'd-mmm'],
  [17, 'mmm-yy'],
  [18, 'h:mm AM/PM'],
  [19, 'h:mm:ss AM/PM'],
  [20, 'h:mm'],
  [21, 'h:mm:ss'],
  [22, 'm/d/yy h:mm'],
  [45, 'mm:ss'],
  [46, '[h]:mm:ss'],
  [47, 'mmss.0'],
]);

/** Excel's East Asian editions have more, such as 2019年3月. Each gets a standard format that shows as much. */
const EAST_ASIAN = Object.entries({
  'm/d/yy': [28, 29, 30, 31, 51, 53, 54, 58],
  'mmm-yy': [27, 36, 50, 52, 57],
  'h:mm:ss': [32, 33, 34, 35, 55, 56],
}).flatMap(([format, ids]) => ids.map((id) => [id, format] as const));

export const BUILT_IN_DATES = new Map([...STANDARD, ...EAST_ASIAN]);

/** For .xls, whose reader adds the file's own formats to the library's table. */
export function loadEastAsianFormats(): void {
  for (const [id, format] of EAST_ASIAN) SSF.load(format, id);
}

/** For .xlsb, whose reader empties that table first: the styles with a BrtFmt record ([MS-XLSB]) for each format before them. */
export function withEastAsianFormats(styles: Buffer): Buffer {
  const records = EAST_ASIAN.map(([id, format]) => {
    const head = Buffer.from([0x2c, 6 + 2 * format.length, id, 0, format.length, 0, 0, 0]);
    return Buffer.concat([head, Buffer.from(format, 'utf16le')]);
  });
  return Buffer.concat([...records, styles]);
}
