import stringWidth from 'string-width';
import { sum } from '../arrays/numbers';
import type { ShownTable } from '../output/table-text';
import { USUAL_PAGE } from './page';

/** Type sizes in points, with the padding at each side of a cell in mm. Journals allow 7.5 points (六号) in a wide table. */
const SETTINGS = [
  { points: 9, padding: 1.4 },
  { points: 7.5, padding: 1 },
] as const;
/** For each point of type, generously, since the reader's fonts may be wider than ours. */
const CHARACTER_MM = 1.7 / 9;
const LONGEST_UNBROKEN = 22;
const NARROWEST_TEXT = 14;
const MOST_ROWS_MEASURED = 2000;

type Setting = (typeof SETTINGS)[number];

/** Some columns of a table, with their widths in mm, which fill the page's. */
export interface TablePiece extends Pick<ShownTable, 'groups' | 'columns' | 'rows'> {
  widths: number[];
  setting: Setting;
}

export interface TableLayout {
  isLandscape: boolean;
  pieces: TablePiece[];
}

/** M and W are half as wide again as other letters, which tells in a word such as Maximum. */
const wordWidth = (word: string): number => stringWidth(word) + (word.match(/[mw]/gi)?.length ?? 0) / 2;

/** The widest stretch that cannot be broken. Chinese breaks anywhere, but reads badly under four characters a line. */
function unbroken(text: string): number {
  const widths = text
    .split(/\s+/)
    .map((word) => Math.min(wordWidth(word), /\p{sc=Han}/u.test(word) ? 8 : LONGEST_UNBROKEN));
  return Math.max(0, ...widths);
}

/** In characters: what each column must have, and what would spare it any line break. */
function needsOf({ columns, rows }: ShownTable): Record<'least' | 'ideal', number>[] {
  const measured = rows.slice(0, MOST_ROWS_MEASURED);
  return columns.map(({ text, numeric }, i) => {
    const widest = Math.max(1, ...measured.map((row) => stringWidth(row[i].text)));
    const longestWord = Math.max(unbroken(text), ...measured.map((row) => unbroken(row[i].text)));
    const least = Math.max(longestWord, Math.min(widest, numeric ? LONGEST_UNBROKEN : NARROWEST_TEXT));
    return { least, ideal: Math.max(least, widest, stringWidth(text)) };
  });
}

/** Runs of columns that belong together: those under one heading, and a p value with all that leads up to it. */
function bundlesOf({ groups, columns }: ShownTable, first: number): number[][] {
  const headingOf = groups.flatMap(({ text, span }, index) => Array.from({ length: span }, () => (text ? index : NaN)));
  const bundles: number[][] = [];
  let untested = 0;
  for (let column = first; column < columns.length; column++) {
    if (column > first && groups.length > 0 && headingOf[column] === headingOf[column - 1])
      bundles.at(-1)!.push(column);
    else bundles.push([column]);
    if (!columns[column].isTest) continue;
    bundles.push(bundles.splice(Math.min(untested, bundles.length - 1)).flat());
    untested = bundles.length;
  }
  return bundles;
}

/**
 * A table too wide for the page is set in smaller type, then turned to landscape, and only then continued below, each
 * piece with the row labels again.
 */
export function layOutTable(table: ShownTable, page = USUAL_PAGE): TableLayout {
  const { groups, columns, rows } = table;
  const needs = needsOf(table);
  const millimetres = (piece: number[], need: 'least' | 'ideal', { points, padding }: Setting): number[] =>
    piece.map((i) => needs[i][need] * CHARACTER_MM * points + 2 * padding);
  const fits = (piece: number[], room: number, own: Setting): boolean => sum(millimetres(piece, 'least', own)) <= room;
  const fitting = (room: number): Setting | undefined => SETTINGS.find((own) => fits([...columns.keys()], room, own));
  const isLandscape = !fitting(page.width) && page.landscapeWidth > page.width;
  const width = isLandscape ? page.landscapeWidth : page.width;
  const setting = fitting(width) ?? SETTINGS[1];

  const labels = columns.length > 2 && !columns[1].numeric && columns[2].numeric ? [0, 1] : [0];
  const bundles = bundlesOf(table, labels.length).flatMap((bundle) =>
    fits([...labels, ...bundle], width, setting) ? [bundle] : bundle.map((column) => [column]),
  );
  const pack = (room: number): number[][] => {
    const pieces = [[...labels]];
    for (const bundle of bundles) {
      const piece = pieces.at(-1)!;
      if (piece.length > labels.length && !fits([...piece, ...bundle], room, setting))
        pieces.push([...labels, ...bundle]);
      else piece.push(...bundle);
    }
    return pieces;
  };
  // As narrow as takes no more pieces, so that the last is not left with a column or two.
  const fewest = pack(width).length;
  let room = width;
  while (fewest > 1 && room > 40 && pack(room - 4).length === fewest) room -= 4;

  const groupOf = groups.flatMap(({ span }, index) => Array.from({ length: span }, () => index));
  const pieces = pack(room).map((piece) => {
    const [least, ideal] = (['least', 'ideal'] as const).map((need) => millimetres(piece, need, setting));
    const wanted = sum(ideal) - sum(least);
    const granted = wanted > 0 ? Math.max(0, Math.min(1, (width - sum(least)) / wanted)) : 0;
    const widths = least.map((own, i) => own + granted * (ideal[i] - own));
    const spans = groups.length > 0 ? [...Map.groupBy(piece, (i) => groupOf[i])] : [];
    const headed = spans.map(([index, { length }]) => ({ text: groups[index].text, span: length }));
    return {
      groups: headed.some(({ text }) => text) ? headed : [],
      columns: piece.map((i) => columns[i]),
      rows: rows.map((row) => piece.map((i) => row[i])),
      widths: widths.map((own) => (own * width) / sum(widths)),
      setting,
    };
  });
  return { isLandscape, pieces };
}
