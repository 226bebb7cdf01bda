import { UserError } from '@shared/errors';
import { message } from '@shared/locales/text';

/** `count` of them, evenly spaced from the first to the last. */
export function spreadOut<T>(all: T[], count: number): T[] {
  if (all.length <= count) return all;
  return Array.from({ length: count }, (_, at) => all[Math.round((at * (all.length - 1)) / (count - 1))]);
}

/** Those that a list such as "2013, 2018, 2022" names, in their own order. 2018 also names 2018年. */
export function periodsNamed<T extends { label: string }>(all: T[], typed: string): T[] {
  const plain = (label: string): string => label.trim().replace(/年$/, '');
  const wanted = typed
    .split(/[,，、;；]|(?<=\d{4}年?)\s+(?=\d{4})/)
    .map(plain)
    .filter(Boolean);
  const stray = wanted.find((name) => !all.some(({ label }) => plain(label) === name));
  if (stray !== undefined)
    throw new UserError('option.notAChoice', {
      option: message('map.periods'),
      value: stray,
      values: all.map(({ label }) => label),
    });
  return all.filter(({ label }) => wanted.includes(plain(label)));
}
