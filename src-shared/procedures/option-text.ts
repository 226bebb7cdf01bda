import { isMessageKey, type MessageKey } from '../locales/catalogue';
import { message, type Text } from '../locales/text';
import { splitNumberList } from '../table/number-list';
import { parseNumber } from '../table/parse-value';
import type { Limits } from './declaration';

function related(label: MessageKey, suffix: string, otherwise: string): Text {
  const key = `${label}.${suffix}`;
  return isMessageKey(key) ? message(key) : otherwise;
}

export function helpOf(label: MessageKey): Text {
  return related(label, 'help', '');
}

export function choiceLabel(label: MessageKey, value: string): Text {
  return related(label, value, value);
}

export function flagOf(optionName: string): string {
  return `--${optionName.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

/** How many of a setting's own unit each spelling is. */
const UNIT_SIZES: Record<NonNullable<Limits['unit']>, Record<string, number>> = {
  mm: { mm: 1, 毫米: 1, cm: 10, 厘米: 10, in: 25.4, inch: 25.4, inches: 25.4, 英寸: 25.4 },
  pt: { pt: 1, 磅: 1 },
  dpi: { dpi: 1, ppi: 1 },
};

/** A typed setting. Text that is no number is passed on as it is, for the declaration's check to name. */
export function toNumber(text: string, { unit, max = Infinity }: Limits = {}): number | string {
  const suffix = /\p{L}*$/u.exec(text.trim())![0];
  const size = unit && new Map(Object.entries(UNIT_SIZES[unit])).get(suffix.normalize('NFKC').toLowerCase());
  // Only a setting that is plainly a share, or plainly a percentage, can tell what 20% is.
  if (/[%％‰]/.test(text) && max > 100) return text;
  const value = parseNumber(size ? text.trim().slice(0, -suffix.length) : text, max > 1 ? '%' : '');
  if (value === undefined) return text;
  return size ? Number((value * size).toPrecision(15)) : value;
}

/** The same for a list. `mostGrouped` is the largest number in which a lone comma may be one of thousands. */
export function toNumbers(text: string, limits: Limits, mostGrouped = limits.max): (number | string)[] | string {
  const entries = splitNumberList(text, mostGrouped);
  return entries?.length ? entries.map((entry) => toNumber(entry, limits)) : text;
}
