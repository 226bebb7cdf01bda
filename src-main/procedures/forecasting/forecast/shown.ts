import { UserError } from '@shared/errors';
import type { Item } from './item';

const IN_FULL = { usual: 4, most: 60 };
const SEPARATORS = /[,;，；、\n]/;

const partsOf = (text: string): string[] =>
  text
    .split(SEPARATORS)
    .map((part) => part.trim().toLowerCase())
    .filter(Boolean);

/** The series that the user named, in that order. A group's or a variable's name stands for all of its series. */
export function shownInFull(items: Item[], typed: string): Item[] {
  const wanted = partsOf(typed);
  if (wanted.length === 0) return items.slice(0, IN_FULL.usual);
  // A name may itself hold a comma, and is then typed as several parts.
  const names = items.map(({ name, variable }) => [name, variable, ...name.split(' / ')].map(partsOf));
  const shown = new Set<Item>();
  for (let at = 0; at < wanted.length;) {
    const lengths = names.map((own) =>
      Math.max(
        0,
        ...own.filter((parts) => parts.every((part, i) => part === wanted[at + i])).map(({ length }) => length),
      ),
    );
    const longest = lengths.reduce((a, b) => Math.max(a, b));
    if (longest === 0)
      throw new UserError('forecast.noSuchSeries', {
        name: wanted[at],
        names: items.slice(0, 8).map(({ name }) => name),
      });
    for (const [index, item] of items.entries()) if (lengths[index] === longest) shown.add(item);
    at += longest;
  }
  if (shown.size > IN_FULL.most)
    throw new UserError('forecast.tooManyShown', { count: shown.size, most: IN_FULL.most });
  return [...shown];
}
