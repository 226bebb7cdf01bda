import { UserError } from '@shared/errors';
import { message } from '@shared/locales/text';
import type { VariablePatch } from '@shared/project/edits';
import { cellText } from '@shared/table/cell-text';
import { splitNumberList } from '@shared/table/number-list';
import { parseCell } from '@shared/table/parse-value';
import type { Variable } from '@shared/table/variable';

const RANGE_MARK = /\.\.|~|～/;
const SPACED_RANGE_MARK = /\s*(?:\.\.|[~～至到]|\bto\b|\bthru\b)\s*/gi;

function parseCode(variable: Variable, text: string): number | string {
  const code = parseCell(variable, text.trim());
  if (code !== undefined && code !== null) return code;
  throw new UserError('edit.badFilter', { text, name: variable.name, type: message(`type.${variable.type}`) });
}

const linesOf = (text: string): string[] => text.split('\n').filter((line) => line.trim() !== '');

export function valueLabelsText(variable: Variable): string {
  return (variable.valueLabels ?? []).map(({ value, label }) => `${cellText(variable, value)} = ${label}`).join('\n');
}

/** One `code = label` per line; two columns pasted from a spreadsheet work too. */
export function parseValueLabels(variable: Variable, text: string): VariablePatch {
  const valueLabels = linesOf(text).map((line) => {
    const parts = /^(.+?)[=＝\t](.+)$/.exec(line);
    if (!parts) throw new UserError('codes.badLabel', { line });
    return { value: parseCode(variable, parts[1]), label: parts[2].trim() };
  });
  const repeated = [...Map.groupBy(valueLabels, ({ value }) => value)].find(([, labels]) => labels.length > 1);
  if (repeated) throw new UserError('codes.labelledTwice', { code: cellText(variable, repeated[0]) });
  return { valueLabels: valueLabels.length > 0 ? valueLabels : undefined };
}

export function missingText(variable: Variable): string {
  const { missingCodes = [], missingRange: range } = variable;
  const codes = missingCodes.map((code) => cellText(variable, code));
  return [...codes, ...(range ? [`${cellText(variable, range.low)}..${cellText(variable, range.high)}`] : [])].join(
    '\n',
  );
}

function entriesOf({ type }: Variable, line: string): string[] {
  if (type !== 'number') return type === 'text' ? [line] : linesOf(line.replace(/[,，;；]/g, '\n'));
  const entries = line.split(/[;；]/).map((part) => splitNumberList(part.replace(SPACED_RANGE_MARK, '..')));
  if (entries.includes(undefined))
    throw new UserError('option.unclearList', { option: message('variable.missing'), value: line });
  return (entries as string[][]).flat();
}

/** One code per line, or a list of numbers; for numbers and dates, also one range such as `90..99` or `..0`. */
export function parseMissing(variable: Variable, text: string): VariablePatch {
  const entries = linesOf(text).flatMap((line) => entriesOf(variable, line));
  const ranges = variable.type === 'text' ? [] : entries.filter((entry) => RANGE_MARK.test(entry));
  const codes = entries.filter((entry) => !ranges.includes(entry)).map((entry) => parseCode(variable, entry));
  const [low = null, high = null] =
    ranges[0]?.split(RANGE_MARK).map((end) => (end.trim() ? Number(parseCode(variable, end)) : null)) ?? [];
  const valid = (low !== null || high !== null) && (low ?? -Infinity) <= (high ?? Infinity);
  if (ranges.length > 1 || (ranges.length === 1 && !valid)) throw new UserError('codes.badRange');
  return { missingCodes: codes.length > 0 ? codes : undefined, missingRange: valid ? { low, high } : undefined };
}
