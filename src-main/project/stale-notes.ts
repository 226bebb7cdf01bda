import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { Contents } from './journal';
import { marksOf } from './marks';

/** The sentence that an export of the item must carry, if it is out of date. */
export function staleNotes(contents: Contents, id: number): Message[] {
  const { stale, staleColumns } = marksOf(contents);
  if (!stale.includes(id)) return [];
  const names = staleColumns[id] ?? [];
  return [names.length > 0 ? message('recipe.stale.columns', { names }) : message('recipe.stale.banner')];
}

/** What is out of date was made from earlier data, and may still show rows that have since been deleted. */
export function cleanCopyCaveats(contents: Contents): Message[] {
  const { stale } = marksOf(contents);
  const names = contents.items().flatMap(({ id, name }) => (stale.includes(id) ? name : []));
  return sentenceIf(names.length > 0, 'cleanCopy.stale', { names });
}
