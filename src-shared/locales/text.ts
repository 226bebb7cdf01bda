import type { MessageKey } from './catalogue';

export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];
export const LANGUAGE_NAMES = { en: 'English', zh: '简体中文' };

/** Numbers are formatted and lists joined for the reader's language. Pass a year or a code as a string. */
export type MessageValue = Text | number | (Text | number)[];
export type MessageValues = Record<string, MessageValue>;

export interface Message {
  key: MessageKey;
  values?: MessageValues;
  /** How it was worded when it was stored. */
  wording?: Wording;
}

/** A string is the user's own text, shown as it is; a message is ours, shown in the reader's language. */
export type Text = string | Message;

export type Wording = readonly [english: string, chinese: string];

/** Each key's English and Simplified Chinese wording. `{name}` is a value; `{count|row|rows}` picks a plural form; in Methods, `{@ID}` cites a work. */
export type Messages = Record<string, Wording>;

export function message(key: MessageKey, values?: MessageValues): Message {
  return values ? { key, values } : { key };
}

/** Words that are composed for each language, such as a date or a citation. */
export function bilingual(en: string, zh: string): Message {
  return message('writeUp.bilingual', { en, zh });
}

/** To spread into a paragraph. */
export function sentenceIf(applies: boolean, key: MessageKey, values?: MessageValues): Message[] {
  return applies ? [message(key, values)] : [];
}

export function languageOfLocale(locale: string): Language {
  return locale.toLowerCase().startsWith('zh') ? 'zh' : 'en';
}
