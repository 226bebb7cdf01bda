// What is stored carries its own words, so that rewording or removing a message never changes it.
import { wordingOf } from './catalogue';
import type { Message, Messages } from './text';

const isMessage = (value: object): value is Message => 'key' in value && typeof value.key === 'string';

function forEachMessage(value: unknown, visit: (message: Message) => void): void {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return;
  if (isMessage(value)) visit(value);
  for (const part of Array.isArray(value) ? value : Object.values(value)) forEachMessage(part, visit);
}

/** The wording of every message in a large value, each once. */
export function wordingsIn(value: unknown, words?: Messages): Messages {
  const found: Messages = {};
  forEachMessage(value, ({ key, wording = wordingOf(key, words) }) => {
    if (wording) found[key] = wording;
  });
  return found;
}

/** Changes the value in place, so that its messages read as they did when `stored` was taken from it. */
export function restoreWordings(value: unknown, stored: Messages): void {
  const outdated = new Map(Object.entries(stored).filter(([key, own]) => own.join() !== wordingOf(key)?.join()));
  if (outdated.size === 0) return;
  forEachMessage(value, (message) => {
    if (outdated.has(message.key)) message.wording = outdated.get(message.key);
  });
}

/** A copy of a small value, such as a name, with the wording in each of its messages. */
export function withWordings<T>(value: T, words?: Messages): T {
  const copy = structuredClone(value);
  forEachMessage(copy, (message) => (message.wording ??= wordingOf(message.key, words)));
  return copy;
}

/** A copy for text that people read and edit, such as a recipe. */
export function withoutWordings<T>(value: T): T {
  const copy = structuredClone(value);
  forEachMessage(copy, (message) => {
    if (wordingOf(message.key)) delete message.wording;
  });
  return copy;
}
