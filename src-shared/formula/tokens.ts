import { UserError } from '../errors';

export const FORMULA_LIMITS = { length: 8192, depth: 64, text: 32_767 };

/** A `word` is a bare name: a column, a function or a keyword. A `reference` is a name in brackets. */
export interface Token {
  kind: 'number' | 'text' | 'word' | 'reference' | 'symbol' | 'end';
  value: string;
  start: number;
  end: number;
}

const SPACE = /\s*/y;
const NUMBER = /(?:[\d０-９]+[.．]?[\d０-９]*|[.．][\d０-９]+)(?:[eE][+-]?\d+)?/y;
const WORD = /[\p{L}_][\p{L}\p{M}\p{N}_.]*/uy;
const ENCLOSURES: Record<string, { kind: Token['kind']; closers: string }> = {
  '[': { kind: 'reference', closers: ']' },
  '［': { kind: 'reference', closers: '］' },
  '【': { kind: 'reference', closers: '】' },
  '"': { kind: 'text', closers: '"' },
  '＂': { kind: 'text', closers: '＂' },
  "'": { kind: 'text', closers: "'" },
  // An input method alternates its quotes, so a pair often comes out the wrong way round.
  '“': { kind: 'text', closers: '”“' },
  '”': { kind: 'text', closers: '”“' },
  '‘': { kind: 'text', closers: '’‘' },
  '’': { kind: 'text', closers: '’‘' },
};
const SPELLINGS = new Map(
  Object.entries({
    '×': '*',
    '÷': '/',
    '−': '-',
    '**': '^',
    '≤': '<=',
    '≥': '>=',
    '≠': '<>',
    '!=': '<>',
    '~=': '<>',
    '==': '=',
    ';': ',',
  }),
);
const SYMBOLS = new Set(['<=', '>=', '<>', '<', '>', '=', '+', '-', '*', '/', '^', '&', '%', '(', ')', ',']);

function matchAt(pattern: RegExp, formula: string, start: number): string {
  pattern.lastIndex = start;
  return pattern.exec(formula)?.[0] ?? '';
}

/** A closing mark stands for itself when doubled. */
function readEnclosed(formula: string, start: number): Token {
  const { kind, closers } = ENCLOSURES[formula[start]];
  let value = '';
  for (let at = start + 1; at < formula.length; at++) {
    if (closers.includes(formula[at])) {
      if (formula[at + 1] !== formula[at]) return { kind, value, start, end: at + 1 };
      at++;
    }
    value += formula[at];
  }
  throw new UserError('formula.unclosed', { mark: formula[start], position: start + 1 });
}

function readToken(formula: string, start: number): Token {
  if (Object.hasOwn(ENCLOSURES, formula[start])) return readEnclosed(formula, start);
  const number = matchAt(NUMBER, formula, start);
  if (number) return { kind: 'number', value: number.normalize('NFKC'), start, end: start + number.length };
  const word = matchAt(WORD, formula, start);
  if (word) return { kind: 'word', value: word, start, end: start + word.length };
  for (const end of [start + 2, start + 1]) {
    const plain = formula.slice(start, end).normalize('NFKC');
    const value = SPELLINGS.get(plain) ?? plain;
    if (SYMBOLS.has(value) && end <= formula.length) return { kind: 'symbol', value, start, end };
  }
  const found = String.fromCodePoint(formula.codePointAt(start) as number);
  throw new UserError('formula.unexpected', { found, position: start + 1 });
}

/** The last token is always `end`. */
export function tokenise(formula: string): Token[] {
  if (formula.length > FORMULA_LIMITS.length) throw new UserError('formula.tooLong', { max: FORMULA_LIMITS.length });
  const tokens: Token[] = [];
  for (let at = 0; ; at = tokens[tokens.length - 1].end) {
    at += matchAt(SPACE, formula, at).length;
    if (at === formula.length) return [...tokens, { kind: 'end', value: '', start: at, end: at }];
    tokens.push(readToken(formula, at));
  }
}

const KEYWORDS = new Set(['AND', 'OR', 'NOT', 'TRUE', 'FALSE']);

/** Functions and keywords may be typed in any case or width. */
export function canonicalWord(word: string): string {
  return word.normalize('NFKC').toUpperCase();
}

export function isKeyword(word: string): boolean {
  return KEYWORDS.has(canonicalWord(word));
}

/** How a formula spells a column's name. */
export function referenceTo(name: string): string {
  const isBare = name !== '' && matchAt(WORD, name, 0) === name && !isKeyword(name);
  return isBare ? name : `[${name.replaceAll(']', ']]')}]`;
}

/** The tokens that name columns. */
export function columnTokens(formula: string): Token[] {
  return tokenise(formula).filter(({ kind, value }, index, tokens) => {
    if (kind !== 'word') return kind === 'reference';
    const next = tokens[index + 1];
    return !isKeyword(value) && !(next.kind === 'symbol' && next.value === '(');
  });
}
