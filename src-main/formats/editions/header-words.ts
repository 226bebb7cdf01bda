import type { Column } from '@shared/table/table';
import { ownWords } from './match-names';

export interface HeaderWords {
  /** Of the headings that it stands under. */
  above: Set<string>;
  /** Of those headings that do not span the whole table. */
  branch: Set<string>;
  own: Set<string>;
}

/** Such a word makes another indicator, however little it changes the figures. */
const QUALIFIER =
  /^(?:\d+|[一二三四五非不未无男女城镇乡村均率比增净进出]|non|not|un|male|female|men|women|urban|rural|per|rate|share|net|real|growth)$/;

const wordsIn = (text: string): Set<string> =>
  new Set(text.match(/\p{sc=Han}|\d+|[^\P{L}\p{sc=Han}]+/gu)?.map((word) => word.replace(/(?<=...)s$/, '')));

const levelsOf = ({ name }: Column): string[] =>
  ownWords(name)
    .normalize('NFKC')
    .toLowerCase()
    .split(/(?<=[^ -~]) | (?=[^ -~])/);

/** The words of one table's headers. A heading that is a column too, as 种羊场 above 种绵羊场, only shows their nesting. */
export function headerWords(columns: Column[]): Map<Column, HeaderWords> {
  const levels = columns.map(levelsOf);
  const lowest = new Set(levels.map((own) => own.at(-1)));
  const spanning = levels.length > 1 ? levels[0].filter((level) => levels.every((own) => own.includes(level))) : [];
  return new Map(
    levels.map((own, at) => {
      const above = own.slice(0, -1).filter((level) => !lowest.has(level));
      const branch = wordsIn(above.filter((level) => !spanning.includes(level)).join(' '));
      return [columns[at], { above: wordsIn(above.join(' ')), branch, own: wordsIn(own.at(-1)!) }];
    }),
  );
}

/** The share of the longer's words that the shorter has, if it only leaves words out. One exchanged, as 男 for 女, is no rewording. */
function nesting(a: Set<string>, b: Set<string>): number | undefined {
  const [short, long] = a.size < b.size ? [a, b] : [b, a];
  for (const word of short) if (!long.has(word)) return undefined;
  for (const word of long) if (!short.has(word) && QUALIFIER.test(word)) return undefined;
  return long.size === 0 ? 1 : short.size / long.size;
}

/** From a half to 1 if one header may be a rewording of the other, and otherwise 0. */
export function likeness(a: HeaderWords, b: HeaderWords): number {
  if (a.own.size === 0 || b.own.size === 0) return 0;
  const share = nesting(a.above, b.above) === undefined ? 0 : (nesting(a.own, b.own) ?? 0);
  return share >= 0.5 ? share : 0;
}

/** Whether no word has changed but in a heading over the whole table. */
export const haveSameWords = (a: HeaderWords, b: HeaderWords): boolean =>
  likeness(a, b) === 1 && nesting(a.branch, b.branch) === 1;
