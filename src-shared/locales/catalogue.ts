import { allMessages } from '../procedures/generated/messages';
import type { Messages, Wording } from './text';

export const catalogue = allMessages;

export type MessageKey = keyof typeof catalogue;

export function isMessageKey(key: string): key is MessageKey {
  return Object.hasOwn(catalogue, key);
}

export function wordingOf(key: string, words: Messages = catalogue): Wording | undefined {
  return Object.hasOwn(words, key) ? words[key] : undefined;
}
