import { allMessages } from '../procedures/generated/messages';

/** Stored results hold these keys, so a key that a result can contain is never renamed or removed. */
export const catalogue = allMessages;

export type MessageKey = keyof typeof catalogue;

export function isMessageKey(key: string): key is MessageKey {
  return Object.hasOwn(catalogue, key);
}
