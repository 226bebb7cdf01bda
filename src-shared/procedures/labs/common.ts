import type { MessageKey } from '../../locales/catalogue';
import { message, type Message } from '../../locales/text';
import type { Limits, NumberOption, NumbersOption } from '../declaration';

export function number<Default extends number | null>(
  label: MessageKey,
  usual: Default,
  limits: Limits,
  step?: string,
): NumberOption & { default: Default extends null ? null : number } {
  return { kind: 'number', label, default: usual as never, step, ...limits };
}

export const gains = (label: MessageKey, step: string): NumbersOption & { default: null } => ({
  kind: 'numbers',
  label,
  default: null,
  maxCount: 3,
  min: -1e9,
  max: 1e9,
  step,
});
export const seed = (step: string): ReturnType<typeof number<1>> =>
  number('lab.seed', 1, { min: 0, max: 2 ** 31 - 1, integer: true }, step);
export const needsThree = (...lists: (number[] | null)[]): Message | undefined =>
  lists.some((list) => list && list.length < 3) ? message('lab.threeGains') : undefined;
