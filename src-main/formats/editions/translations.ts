import { regionsAmong } from '@shared/regions/gazetteer';
import { labelsOf } from '@shared/regions/match-regions';
import { textColumn } from '@shared/table/table';
import { MOST_LABELS_COMPARED } from './continuity';
import { present, type Matched } from './match-names';

/** A column that only names the labels' regions in another language is filled in for the editions that lack it. */
export function withTranslations(matched: Matched, labels: Matched): Matched {
  const isShortText = (each: Matched): boolean =>
    present(each).every(({ type, values }) => type === 'text' && values.length <= MOST_LABELS_COMPARED);
  if (!matched.includes(undefined) || labels.includes(undefined) || ![matched, labels].every(isShortText))
    return matched;
  const translations = new Map<unknown, string | null>();
  for (const [part, column] of matched.entries()) {
    if (column?.type !== 'text') continue;
    const originals = labels[part]!.values as string[];
    const [own, theirs] = [column, labels[part]].map((each) => regionsAmong(labelsOf(each)));
    const same = column.values.filter((text, row) => own.has(text!) && own.get(text!) === theirs.get(originals[row]));
    if (2 * same.length <= originals.length) return matched;
    for (const [row, label] of originals.entries())
      if (!translations.get(label)) translations.set(label, column.values[row]);
  }
  const [{ name }] = present(matched);
  const translated = (part: number): (string | null)[] =>
    (labels[part]!.values as string[]).map((label) => translations.get(label) ?? null);
  return matched.map((column, part) => column ?? textColumn(name, translated(part)));
}
