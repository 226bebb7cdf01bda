import { message, type Language, type Text } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import { isoDate } from '@shared/table/cell-text';
import { DAY_MS } from '@shared/table/parse-date';
import type { Layer, Operation, ProgramInput, Step, Term } from './program';

type Infix = 'add' | 'subtract' | 'multiply' | 'divide';

/** How one language writes terms. Whatever it returns must be safe to use as an operand, conditions aside. */
export interface Dialect {
  given: (input: number) => string;
  blank: (input: number) => string;
  element: (step: Step, index: number) => string;
  largest: (step: Step) => string;
  placeOfLargest: (step: Step) => string;
  /** Positions count from 1. */
  lookup: (values: number[], position: string) => string;
  /** What `each` calls an element, and what only a workbook needs. */
  own?: string;
  pick?: (step: Step, position: string) => string;
  placeOfLeast?: (step: Step, rank: number) => string;
  /** Goes before the signs for multiplying and dividing, to make them work element by element. */
  elementwise?: string;
  operations: Record<Exclude<Operation, Infix>, (...args: string[]) => string>;
}

const INFIX: Partial<Record<Operation, { sign: string; rank: number }>> = {
  add: { sign: '+', rank: 1 },
  subtract: { sign: '-', rank: 1 },
  multiply: { sign: '*', rank: 2 },
  divide: { sign: '/', rank: 2 },
};

/** Brackets go round a sum or product that binds less tightly than `rank`. */
export function spellTerm(term: Term, dialect: Dialect, rank = 0): string {
  if (typeof term === 'number') return String(term);
  if (term.kind === 'element') return dialect.element(term.step, term.index);
  if (term.kind === 'lookup') return dialect.lookup(term.values, spellTerm(term.position, dialect));
  if (term.kind === 'own') return dialect.own!;
  if (term.kind === 'pick') return dialect.pick!(term.step, spellTerm(term.position, dialect));
  if (term.kind === 'placeOfLeast') return dialect.placeOfLeast!(term.step, term.rank);
  if ('input' in term) return dialect[term.kind](term.input);
  if ('step' in term) return dialect[term.kind](term.step);
  const infix = INFIX[term.operation];
  if (!infix)
    return dialect.operations[term.operation as Exclude<Operation, Infix>](
      ...term.args.map((arg) => spellTerm(arg, dialect)),
    );
  const [left, right] = term.args.map((arg, side) => spellTerm(arg, dialect, infix.rank + side));
  const sign = (infix.rank > 1 ? (dialect.elementwise ?? '') : '') + infix.sign;
  return infix.rank < rank ? `(${left} ${sign} ${right})` : `${left} ${sign} ${right}`;
}

/** Excel's functions, which Almanac's own formulas share. */
export const SPREADSHEET_OPERATIONS: Dialect['operations'] = {
  square: (a) => `POWER(${a}, 2)`,
  root: (a) => `SQRT(${a})`,
  nothing: () => '""',
  exp: (a) => `EXP(${a})`,
  log: (a) => `LN(${a})`,
  sine: (a) => `SIN(${a})`,
  asinh: (a) => `ASINH(${a})`,
  wholePart: (a) => `INT(${a})`,
  atLeastZero: (a) => `MAX(0, ${a})`,
  equal: (a, b) => `${a} = ${b}`,
  less: (a, b) => `${a} < ${b}`,
  if: (holds, then, otherwise) => `IF(${holds}, ${then}, ${otherwise})`,
};

/** The logistic function goes by way of TANH, because EXP overflows far from the training data. */
export const SPREADSHEET_ACTIVATIONS: Record<Exclude<Layer['activation'], 'softmax'>, (sum: string) => string> = {
  tansig: (sum) => `TANH(${sum})`,
  logsig: (sum) => `0.5 + 0.5 * TANH((${sum}) / 2)`,
  relu: (sum) => `MAX(0, ${sum})`,
  purelin: (sum) => sum,
};

/** For a comment: users' names must not be able to start a line of code. */
export function commentText(text: Text, language: Language): string {
  return translate(text, language).replace(/[\p{Cc}\u2028\u2029]+/gu, ' ');
}

/** What an input takes, and what the model saw of it. */
export function inputSummary({ type, range, typical, categories, known, flagsBlanks }: ProgramInput): Text {
  const blanks = flagsBlanks ? '.flagged' : '';
  if (!range)
    return message(`modelExport.input.category${blanks}`, {
      categories: categories.slice(0, known),
      typical: categories[typical - 1],
    });
  const shown = (value: number): string =>
    type === 'date' ? isoDate(value * DAY_MS) : String(Number(value.toPrecision(10)));
  return message(`modelExport.input.range${blanks}`, {
    low: shown(range[0]),
    high: shown(range[1]),
    typical: shown(typical),
  });
}

export function inputLine(input: ProgramInput): Text {
  const { name, title } = input;
  return message('modelExport.input', {
    name: title.startsWith(name) ? title : `${name}, ${title}`,
    summary: inputSummary(input),
  });
}

/** The helper functions for the kinds of step that a program has. */
export const helpersFor = (steps: Step[], helpers: Partial<Record<Step['kind'], string>>): string[] =>
  [...new Set(steps.map(({ kind }) => kind))].flatMap((kind) => helpers[kind] ?? []);
