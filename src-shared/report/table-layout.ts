import { sum } from '../arrays/numbers';
import type { ShownTable } from '../output/table-text';
import { USUAL_PAGE } from './page';
import { emsOf } from './text-width';

/** Type sizes in points, with the padding at each side of a cell in mm. Journals allow 7.5 points (六号) in a wide table. */
const SETTINGS = [
  { points: 9, padding: 1.4 },
  { points: 7.5, padding: 1 },
] as const;
const MM_PER_POINT = 25.4 / 72;
/** In ems. */
const LONGEST = { word: 13, chineseWord: 4, figure: 20, label: 8, line: 22 };

type Setting = Record<'points' | 'padding', number>;
type Need = 'least' | 'cells' | 'ideal';

/** Some columns of a table, with their widths in mm, which fill the page's. */
export interface TablePiece extends Pick<ShownTable, 'groups' | 'columns' | 'rows'> {
  widths: number[];
  setting: Setting;
}

export interface TableLayout {
  isLandscape: boolean;
  pieces: TablePiece[];
}

/** The widest stretch that cannot be broken. Chinese breaks anywhere, but reads badly under four characters a line. */
const unbroken = (text: string): number =>
  text
    .split(/\s+/)
    .reduce(
      (most, word) =>
        Math.max(most, Math.min(emsOf(word), /\p{sc=Han}/u.test(word) ? LONGEST.chineseWord : LONGEST.word)),
      0,
    );

/** In ems: what each column must have, what would keep its cells on one line, and what would do so for its headings too. */
function needsOf({ groups, columns, rows }: ShownTable): Record<Need, number>[] {
  const above = groups.flatMap((group) => Array.from({ length: group.span }, () => group));
  return columns.map(({ text, numeric }, i) => {
    const { text: upper, span } = above.at(i) ?? { text: '', span: 1 };
    const widest = rows.reduce((most, row) => Math.max(most, emsOf(row[i].text)), 1);
    const longestWord = numeric ? 0 : rows.reduce((most, row) => Math.max(most, unbroken(row[i].text)), 0);
    const body = Math.min(widest, numeric ? LONGEST.figure : LONGEST.label);
    const least = Math.max(body, longestWord, unbroken(text), unbroken(upper) / span);
    const cells = Math.max(least, Math.min(widest, LONGEST.line));
    return { least, cells, ideal: Math.max(cells, widest, emsOf(text), emsOf(upper) / span) };
  });
}

/** The widths grow towards those wanted, as far as the room allows. */
function widened(widths: number[], wanted: number[], room: number): number[] {
  const lack = sum(wanted) - sum(widths);
  const granted = lack > 0 ? Math.max(0, Math.min(1, (room - sum(widths)) / lack)) : 0;
  return widths.map((own, i) => own + granted * (wanted[i] - own));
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
  const { tablePoints: points = SETTINGS[0].points } = page;
  const settings = [{ ...SETTINGS[0], points }, ...SETTINGS.filter((own) => own.points < points)];
  const millimetres = (piece: number[], need: Need, { points, padding }: Setting): number[] =>
    piece.map((i) => needs[i][need] * MM_PER_POINT * points + 2 * padding);
  const fits = (piece: number[], room: number, own: Setting): boolean => sum(millimetres(piece, 'least', own)) <= room;
  const fitting = (room: number): Setting | undefined => settings.find((own) => fits([...columns.keys()], room, own));
  const isLandscape = !fitting(page.width) && page.landscapeWidth > page.width;
  const width = isLandscape ? page.landscapeWidth : page.width;
  const setting = fitting(width) ?? settings.at(-1)!;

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
    const widths = (['least', 'cells', 'ideal'] as const)
      .map((need) => millimetres(piece, need, setting))
      .reduce((own, wanted) => widened(own, wanted, width));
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
