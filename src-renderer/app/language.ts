import type { MessageKey } from '@shared/locales/catalogue';
import { LANGUAGES, message, type Language, type MessageValues, type Text } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import { useApp } from './store';

/** `t(key, values)` words one of our messages; `t.text` words anything that may also be the user's own text. */
export interface Translator {
  (key: MessageKey, values?: MessageValues): string;
  text(text: Text): string;
  language: Language;
}

const translators = LANGUAGES.map((language): Translator =>
  Object.assign((key: MessageKey, values?: MessageValues) => translate(message(key, values), language), {
    text: (text: Text) => translate(text, language),
    language,
  }),
);

export function useT(): Translator {
  return translators[LANGUAGES.indexOf(useApp((state) => state.language))];
}
