// What a referee would object to in a result's text, as far as a program can tell.
import { translate } from '@shared/locales/translate';
import { showTable } from '@shared/output/table-text';
import { LANGUAGES } from '@shared/locales/text';

const UNPRINTABLE = {
  'float noise': /\d\.\d{9,}/,
  'a percentage in the thousands': /(\d,\d{3}|(?<![\d.])\d{4})(\.\d+)?%/,
  'a gap or placeholder':
    /\b(NaN|undefined|null(?! (hypothesis|model|distribution)))\b|\[object|\{@?\w+\}|[(（;；,，] ?[)）]/,
  'a space within Chinese': /[\p{sc=Han}，。；、（] +[\p{sc=Han}，。；、）]/u,
};
const INFORMAL =
  /\b(you|your|try|guess(es|ing)?|leaderboard|unseen|soft steps?|please)\b|猜|未见过|没见过|排行榜|台阶|请|您|你/i;
const CASE_COUNT = /(?<![\d.–-])(\d[\d,]*) (?:[a-z]+ )?(?:cases?|observations?|rows?|pairs?)\b/g;

function messagesIn(value): object[] {
  if (typeof value !== 'object' || value === null) return [];
  return 'key' in value ? [value] : Object.values(value).flatMap(messagesIn);
}

function stringsIn(value): string[] {
  if (typeof value === 'string') return [value];
  return typeof value !== 'object' || value === null || 'key' in value ? [] : Object.values(value).flatMap(stringsIn);
}

/** Everything that a report prints of the block, but for an equation's own lines. */
function wordsOf(block, language): string[] {
  if (block.type === 'note') return [];
  if (block.type === 'table') {
    const { title, groups, columns, rows, notes } = showTable(block, language);
    return [title, ...[...groups, ...columns, ...rows.flat()].map(({ text }) => text), ...notes];
  }
  const { id: _id, lines: _lines, motion: _motion, ...shown } = block;
  const series = shown.series?.map(({ pictures: _pictures, ...rest }) => rest);
  return [...messagesIn(shown).map((text) => translate(text, language)), ...stringsIn({ ...shown, series })];
}

function unbackedFigures({ blocks, methods, reading, options }, rowCount: number): string[] {
  const tabled = blocks.flatMap((block) => (block.type === 'table' ? wordsOf(block, 'en') : []));
  const known = new Set(tabled.flatMap((text) => text.replaceAll('< ', '<').match(/<?\d[\d,]*(\.\d+)?/g) ?? []));
  for (const count of [rowCount, ...Object.values(options).flat(), ...blocks.map(({ rows }) => rows?.length)])
    known.add(String(count));
  const say = (sentences) => sentences.map((sentence) => translate(sentence, 'en')).join(' ');
  // In Methods, a p value is a threshold, and small counts are settings such as a leaf's size.
  return [
    ...Array.from(say(reading).matchAll(/\bp (?:= |(<) )(0\.\d+|1\.000)/g), ([all, below = '', p]) => [all, below + p]),
    ...Array.from(say(reading).matchAll(CASE_COUNT)),
    ...Array.from(say(methods).matchAll(CASE_COUNT)).filter(([, count]) => Number(count) > rowCount / 4),
  ]
    .filter(([, figure]) => !known.has(figure) && figure !== '<0.05')
    .map(([quoted]) => `“${quoted}” is in no table`);
}

/** `names` are those of variables that have labels. A result without tables has nothing to check its figures against. */
export function objectionsTo(result, rowCount: number, names?: RegExp): string[] {
  const { blocks, methods, reading } = result;
  const found = blocks.some(({ type }) => type === 'table') ? unbackedFigures(result, rowCount) : [];
  for (const language of LANGUAGES) {
    const titles = blocks.flatMap(({ title }) => (title ? translate(title, language) : []));
    for (const type of ['table', 'chart']) {
      const own = blocks.flatMap((block) => (block.type === type ? translate(block.title, language) : []));
      found.push(...own.filter((title, at) => own.indexOf(title) < at).map((title) => `two are called “${title}”`));
    }
    const sentences = [...methods, ...reading].map((sentence) => translate(sentence, language));
    const rules = Object.entries({
      ...UNPRINTABLE,
      'informal words': INFORMAL,
      ...(names && { 'a name for a label': names }),
    });
    for (const text of new Set([...titles, ...sentences, ...blocks.flatMap((block) => wordsOf(block, language))]))
      found.push(...rules.filter(([, rule]) => rule.test(text)).map(([fault]) => `${fault}: ${text}`));
  }
  return found;
}
