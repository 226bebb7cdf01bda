import { formatNumber } from '../output/format-number';
import { catalogue, wordingOf, type MessageKey } from './catalogue';
import type { Language, MessageValue, Text, Wording } from './text';

const PLACEHOLDER = /( ?)\{(@?\w+)(?:\|([^|}]*)\|([^}]*))?\}( ?)/g;
const CHINESE = /[\p{sc=Han}\u3000-\u303f\uff00-\uffef]/u;
/** A flag in brackets, as in “Choose the groups (--group)”, which would only puzzle someone in the window. */
const FLAG_HINT = / ?[(（]--[a-z -]+[)）]/g;
const LIST_SEPARATOR = { en: ', ', zh: '、' };
const WITH_AND = new Intl.ListFormat('en-GB');
const LONGEST_LIST = 40;

export function inLanguage(wording: Wording, language: Language): string {
  return wording[language === 'en' ? 0 : 1];
}

/** The terminal is told of flags, and a paper's sentences end a list with “and”. */
type Reader = 'terminal' | 'paper';

export function translate(text: Text, language: Language, reader?: Reader): string {
  if (typeof text === 'string') return text;
  const wording = inLanguage(text.wording ?? wordingOf(text.key) ?? ['', ''], language);
  const template = reader === 'terminal' ? wording : wording.replace(FLAG_HINT, '');
  return template.replace(
    PLACEHOLDER,
    (whole, before: string, name: string, singular?: string, plural?: string, after = '', at = 0) => {
      const value = text.values?.[name] ?? '';
      if (singular !== undefined)
        return before + ((Array.isArray(value) ? value.length : value) === 1 ? singular : plural) + after;
      const isRunningText = reader === 'paper' && template.endsWith('.') && !/[:(=]/.test(template[at - 1] ?? '');
      const spelt = spell(value, language, reader, isRunningText);
      if (language === 'en') return before + spelt + after;
      // A wording spaces a value as it would a Latin name, but Chinese words run together.
      const joinsBefore = CHINESE.test(template[at - 1] ?? '') && CHINESE.test(spelt.replace(/^\d+年/, '年').charAt(0));
      const joinsAfter = CHINESE.test(template[at + whole.length] ?? '') && CHINESE.test(spelt.slice(-1));
      return (joinsBefore ? '' : before) + spelt + (joinsAfter ? '' : after);
    },
  );
}

/** Sentences run together, as the language spaces them. */
export function paragraph(sentences: Text[], language: Language): string {
  return sentences.map((sentence) => translate(sentence, language, 'paper')).join(language === 'en' ? ' ' : '');
}

/** `{@ID}` cites a work, and any other is a value. */
export function placeholdersOf(key: MessageKey): Set<string> {
  return new Set(Array.from(catalogue[key].join().matchAll(PLACEHOLDER), ([, , name]) => name));
}

function spell(value: MessageValue, language: Language, reader?: Reader, withAnd = false): string {
  if (typeof value === 'number') return formatNumber(value);
  if (!Array.isArray(value)) return translate(value, language, reader);
  const shown = value.slice(0, LONGEST_LIST).map((item) => spell(item, language, reader));
  if (value.length > LONGEST_LIST) return [...shown, '…'].join(LIST_SEPARATOR[language]);
  return withAnd ? WITH_AND.format(shown) : shown.join(LIST_SEPARATOR[language]);
}
