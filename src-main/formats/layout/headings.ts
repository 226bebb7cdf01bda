import { isYear } from '@shared/table/column-clues';
import { readDate, type WrittenDate } from '@shared/table/parse-date';
import { splitFootnote } from '@shared/table/parse-number';
import { squeeze } from '@shared/table/variable';
import { splitUnit } from '@shared/table/unit-text';
import { readYearSpan } from '@shared/table/year-span';
import type { Block } from './blocks';
import { countsColumns, isUnitsRow } from './head';
import { isPeriod } from './panel';
import {
  closeUp,
  COLUMN_NUMBERS,
  FIELD_CODE,
  hasHan,
  isTranslated,
  NO_UNIT,
  rejoin,
  SAYS_NO_UNIT,
  UNIT_HEADING,
  withoutHanSpaces,
} from './wording';

export interface Heading {
  /** Empty when the column has no header. */
  name: string;
  unit: string;
  label?: string;
  /** Set when the header names a period, with what else it says. */
  period?: WrittenDate & {
    indicator: string;
    /** A financial or school year as it is written, which no date stands for. */
    span?: string;
  };
}

/** A header cell as it applies to one column. Cells that span columns are shared between them. */
interface Caption {
  text: string;
  spans: boolean;
}

export function periodOf(text: string): WrittenDate | undefined {
  const figure = splitFootnote(text.replace(/ \[YR\d{4}\]$/, ''))[0].normalize('NFKC');
  return readDate(/^\d{4}$/.test(figure) && isYear(Number(figure)) ? `${figure}年` : figure);
}

function mergedCaptions({ panel, header }: Block, columns: number[]): (Caption | undefined)[][] {
  const captions = new Map<string, Caption>();
  return header.map((row) =>
    columns.map((column) => {
      const { top = row, left = column, right = column } = panel.mergeAt(row, column) ?? {};
      const text = panel.grid.text(top, left);
      if (text && !captions.has(`${top} ${left}`)) captions.set(`${top} ${left}`, { text, spans: right > left });
      return captions.get(`${top} ${left}`);
    }),
  );
}

/** Without merged cells, a group's caption stands over its first column and the cells after it are empty. */
function spreadGroups(
  levels: (Caption | undefined)[][],
  { panel, header, figureColumns }: Block,
  columns: number[],
): void {
  if (levels.some((level) => level.some((caption) => caption?.spans))) return;
  for (const [depth, level] of levels.slice(0, -1).entries()) {
    const below = levels[depth + 1].map((caption) => caption?.text ?? '');
    const named = below.filter(Boolean);
    const periodsBelow = columns.some((column) => isPeriod(panel.sort(header[depth + 1], column)));
    // In a workbook the empty cell may instead stand over a caption that needed only one line.
    const standAlone = named.every((text) => /^[A-Z]/.test(text)) && level.filter(Boolean).length * 2 <= named.length;
    const grouped = panel.grid.fieldCounts || periodsBelow || standAlone || new Set(named).size < named.length;
    if (!grouped || isUnitsRow(named)) continue;
    for (let place = 1; place < level.length; place++) {
      const group = level[place - 1];
      const sameParent = levels.slice(0, depth).every((above) => above[place] === above[place - 1]);
      const own = levels.slice(depth + 1).find((lower) => lower[place])?.[place];
      const hasOwnCaption = own !== undefined && !own.text.startsWith('#');
      const isGroup = below[place - 1] !== '' || group?.spans;
      if (level[place] || !group || !sameParent || !hasOwnCaption || !isGroup) continue;
      if (isTranslated(group.text, below[place - 1], below[place]) && below[place - 1].match(/[a-z]{3}/)) continue;
      if (place === 1 && !figureColumns.includes(columns[0])) continue;
      level[place] = Object.assign(group, { spans: true });
    }
  }
}

/** Joins a column's captions, top to bottom, with any translation after the original and the unit set aside. */
function joinCaptions(captions: Caption[], rowUnit: string): Heading {
  const levels: string[] = [];
  const translation: string[] = [];
  const lines = captions.flatMap(({ text }, index) =>
    text.split(/[\r\n]+/).map((line, number) => {
      const [words, unit] = splitUnit(withoutHanSpaces(line.trim()));
      // A field's code above its Chinese name is not the first half of a word.
      const wraps = index > 0 && !captions[index - 1].spans && hasHan(captions[index - 1].text) === hasHan(text);
      return { words, unit, continues: number > 0 || wraps };
    }),
  );
  const units = lines.map(({ unit }) => unit).filter(Boolean);
  for (const [index, { words, continues }] of lines.entries()) {
    if (words === '') continue;
    const last = levels.at(-1);
    // An abbreviation such as R&D may be part of the Chinese.
    const isForeign = /[a-z]/.test(words) || (/[A-Z].*[A-Z]/.test(words) && !hasHan(lines[index + 1]?.words ?? ''));
    if (isForeign && !hasHan(words) && !periodOf(words) && levels.some(hasHan)) translation.push(words);
    else if (last && continues && !periodOf(words) && !periodOf(last)) levels[levels.length - 1] = rejoin(last, words);
    else levels.push(words);
  }
  const nameOf = (parts: string[]): string => [...parts, ...translation].join(' ');
  const heading = {
    name: nameOf(levels) || (units[0] ?? ''),
    unit: rowUnit || (units.findLast(hasHan) ?? units.at(-1) ?? ''),
  };
  // A period may take two levels: 2019 above Q1.
  for (const length of [2, 1]) {
    for (let start = 0; start + length <= levels.length; start++) {
      const parts = levels.slice(start, start + length);
      const period = periodOf(parts.join(' ')) ?? (length > 1 ? periodOf(parts.join('年')) : undefined);
      if (period) return { ...heading, period: { ...period, indicator: nameOf(levels.toSpliced(start, length)) } };
    }
  }
  return heading;
}

/** A header of one line is the user's own name for the column, and is kept as written. */
function asWritten(text: string, rowUnit: string): Heading {
  const [caption, unit] = splitUnit(text);
  const period = periodOf(caption);
  return { name: closeUp(text), unit: rowUnit || unit, period: period && { ...period, indicator: '' } };
}

/** A database or questionnaire gives each field's code, and under it what the field holds. */
function areDescribed(levels: (Caption | undefined)[][]): boolean {
  if (levels.length !== 2 || levels[0].length < 3 || levels.flat().some((own) => !own || own.spans)) return false;
  const [codes, descriptions] = levels.map((level) => level.map((caption) => caption!.text));
  if (new Set(codes).size < codes.length || !codes.every((code) => FIELD_CODE.test(code))) return false;
  const most = (texts: string[], test: (text: string) => boolean): boolean =>
    texts.filter(test).length * 2 > texts.length;
  const areProse = most(descriptions, (text) => /^[A-Z].* /.test(text));
  return most(descriptions, hasHan) || (areProse && most(codes, (code) => !/^[A-Z][a-z]+$/.test(code)));
}

/** Columns under one caption may differ only in their units, as a number and its percentage do. */
function toldApartByUnit(headings: Heading[]): Heading[] {
  const namesakes = Map.groupBy(headings, ({ name }) => name);
  return headings.map((heading) => {
    const { name, unit, period } = heading;
    if (!name || !unit || namesakes.get(name)!.every((other) => other.unit === unit)) return heading;
    const indicator = period?.indicator ? `${period.indicator} (${unit})` : unit;
    return { ...heading, name: `${name} (${unit})`, period: period && { ...period, indicator } };
  });
}

/** R's write.table leaves out the header's first field, over the row names. */
function lacksFirstField({ panel: { grid }, header, rows }: Block): boolean {
  const counts = grid.fieldCounts;
  if (!counts || header.length !== 1 || rows.length === 0) return false;
  const sample = rows.slice(0, 200);
  const oneLonger = sample.every((row) => counts[row] === counts[header[0]] + 1);
  const endsFilled = sample.filter((row) => grid.text(row, counts[header[0]]) !== '').length * 2 > sample.length;
  return oneLonger && endsFilled && new Set(sample.map((row) => grid.text(row, 0))).size === sample.length;
}

/** Takes 2011-12, 2012-13 and so on for years, unless another heading shows that they are months. */
function withYearSpans(headings: Heading[]): Heading[] {
  const periods = headings.map(({ name }): Heading['period'] => {
    const words = splitUnit(name)[0]
      .split(' ')
      .map((word) => splitFootnote(word)[0]);
    const at = words.findIndex(readYearSpan);
    if (at < 0) return undefined;
    const value = Date.UTC(readYearSpan(words[at])!.first, 0);
    return { value, unit: 'year', indicator: words.toSpliced(at, 1).join(' '), span: words[at] };
  });
  const years = new Set(periods.flatMap((period) => period?.value ?? []));
  if (years.size < 2 || headings.some(({ period }, place) => period && !periods[place])) return headings;
  return headings.map((heading, place) => ({ ...heading, period: periods[place] }));
}

export function headingsOf(block: Block, columns: number[]): Heading[] {
  const { panel, header, stub, figureColumns } = block;
  const { grid } = panel;
  const numbersColumns = (row: number): boolean =>
    COLUMN_NUMBERS.test(grid.text(row, stub))
      ? /^[(（]?1[)）]?$/.test(grid.text(row, figureColumns.find((column) => column > stub) ?? stub))
      : panel.texts(row).every((text) => /^\(\d+\)$/.test(text)) ||
        // Under one caption, the numbers are all that tells the columns apart.
        (countsColumns(panel.texts(row).map(Number)) &&
          header.some((other) => other !== row && panel.filled(other).length * 2 > columns.length));
  const unitsRow = header.slice(1).find((row) => {
    const texts = figureColumns.map((column) => grid.text(row, column)).filter((text) => !NO_UNIT.test(text));
    if (UNIT_HEADING.test(squeeze(grid.text(row, stub))) || panel.texts(row).some((text) => SAYS_NO_UNIT.test(text)))
      return true;
    return isUnitsRow(texts) && (header.length === 2 || !texts.some((text) => /^[(（]/.test(text)));
  });
  const named = {
    ...block,
    header: header.filter((row, index) => row !== unitsRow && (index === 0 || !numbersColumns(row))),
  };
  const levels = mergedCaptions(named, columns);
  spreadGroups(levels, named, columns);
  if (lacksFirstField(block)) levels[0].unshift(undefined);

  const isDescribed = areDescribed(levels);
  const headings = columns.map((column, place) => {
    const written = unitsRow === undefined ? '' : grid.text(unitsRow, column).replace(/^[(（[](.*)[)）\]]$/, '$1');
    const rowUnit = NO_UNIT.test(written) || UNIT_HEADING.test(squeeze(written)) ? '' : written;
    const captions = [...new Set(levels.map((level) => level[place]))].filter((caption) => caption !== undefined);
    if (isDescribed) {
      const { name: label, unit } = asWritten(captions[1].text, rowUnit);
      // A Chinese name is short, and more use in a list of variables than the code alone.
      return { name: hasHan(label) ? joinCaptions(captions, rowUnit).name : captions[0].text, label, unit };
    }
    // A part's caption may stand in the row of units.
    if (rowUnit.startsWith('#')) return joinCaptions([...captions, { text: rowUnit, spans: false }], '');
    if (levels.length === 1 && !captions[0]?.text.includes('\n')) return asWritten(captions[0]?.text ?? '', rowUnit);
    return joinCaptions(captions, rowUnit);
  });
  return withYearSpans(toldApartByUnit(headings));
}
