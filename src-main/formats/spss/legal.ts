// What SPSS allows of a variable, where that is less than Almanac does.
import { sentenceIf, type Message } from '@shared/locales/text';
import { isMissingCode } from '@shared/table/rows';
import type { Column, Table } from '@shared/table/table';
import { variableTitle, type Variable } from '@shared/table/variable';
import { SLOT } from './format';

const LONGEST = { name: 64, label: 255, valueLabel: 120 };
const RESERVED = /^(?:all|and|by|eq|ge|gt|le|lt|ne|not|or|to|with)$/i;
const MOST_CODES = 3;

type Codes = Pick<Variable, 'missingCodes' | 'missingRange'>;

/** At most `length` bytes, and never cut inside a character. */
export function clipped(text: string, length: number): string {
  const bytes = Buffer.alloc(length);
  return bytes.toString('utf8', 0, bytes.write(text));
}

const unpadded = (text: string): string => text.replace(/(?<! ) +$/, '');

/** SPSS names start with a letter, have no spaces or brackets, and must differ in more than case. */
function legalName(name: string, taken: Set<string>): string {
  const letters = name.replace(/[^\p{L}\p{Nd}_.@#$]+/gu, '_');
  const started = /^[\p{L}@]/u.test(letters) && !RESERVED.test(letters) ? letters : `v${letters}`;
  for (let repeat = 1; ; repeat++) {
    const suffix = repeat > 1 ? `_${repeat}` : '';
    const legal = clipped(started, LONGEST.name - suffix.length).replace(/[._]+$/, '') + suffix;
    if (taken.size < taken.add(legal.toUpperCase()).size) return legal;
  }
}

/** The narrowest range that takes in all the codes, or all but one at an end, and no real value. */
function asRange(column: Column, codes: number[]): Codes | undefined {
  const { low = Infinity, high = -Infinity } = column.missingRange ?? {};
  const splits = [
    [codes.slice(0, -1), codes.slice(-1)],
    [codes.slice(1), codes.slice(0, 1)],
  ];
  const areConsecutive = codes.every((code, at) => code === codes[0] + at);
  return [...(areConsecutive ? [[codes, []]] : []), ...splits]
    .map(([within, missingCodes]) => ({
      missingCodes,
      missingRange: {
        low: low === null ? null : Math.min(low, within[0]),
        high: high === null ? null : Math.max(high, within.at(-1)!),
      },
      span: within.at(-1)! - within[0],
    }))
    .sort((a, b) => (areConsecutive ? 0 : a.span - b.span))
    .map(({ span: _span, ...range }) => range)
    .find((range) => column.values.every((value) => !isMissingCode(range, value) || isMissingCode(column, value)));
}

/** SPSS allows three missing codes of 8 bytes, or a range and one code. */
function legalCodes(column: Column): Codes {
  const { missingCodes = [], type } = column;
  const missingRange = type === 'text' ? undefined : column.missingRange;
  const room = missingRange ? 1 : MOST_CODES;
  const fitting = missingCodes.filter((code) => typeof code === 'number' || Buffer.byteLength(code) <= SLOT);
  const sorted = (): number[] => fitting.map(Number).sort((a, b) => a - b);
  const range = type !== 'text' && fitting.length > room ? asRange(column, sorted()) : undefined;
  return range ?? { missingCodes: fitting.slice(0, room), missingRange };
}

/** The variables as an SPSS file states them. */
export function legalColumns(columns: Column[]): Column[] {
  const taken = new Set<string>();
  return columns.map((column) => {
    const [name, title] = [legalName(column.name, taken), variableTitle(column)];
    const isShown = column.type === 'number';
    return {
      ...column,
      ...legalCodes(column),
      name,
      label: title === name ? '' : unpadded(clipped(title, LONGEST.label)),
      unit: '',
      level: column.type === 'text' && column.level === 'scale' ? 'nominal' : column.level,
      decimals: isShown ? (column.decimals ?? (column.values.some((value) => value % 1) ? 2 : 0)) : undefined,
      dateUnit: column.type === 'date' ? (column.dateUnit ?? 'day') : undefined,
      valueLabels: column.valueLabels?.map(({ value, label }) => ({
        value,
        label: unpadded(clipped(label, LONGEST.valueLabel)),
      })),
      sources: undefined,
      isCopy: undefined,
    };
  });
}

/** The missing codes that SPSS would take for values. */
export const undeclaredCodes = ({ missingCodes = [] }: Column, legal: Column): (string | number)[] =>
  missingCodes.filter((code) => !isMissingCode(legal, code));

export function savLosses({ columns }: Table): Message[] {
  const legal = legalColumns(columns);
  const isLong = (text: string, most: number): boolean => Buffer.byteLength(text) > most;
  const checks = {
    codes: (column: Column, at: number) => undeclaredCodes(column, legal[at]).length > 0,
    names: ({ name }: Column, at: number) => name !== legal[at].name,
    labels: (column: Column) =>
      isLong(variableTitle(column), LONGEST.label) ||
      column.valueLabels?.some(({ label }) => isLong(label, LONGEST.valueLabel)),
    spaces: (column: Column) => column.type === 'text' && column.values.some((text) => text?.endsWith(' ')),
  };
  return (['codes', 'names', 'labels', 'spaces'] as const).flatMap((kind) => {
    const names = columns.filter(checks[kind]).map(({ name }) => name);
    return sentenceIf(names.length > 0, `export.sav.${kind}`, { names });
  });
}
