// Who chose which option, however the answers were saved.
import { categoryField } from '@main/modelling/field';
import { UserError } from '@shared/errors';
import type { Column } from '@shared/table/table';

export interface Ticks {
  options: { label: string; rows: Set<number> }[];
  /** For each row, whether the question was put to that respondent and answered. */
  answered: Uint8Array;
  layout: 'boxes' | 'lists' | 'codes';
}

const MOST_OPTIONS = 200;
/** The first that occurs is the one in use, since an option's own wording may hold a comma. */
const BARS = ['┋', '|'];
/** Among several columns, each holds one choice, and these belong to its wording. */
const PUNCTUATION = [';', '；', ',', '，', '、'];
const YES = /^(?:1|yes|y|true|checked|selected|是|有|选中|√|✓)$/i;
const NO = /^(?:0|no|n|false|unchecked|not selected|否|无|未选中?|×)$/i;

/** Wenjuanxing writes what was typed beside "other" in these brackets. */
const untyped = (answer: string): string => answer.replace(/〖.*?〗/gs, '').trim();

/** A separator inside brackets, as in "Social media (WeChat, Weibo)", is part of the option's wording. */
const listIn = (answer: string, separator: string): string[] =>
  answer.match(new RegExp(`(?:[(（][^()（）]*[)）]|[^${separator}])+`, 'g')) ?? [];

export function ticksOf(columns: Column[], counted: string): Ticks {
  const fields = columns.map(categoryField).map(({ categories = [], labels = categories, values }) => ({
    categories: categories.map(untyped),
    labels: labels.map(untyped),
    values,
  }));
  const kinds = [...new Set(fields.flatMap(({ categories }) => categories))];
  const isYes = (code: string, label: string): boolean =>
    counted ? code === counted || label === counted : YES.test(code);
  const areBoxes = counted !== '' || (columns.length > 1 && kinds.every((code) => YES.test(code) || NO.test(code)));
  // With 1 and 2 alone, nothing says which is yes.
  if (!areBoxes && columns.length > 1 && kinds.length <= 2)
    throw new UserError('multipleResponse.whichValue', { values: kinds });
  const separators = columns.length > 1 ? BARS : [...BARS, ...PUNCTUATION];
  const separator = separators.find((own) => kinds.some((code) => code !== '' && listIn(code, own)[0] !== code));
  const optionsIn = (column: Column, code: string, label: string): string[] => {
    if (areBoxes) return isYes(code, label) ? [column.name] : [];
    const listed = column.type === 'text' && separator ? listIn(label, separator) : [label];
    return listed.flatMap((own) => own.trim() || []);
  };
  const chosen = new Map(areBoxes ? columns.map(({ name }) => [name, new Set<number>()]) : []);
  const answered = new Uint8Array(columns[0].values.length);
  for (const [at, { categories, labels, values }] of fields.entries()) {
    const options = categories.map((code, place) => optionsIn(columns[at], code, labels[place]));
    for (const option of options.flat()) if (!chosen.has(option)) chosen.set(option, new Set());
    if (chosen.size > MOST_OPTIONS)
      throw new UserError('multipleResponse.tooMany', { name: columns[at].name, max: MOST_OPTIONS });
    values.forEach((place, row) => {
      if (Number.isNaN(place)) return;
      answered[row] = 1;
      for (const option of options[place]) chosen.get(option)!.add(row);
    });
  }
  return {
    options: Array.from(chosen, ([option, rows], at) => ({
      label: areBoxes ? columns[at].label || columns[at].name : option,
      rows,
    })),
    answered,
    layout: areBoxes ? 'boxes' : separator ? 'lists' : 'codes',
  };
}
