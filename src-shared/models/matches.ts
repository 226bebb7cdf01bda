// Which of a table's columns stand for a model's inputs.
import type { NameMatch } from '../import/options';

/** The column in which a folder of text files arrives. */
export const FOLDER_TEXT = 'text';

/** Text as people retype it: whatever its letter case, width, padding or leading zeros. */
function looseForm(text: string): string {
  const plain = text.normalize('NFKC').trim().toLowerCase();
  return /^[-+]?\d{1,15}(\.\d+)?$/.test(plain) ? String(Number(plain)) : plain;
}

/** Finds a spelling's position exactly, or else loosely if only one fits. */
export function finder(...spellings: string[][]): (text: string) => number | undefined {
  const entries = spellings.flatMap((list) => list.map((text, position) => [text, position] as const));
  const exact = new Map(entries.toReversed());
  const loose = Map.groupBy(entries, ([text]) => looseForm(text));
  return (text) => {
    const near = loose.get(looseForm(text)) ?? [];
    return exact.get(text) ?? (near.every(([, position]) => position === near[0][1]) ? near[0]?.[1] : undefined);
  };
}

/** For each input, the position of the column that has its name, if there is one. */
export function matchByName(inputs: { name: string; kind: string }[], columns: string[]): (number | undefined)[] {
  const wanted = new Set(inputs.map(({ name }) => name));
  const find = finder(columns);
  return inputs.map(({ name, kind }) => {
    const place = find(name) ?? (kind === 'text' && inputs.length === 1 ? find(FOLDER_TEXT) : undefined);
    // Names may differ only in case, and one input's column must not stand in for another's.
    return place !== undefined && (columns[place] === name || !wanted.has(columns[place])) ? place : undefined;
  });
}

/** The column that the user chose for an input, or else the input's own name. */
export const matchedName = (input: string, matches: NameMatch[] = []): string =>
  matches.findLast(({ was }) => was === input)?.now ?? input;
