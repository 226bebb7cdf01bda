import { message, type Message } from '../locales/text';
import type { Variable } from '../table/variable';
import { DATE_NAME, isNamed, PART_NAMES } from './names';
import { NO_STRUCTURE, type Structure } from './structure';

/** Why work that needs a time must not fall back on the order of the rows: the table seems to have one after all. */
export function unreadTime(variables: Variable[], { time, chosen }: Structure = NO_STRUCTURE): Message | undefined {
  if (time.length > 0 || chosen) return undefined;
  const names = [DATE_NAME, PART_NAMES.year, PART_NAMES.quarter, PART_NAMES.month];
  const likely = variables.find(
    (variable) => variable.type === 'date' || names.some((name) => isNamed(variable, name)),
  );
  return likely && message('structure.unreadTime', { name: likely.name });
}
