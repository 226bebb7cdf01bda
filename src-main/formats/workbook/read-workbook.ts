import { read, set_cptable, type ParsingOptions } from '@e965/xlsx';
import { UserError } from '@shared/errors';
import type { DecimalMark } from '@shared/table/parse-number';
import type { Grid } from '../grid';
import { IMPORT_LIMITS, tooLarge } from '../limits';
import { readDescription, SHEETS, type Description } from './description';
import { loadEastAsianFormats } from './east-asian-formats';
import { readArchive, type ParsedBook } from './read-archive';
import { checkRepeatedCells } from './repeated-cells';
import { sheetGrid } from './sheet-grid';

/** Excel encrypts a write-protected file under this fixed password, and tries it without asking ([MS-XLS] 2.2.10). */
const WRITE_PROTECTION_PASSWORD = 'VelvetSweatshop';
const PARSING: ParsingOptions = { dense: true, cellNF: true, cellText: false, cellHTML: false, cellFormula: false };

export interface Workbook {
  sheets: string[];
  hidden: string[];
  grid(sheet: string, decimalMark?: DecimalMark): Grid;
  /** Text that lies outside the sheets. */
  notes: string[];
  /** Of a sheet that Almanac wrote. */
  description(sheet: string): Description | undefined;
}

function parse(content: Buffer | string, options: ParsingOptions): ParsedBook {
  try {
    if (typeof content === 'string') return read(content, { ...PARSING, ...options, type: 'string', raw: true });
    if (content.toString('latin1', 0, 2) === 'PK') return readArchive(content, { ...PARSING, ...options });
    loadEastAsianFormats();
    return read(content, { ...PARSING, ...options, type: 'buffer' });
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(/password|encrypt/i.test(String(error)) ? 'import.password' : 'import.damaged');
  }
}

async function parseProtected(bytes: Buffer, options: ParsingOptions): Promise<ParsedBook> {
  try {
    return parse(bytes, options);
  } catch (error) {
    if (!(error instanceof UserError) || error.detail.key !== 'import.password') throw error;
    const { default: officeCrypto } = await import('officecrypto-tool');
    const opened = await officeCrypto.decrypt(bytes, { password: WRITE_PROTECTION_PASSWORD }).catch(() => undefined);
    if (!opened) throw error;
    return parse(opened, options);
  }
}

function workbookOf(book: ParsedBook, notes: string[]): Workbook {
  const date1904 = Boolean(book.Workbook?.WBProps?.date1904);
  const grid: Workbook['grid'] = (sheet, decimalMark) =>
    sheetGrid(book.Sheets[sheet] ?? {}, book.plainCells?.get(sheet), date1904, decimalMark);
  const description = book.SheetNames.includes(SHEETS.description)
    ? readDescription(grid(SHEETS.description))
    : undefined;
  const names = book.SheetNames.filter((sheet) => !description || sheet !== SHEETS.description);
  const hidden = book.SheetNames.filter(
    (sheet, index) => book.Workbook?.Sheets?.[index]?.Hidden && names.includes(sheet),
  );
  const described = names.includes(SHEETS.data) ? SHEETS.data : names[0];
  return {
    sheets: [...names.filter((sheet) => !hidden.includes(sheet)), ...hidden],
    hidden,
    grid,
    description: (sheet) => (sheet === described ? description : undefined),
    notes,
  };
}

/** xlsx, xlsb, xls and ods. With `rows`, reads only that many of each sheet. */
export async function readWorkbook(bytes: Buffer, rows?: number): Promise<Workbook> {
  if (bytes.length > IMPORT_LIMITS.workbook) throw tooLarge(IMPORT_LIMITS.workbook);
  // Only the old binary format stores text in code pages.
  if (bytes.toString('latin1', 0, 2) !== 'PK') set_cptable(await import('@e965/xlsx/dist/cpexcel.full.mjs'));
  return workbookOf(await parseProtected(bytes, { sheetRows: rows }), []);
}

/** The lines of a page before its first table and after its last, where its title and source are. */
function textAroundTables(html: string): string[] {
  const lower = html.toLowerCase();
  const before = html.slice(Math.max(0, lower.indexOf('<body')), Math.max(0, lower.indexOf('<table')));
  const after = html.slice(lower.lastIndexOf('</table'));
  return `${before.slice(-10_000)}\n${after.slice(0, 10_000)}`
    .replace(/<(script|style)\b[^]*?<\/\1>|<!--[^]*?-->/gi, '')
    .replace(/<\/(?:div|p|h\d)>|<br\s*\/?>/gi, '\n')
    .replace(/<[^<>]*>|&nbsp;/g, '')
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}

/** The named references that turn up in figures and units, which the library leaves as they are. */
const SIGNS = new Map(
  Object.entries({
    minus: '−',
    ndash: '–',
    mdash: '—',
    hellip: '…',
    thinsp: ' ',
    ensp: ' ',
    emsp: ' ',
    dagger: '†',
    permil: '‰',
    euro: '€',
    pound: '£',
    yen: '¥',
    deg: '°',
    sup2: '²',
    sup3: '³',
  }),
);

/** Older portals write every Chinese character as a numeric reference. */
function withCharacters(html: string): string {
  const named: Record<string, string> = { '<': '&lt;', '>': '&gt;', '&': '&amp;' };
  const signed = html.replace(/&(\w+);/g, (reference, name: string) => SIGNS.get(name) ?? reference);
  return signed.replace(/&#(\d{1,6}|x[\da-f]{1,5});/gi, (_, code: string) => {
    const character = String.fromCodePoint(Number(`0${code}`));
    return named[character] ?? character;
  });
}

/** Keeps raised text apart from the figure before it, or 12<sup>3</sup> would read as 123. */
function withSuperscripts(html: string): string {
  return html.replace(/<sup\b[^<>]*>([^]{0,400}?)<\/sup>/gi, (_, inner: string) => {
    const text = inner.replace(/<[^<>]*>/g, '').trim();
    if (/^(?!st|nd|rd|th)[a-z]{1,2}$/i.test(text)) return `(${text})`;
    if (!/^\(?[-−\d,]+\)?$/.test(text)) return text;
    return text.replace(/[()]/g, '').replace(/[-−\d]/g, (sign) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(sign)] ?? '⁻');
  });
}

/** A web page or an XML spreadsheet, which portals often hand out under the name .xls. */
export function readMarkup(utf8: Buffer, rows?: number): Workbook {
  if (utf8.length > IMPORT_LIMITS.workbook) throw tooLarge(IMPORT_LIMITS.workbook);
  const text = utf8.toString().trimStart();
  if (/<(?:\w+:)?Workbook\b|<office:document\b/.test(text.slice(0, 4096))) {
    checkRepeatedCells(utf8);
    return workbookOf(parse(text, { sheetRows: rows }), []);
  }
  if (!/<table\b/i.test(text)) throw new UserError('import.notATable');
  const html = withSuperscripts(withCharacters(text));
  // HTML lets a cell go unclosed, but the library does not.
  const tables = html
    .slice(html.search(/<table\b/i))
    .replace(/<\/t[dh]\s*>/gi, '')
    .replace(/<(?:t[dh]|\/tr)\b/gi, '</td>$&')
    .replace(/(<tr\b[^<>]*>)\s*<\/td>/gi, '$1');
  const book = parse(tables, { sheetRows: rows });
  // Small tables lay out the page around the one that matters.
  const size = (sheet: string): number => (book.Sheets[sheet]['!data'] ?? []).length;
  const workbook = workbookOf(book, textAroundTables(html));
  return { ...workbook, sheets: workbook.sheets.toSorted((a, b) => size(b) - size(a)) };
}
