// Printed tables say a thing once and leave the rows below to imply it. Here each row gets its own label.
import type { EmptyLabels } from '@shared/import/options';
import { message, type Message } from '@shared/locales/text';
import { readDate } from '@shared/table/parse-date';
import { periodOf } from './headings';
import { range } from './panel';
import { gather, rowCountOf, textsOf, type RawColumn, type RawTable } from './raw-table';
import { namesTotal } from './totals';
import { DATE_HEADING } from './wording';

const SAMPLED_ROWS = 40;
const LABEL_LEVELS = 3;

const sampleOf = (column: RawColumn): string[] =>
  range(0, Math.min(SAMPLED_ROWS, column.numbers.length) - 1).map((row) => column.text(row));
/** pandas writes a column of years that has gaps as 2019.0. */
const namesYear = (text: string): boolean => periodOf(text.replace(/\.0$/, ''))?.unit === 'year';

function withTexts(column: RawColumn, texts: string[]): RawColumn {
  const numbers = column.numbers.map((value, row) => (texts[row] === column.text(row) ? value : NaN));
  return { ...column, numbers, text: (row) => texts[row] };
}

/** The dots that lead the eye from a label to its figures. */
function withoutLeaders(column: RawColumn): RawColumn {
  const leader = /(?<=[\p{L}\d)])(?: ?\.){4,}$/u;
  if (sampleOf(column).filter((text) => leader.test(text)).length < 2) return column;
  return withTexts(
    column,
    textsOf(column).map((text) => text.replace(leader, '')),
  );
}

/** A month or quarter that lacks its year, written out in the given one. */
function inYear(year: number, text: string): string | undefined {
  const written = `${year} ${text.replace(/\.$/, '')}`;
  return [written, `${year}年${text}`, `${year}-${text}`].find((full) =>
    /^(?:month|quarter)$/.test(readDate(full)?.unit ?? ''),
  );
}

export const isPartOfYear = (text: string): boolean => inYear(2000, text) !== undefined;

/** 2019年1月, 2月, 3月: the year holds until the next. A row with nothing but the year has then done its job. */
function carryYears(table: RawTable): RawTable {
  const [periods, ...others] = table;
  const sample = sampleOf(periods);
  const yearless = sample.filter((text) => !/^\d+$/.test(text) && isPartOfYear(text));
  if (!periodOf(sample[0]) || yearless.length * 3 < sample.length) return table;
  let [year, month] = [NaN, NaN];
  const texts = textsOf(periods).map((text) => {
    const period = periodOf(text);
    const part = period ?? readDate(inYear(year, text) ?? '');
    if (!part) return text;
    const date = new Date(part.value);
    // January after December is next year's, even if nothing says so; newest first, the other way round.
    const step = date.getUTCMonth() - month;
    const turns = Math.abs(step) === (part.unit === 'quarter' ? 9 : 11);
    year = period ? date.getUTCFullYear() : year - (turns ? Math.sign(step) : 0);
    month = part.unit === 'year' ? NaN : date.getUTCMonth();
    return period ? text : (inYear(year, text) ?? text);
  });
  const completed = [withTexts(periods, texts), ...others];
  const isHeading = (row: number): boolean =>
    others.length > 0 && namesYear(texts[row]) && others.every((column) => column.text(row) === '');
  const rows = range(0, texts.length - 1).filter((row) => !isHeading(row));
  return completed.map((column) => gather(column, rows.length, (row) => [column, rows[row]]));
}

/** Months as 2019.1 to 2019.12. A workbook stores 2019.10 as 2019.1, so the neighbours tell October from January. */
function undotMonths(column: RawColumn): RawColumn {
  const isDotted = (text: string): boolean => /^(?:19|20)\d\d\.(?:0?[1-9]|1[0-2])$/.test(text);
  if (!DATE_HEADING.test(column.name) || !sampleOf(column).every(isDotted)) return column;
  const texts = textsOf(column);
  // Quarters and tenths of a year are written like this too, but never reach 11.
  if (!texts.every(isDotted) || !texts.some((text) => /\.(?:1[12]|0\d)$/.test(text))) return column;
  const tensAreWritten = texts.some((text) => text.endsWith('.10'));
  const isPadded = texts.some((text) => text.includes('.0'));
  const months = texts.map((text, row) => {
    const [year, month] = text.split('.');
    const inAutumn = [texts[row - 1], texts[row + 1]].some((other) => other === `${year}.9` || other === `${year}.11`);
    return `${year}-${month === '1' && !tensAreWritten && (isPadded || inAutumn) ? 10 : month}`;
  });
  return withTexts(column, months);
}

/**
 * Whether the outer column names groups of the inner one's rows, on each group's first row only.
 * In a data file an empty cell is a missing value, so there the inner column must count periods.
 */
function namesGroups(outer: RawColumn, inner: RawColumn, plain: boolean): boolean {
  const [groups, members] = [sampleOf(outer), sampleOf(inner)];
  const named = groups.filter((text) => text !== '' && !namesTotal(text));
  const unnamedCount = groups.filter((text) => text === '').length;
  if (groups[0] === '' || named.length === 0 || unnamedCount < named.length) return false;
  const areYears = named.every(namesYear);
  const isAnnual = (row: number): boolean => areYears && groups[row] !== '' && members[row] === '';
  const parts = members.filter((text, row) => !namesTotal(text) && !namesTotal(groups[row]) && !isAnnual(row));
  if (parts.length === 0 || parts.includes('')) return false;
  const arePeriods = parts.every((text) => (areYears ? isPartOfYear(text) : periodOf(text)));
  if (!arePeriods && (plain || inner.holdsFigures)) return false;
  let group = 0;
  const keys = members.map((text, row) => `${(group += Number(groups[row] !== ''))} ${text}`);
  // Numbers count months or quarters only if they go up one at a time.
  const counts = (row: number): boolean => groups[row] !== '' || !(inner.numbers[row] - inner.numbers[row - 1] - 1);
  return new Set(keys).size === keys.length && (!areYears || groups.every((_, row) => counts(row)));
}

function filledDown(outer: RawColumn, inner: RawColumn): RawColumn {
  const length = outer.numbers.length;
  // A total at the very end is the table's, unless the groups have totals too.
  const isGrandTotal =
    namesTotal(inner.text(length - 1)) && textsOf(inner).indexOf(inner.text(length - 1)) === length - 1;
  let source = 0;
  const sources = range(0, length - 1).map((row) =>
    outer.text(row) !== '' || (isGrandTotal && row === length - 1) ? (source = row) : source,
  );
  return gather(outer, length, (row) => [outer, sources[row]]);
}

export interface LabelledTable {
  table: RawTable;
  /** What became of the gaps among the labels, if there are any. */
  emptyLabels?: EmptyLabels;
  /** Rows that give a whole year's figures above its months or quarters. */
  annualRows: number[];
  warnings: Message[];
}

export function completeRowLabels(found: RawTable, plain: boolean, chosen?: EmptyLabels): LabelledTable {
  if (rowCountOf(found) < 3) return { table: found, annualRows: [], warnings: [] };
  const table = carryYears(found.with(0, undotMonths(withoutLeaders(found[0]))));
  const firstFigures = table.findIndex((column) => column.holdsFigures && !namesYear(column.text(0)));
  const gapped = range(0, Math.min(LABEL_LEVELS, firstFigures < 0 ? table.length - 1 : firstFigures) - 1).filter(
    (level) => level < table.length - 1 && sampleOf(table[level]).includes(''),
  );
  const names: string[] = [];
  let annualRows: number[] = [];
  // Inner levels first, since a level is judged by the complete one inside it.
  for (const level of gapped.toReversed()) {
    const [outer, inner] = table.slice(level);
    const guessed = level < table.length - 2 && namesGroups(outer, inner, plain);
    if (chosen ? chosen === 'keep' : !guessed) continue;
    if (guessed && namesYear(outer.text(0)))
      annualRows = range(0, outer.numbers.length - 1).filter((row) => outer.text(row) !== '' && inner.text(row) === '');
    table[level] = filledDown(outer, inner);
    names.unshift(outer.name || `V${level + 1}`);
  }
  return {
    table,
    emptyLabels: gapped.length === 0 ? undefined : names.length > 0 ? 'fill' : 'keep',
    annualRows,
    warnings: names.length > 0 ? [message('import.filledDown', { names })] : [],
  };
}
