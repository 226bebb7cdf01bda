// What Stata allows of a variable, where that is less than Almanac does.
import { sentenceIf, type Message } from '@shared/locales/text';
import { withoutMissingCodes } from '@shared/table/rows';
import type { Column, Table } from '@shared/table/table';
import { variableTitle } from '@shared/table/variable';
import { LONG, NUMBER_TYPES } from './format';

const LONGEST = { name: 32, label: 80, valueLabel: 8000 };
const RESERVED =
  /^(?:_all|_b|byte|_coef|_cons|double|float|if|in|int|long|_n|_N|_pi|_pred|_rc|_se|_skip|str\d+|strL|using|with)$/;

const clipped = (text: string, characters: number): string => Array.from(text).slice(0, characters).join('');

const legalLabel = (text: string): string => clipped(text, LONGEST.label);

export const fitsLong = (value: number | string): boolean =>
  Number.isInteger(value) && Math.abs(value as number) < NUMBER_TYPES[LONG].missing;

/** Stata's names hold letters of any script, digits and underscores, and begin with no digit. */
function legalName(name: string, taken: Set<string>): string {
  const letters = name.replace(/[^\p{L}\d_]+/gu, '_').replace(/(?<=.)_$/, (end) => (name.endsWith('_') ? end : ''));
  const started = /^\d/.test(letters) || RESERVED.test(letters) ? `v${letters}` : letters;
  for (let repeat = 1; ; repeat++) {
    const suffix = repeat > 1 ? `_${repeat}` : '';
    const legal = clipped(started, LONGEST.name - suffix.length) + suffix;
    if (taken.size < taken.add(legal).size) return legal;
  }
}

/** The variables as a Stata file states them. */
export function legalColumns(columns: Column[]): Column[] {
  const taken = new Set<string>();
  return columns.map((column) => {
    const [name, title] = [legalName(column.name, taken), variableTitle(column)];
    const labelled = column.type === 'number' ? column.valueLabels?.filter(({ value }) => fitsLong(value)) : [];
    return {
      ...withoutMissingCodes(column),
      name,
      label: title === name ? '' : legalLabel(title),
      valueLabels: labelled?.map(({ value, label }) => ({ value, label: clipped(label, LONGEST.valueLabel) })),
    };
  });
}

export function dtaLosses({ columns, structure }: Table): Message[] {
  const legal = legalColumns(columns);
  const checks = {
    names: ({ name }: Column, at: number) => name !== legal[at].name,
    codes: ({ missingCodes, missingRange }: Column) => missingCodes?.length || missingRange,
    labels: (column: Column, at: number) =>
      legalLabel(variableTitle(column)) !== variableTitle(column) ||
      (column.valueLabels ?? []).some(({ label }, place) => legal[at].valueLabels?.[place]?.label !== label),
    weight: ({ name }: Column) => name === structure?.weight,
  };
  return (['names', 'codes', 'labels', 'weight'] as const).flatMap((kind) => {
    const names = columns.filter(checks[kind]).map(({ name }) => name);
    return sentenceIf(names.length > 0, `export.dta.${kind}`, { names });
  });
}
