import { LANGUAGES, type Text } from '../locales/text';
import { translate } from '../locales/translate';

/** So that a search finds it in either language. */
export function wordingsOf(text: Text): string[] {
  return LANGUAGES.map((language) => translate(text, language));
}

/** Case, width, spaces and punctuation do not count. */
const folded = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** The same few thousand texts are searched at every key. */
const foldings = new Map<string, string>();
const foldedOnce = (text: string): string => foldings.get(text) ?? foldings.set(text, folded(text)).get(text)!;

/** A shorter name would be found inside too many queries. */
const isTelling = (name: string): boolean => name.length >= (/^[a-z\d]*$/.test(name) ? 4 : 2);

type Field<Entry> = (entry: Entry) => string[];

/**
 * The entries that the query names exactly; then those with each of its words in one of their `names`, an earlier field
 * first; then those whose name it holds, as 灰色预测模型 does 灰色预测; and last those with its words in their `text`.
 */
export function searchIn<Entry>(entries: Entry[], query: string, names: Field<Entry>[], text?: Field<Entry>): Entry[] {
  const whole = folded(query);
  if (whole === '') return entries;
  const words = query.split(/\s+/).map(folded);
  const hasWords = (texts: string[]): boolean => words.every((word) => texts.some((own) => own.includes(word)));
  const indexed = entries.map((entry) => {
    const fields = names.map((field) => field(entry).map(foldedOnce));
    const held = fields.flat().filter((name) => isTelling(name) && whole.includes(name));
    return { entry, fields, held: Math.max(0, ...held.map(({ length }) => length)) };
  });
  const byField = (test: (texts: string[]) => boolean): typeof indexed =>
    names.flatMap((_, place) => indexed.filter(({ fields }) => test(fields[place])));
  const found = [
    ...byField((texts) => texts.includes(whole)),
    ...byField(hasWords),
    ...indexed.filter(({ held }) => held > 0).sort((a, b) => b.held - a.held),
    ...indexed.filter(({ entry }) => text && hasWords(text(entry).map(foldedOnce))),
  ];
  return [...new Set(found.map(({ entry }) => entry))];
}
