import { read, set_cptable, type ParsingOptions, type WorkBook } from '@e965/xlsx';
import { UserError } from '@shared/errors';
import type { DecimalMark } from '@shared/table/parse-number';
import type { Grid } from '../grid';
import { IMPORT_LIMITS, tooLarge } from '../limits';
import { readDescription, SHEETS, type Description } from './description';
import { loadEastAsianFormats, withEastAsianFormats } from './date-formats';
import { libraryBook, storedArchive } from './library-book';
import { readXlsx } from './read-xlsx';
import { checkRepeatedCells } from './repeated-cells';
import { sheetGrid, type Book } from './sheet-grid';
import { unzip } from './unzip';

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

const parseText = (text: string, sheetRows?: number): WorkBook =>
  inUsersTerms(() => read(text, { ...PARSING, sheetRows, type: 'string', raw: true }));

function parseBytes(bytes: Buffer, sheetRows?: number): Book {
  const byLibrary = (content: Buffer): Book => libraryBook(read(content, { ...PARSING, sheetRows, type: 'buffer' }));
  return inUsersTerms(() => {
    if (bytes.toString('latin1', 0, 2) !== 'PK') {
      loadEastAsianFormats();
      return byLibrary(bytes);
    }
    const parts = unzip(bytes);
    return (
      readXlsx(parts, sheetRows) ??
      byLibrary(
        storedArchive(
          parts.map(([name, part]) => [name, /\bstyles\.bin$/i.test(name) ? withEastAsianFormats(part) : part]),
        ),
      )
    );
  });
}

function inUsersTerms<T>(parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(/password|encrypt/i.test(String(error)) ? 'import.password' : 'import.damaged');
  }
}

async function parseProtected(bytes: Buffer, rows?: number): Promise<Book> {
  try {
    return parseBytes(bytes, rows);
  } catch (error) {
    if (!(error instanceof UserError) || error.detail.key !== 'import.password') throw error;
    const { default: officeCrypto } = await import('officecrypto-tool');
    const opened = await officeCrypto.decrypt(bytes, { password: WRITE_PROTECTION_PASSWORD }).catch(() => undefined);
    if (!opened) throw error;
    return parseBytes(opened, rows);
  }
}

function workbookOf({ sheets, date1904 }: Book, notes: string[]): Workbook {
  const byName = new Map(sheets.map((sheet) => [sheet.name, sheet]));
  const grid: Workbook['grid'] = (sheet, decimalMark) => sheetGrid(byName.get(sheet)!.read(), date1904, decimalMark);
  const description = byName.has(SHEETS.description) ? readDescription(grid(SHEETS.description)) : undefined;
  const names = [...byName.keys()].filter((sheet) => !description || sheet !== SHEETS.description);
  const hidden = names.filter((sheet) => byName.get(sheet)!.isHidden);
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
  return workbookOf(await parseProtected(bytes, rows), []);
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
    return workbookOf(libraryBook(parseText(text, rows)), []);
  }
  if (!/<table\b/i.test(text)) throw new UserError('import.notATable');
  const html = withSuperscripts(withCharacters(text));
  // HTML lets a cell go unclosed, but the library does not.
  const tables = html
    .slice(html.search(/<table\b/i))
    .replace(/<\/t[dh]\s*>/gi, '')
    .replace(/<(?:t[dh]|\/tr)\b/gi, '</td>$&')
    .replace(/(<tr\b[^<>]*>)\s*<\/td>/gi, '$1');
  const book = parseText(tables, rows);
  // Small tables lay out the page around the one that matters.
  const size = (sheet: string): number => (book.Sheets[sheet]['!data'] ?? []).length;
  const workbook = workbookOf(libraryBook(book), textAroundTables(html));
  return { ...workbook, sheets: workbook.sheets.toSorted((a, b) => size(b) - size(a)) };
}
