import { parseNumber } from '../../table/parse-value';
import { operators } from '../operators';
import { checkTextLength, constantVector, numbersOf, numberVector, textsOf, textVector } from '../vector';
import type { FormulaFunction, FormulaFunctions } from './definition';

// By code point, so that a rare Chinese character in a name counts as one and is never cut in half.
const charactersOf = (text: string): string[] => Array.from(text);

/** Takes a text and then whole numbers, which default to 1. */
function cutting(parameters: string, cut: (characters: string[], a: number, b: number) => string[]): FormulaFunction {
  return {
    parameters,
    apply([text, ...rest], { rowCount }) {
      const [texts, [a, b]] = [textsOf(text), rest.map(numbersOf)];
      return textVector(rowCount, (row) => {
        const [first, second] = [Math.floor(a?.[row] ?? 1), Math.floor(b?.[row] ?? 1)];
        return first >= 1 && second >= 1 ? cut(charactersOf(texts[row] ?? ''), first, second).join('') : null;
      });
    },
  };
}

function rewriting(parameters: string, rewrite: (...texts: string[]) => string): FormulaFunction {
  return {
    parameters,
    apply(args, { rowCount }) {
      const texts = args.map(textsOf);
      return textVector(rowCount, (row) => rewrite(...texts.map((values) => values[row] ?? '')));
    },
  };
}

function measuring(parameters: string, measure: (...texts: string[]) => number): FormulaFunction {
  return {
    parameters,
    apply(args, { rowCount }) {
      const texts = args.map(textsOf);
      return numberVector(rowCount, (row) => {
        const given = texts.map((values) => values[row]);
        return given.every((text) => text !== null) ? measure(...given) : NaN;
      });
    },
  };
}

function substitute(text: string, old: string, replacement: string): string {
  const pieces = old === '' ? [text] : text.split(old);
  checkTextLength(text.length + (pieces.length - 1) * (replacement.length - old.length));
  return pieces.join(replacement);
}

function positionOf(part: string, text: string): number {
  const index = text.indexOf(part);
  return index < 0 ? NaN : charactersOf(text.slice(0, index)).length + 1;
}

export const textFunctions = {
  CONCAT: {
    parameters: 'text, …',
    apply: (args, { rowCount }) => args.reduce((a, b) => operators['&'](a, b), constantVector('', rowCount)),
  },
  LEFT: cutting('text, [count]', (characters, count) => characters.slice(0, count)),
  RIGHT: cutting('text, [count]', (characters, count) => characters.slice(-count)),
  MID: cutting('text, start, count', (characters, start, count) => characters.slice(start - 1, start - 1 + count)),
  LEN: measuring('text', (text) => charactersOf(text).length),
  TRIM: rewriting('text', (text) => text.trim().replace(/\s+/g, ' ')),
  UPPER: rewriting('text', (text) => text.toUpperCase()),
  LOWER: rewriting('text', (text) => text.toLowerCase()),
  SUBSTITUTE: rewriting('text, old, new', substitute),
  FIND: measuring('part, text', positionOf),
  CONTAINS: measuring('text, part', (text, part) => Number(text.includes(part))),
  VALUE: measuring('text', (text) => parseNumber(text) ?? NaN),
} satisfies FormulaFunctions;
