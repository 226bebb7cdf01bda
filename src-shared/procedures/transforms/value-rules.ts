import { UserError } from '../../errors';
import type { Variable } from '../../table/variable';

/** One thing that a user typed in a rule. In quotes it is plain text, never a keyword or a range. */
export interface Term {
  text: string;
  quoted: boolean;
}

export interface Rule {
  from: Term[];
  to: Term;
}

const LONGEST_RULES = 200_000;
const QUOTED = /"[^"\n]*"|[“”][^“”\n]*[“”]/g;
const LINE_END = /[\n;；]/g;
const COMMA = /[,，、]/g;
const ARROW = /[-－=＝][>＞]|→|(?<![<>＜＞])[=＝]/g;
const COLON = /[:：]/g;
const SPLIT_THOUSANDS = /(?<![\d])[1-9]\d{0,2},0\d\d(?!\d)/;
const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

function splitOutsideQuotes(text: string, separator: RegExp): string[] {
  const masked = text.replace(QUOTED, (quoted) => '_'.repeat(quoted.length));
  const pieces: string[] = [];
  let start = 0;
  for (const { 0: mark, index } of masked.matchAll(separator)) {
    pieces.push(text.slice(start, index));
    start = index + mark.length;
  }
  return [...pieces, text.slice(start)].map((piece) => piece.trim());
}

function termOf(text: string): Term {
  const quoted = text.match(QUOTED)?.[0] === text;
  return { text: quoted ? text.slice(1, -1) : text, quoted };
}

/** Lines such as `1, 2 -> low` for recoding, or `East: Jiangsu, Zhejiang` for a hierarchy. */
export function parseRules(text: string, style: 'recode' | 'hierarchy'): Rule[] {
  if (text.length > LONGEST_RULES) throw new UserError('rules.tooLong', { max: LONGEST_RULES });
  return splitOutsideQuotes(text, LINE_END)
    .filter(Boolean)
    .map((line) => {
      const sides = style === 'recode' ? splitOutsideQuotes(line, ARROW) : splitOutsideQuotes(line, COLON).reverse();
      if (sides.length !== 2 || sides.includes('')) throw new UserError(`rules.bad.${style}`, { line });
      return { from: splitOutsideQuotes(sides[0], COMMA).filter(Boolean).map(termOf), to: termOf(sides[1]) };
    });
}

const isWord = ({ text, quoted }: Term, words: string[]): boolean => !quoted && words.includes(text.toLowerCase());
export const meansMissing = (term: Term): boolean => term.text === '' || isWord(term, ['missing', '缺失']);
// Not 其他, which is a real category in most Chinese tables.
const meansOther = (term: Term): boolean => isWord(term, ['else', '其余', '*']);

/** NaN unless the text is a plain number. */
export function numberInRule(text: string): number {
  const plain = text.normalize('NFKC').trim();
  return NUMBER.test(plain) && Number.isFinite(Number(plain)) ? Number(plain) : NaN;
}

function rangeOf(text: string): ((value: number) => boolean) | undefined {
  const plain = text.normalize('NFKC').replace('≤', '<=').replace('≥', '>=');
  const [, side, orEqual, rest] = /^([<>])(=?)(.*)$/.exec(plain) ?? [];
  if (side) {
    const limit = numberInRule(rest);
    if (Number.isNaN(limit)) return undefined;
    return (value) => (value === limit ? orEqual !== '' : value < limit === (side === '<'));
  }
  const ends = plain.split(/\.\.|~/);
  const [low, high] = ends.map((end, index) => (end.trim() ? numberInRule(end) : [-Infinity, Infinity][index]));
  return ends.length === 2 && low <= high ? (value) => value >= low && value <= high : undefined;
}

/** Years are matched as numbers, and other dates as they are shown. */
export function matchesAsNumber({ type, dateUnit }: Variable): boolean {
  return type === 'number' || (type === 'date' && dateUnit === 'year');
}

/** The first rule that covers a value, or -1. A missing code is covered only by its own value or by `missing`. */
export type Matcher = (value: number | string | null, isMissing: boolean) => number;

export function matcherOf(rules: Rule[], variable: Variable): Matcher {
  const exact = new Map<number | string, number>();
  const ranges: { rule: number; covers: (value: number) => boolean }[] = [];
  const labelled = new Map(variable.valueLabels?.map(({ label, value }) => [label, value]));
  const firstWith = (means: (term: Term) => boolean): number => rules.findIndex(({ from }) => from.some(means));
  const [missingRule, otherRule] = [firstWith(meansMissing), firstWith(meansOther)];
  rules.forEach(({ from }, rule) => {
    const texts = from.map(({ text }) => text).join(',');
    if (matchesAsNumber(variable) && SPLIT_THOUSANDS.test(texts))
      throw new UserError('rules.thousands', { text: texts });
    for (const { text } of from.filter((term) => !meansMissing(term) && !meansOther(term))) {
      const typed = matchesAsNumber(variable) ? numberInRule(text) : text;
      const value = Number.isNaN(typed) ? labelled.get(text) : typed;
      const covers = value === undefined && rangeOf(text);
      if (covers) ranges.push({ rule, covers });
      else if (value === undefined) throw new UserError('rules.notNumber', { text, name: variable.name });
      else if (!exact.has(value)) exact.set(value, rule);
    }
  });
  return (value, isMissing) => {
    const named = value === null ? undefined : exact.get(value);
    if (isMissing) return named ?? missingRule;
    const range = ranges.find(({ rule, covers }) => rule < (named ?? Infinity) && covers(value as number));
    return range?.rule ?? named ?? otherRule;
  };
}
