import { entriesOf, type Contents, type Entry, type Reference } from './journal';
import type { Item } from '@shared/project/items';
import { freeName } from '@shared/table/variable';
import { inputsOf, keyOf, productsOf, renamed } from './references';

/** An entry that still matters, under the names that its items have now. `place` is where the journal has it. */
export interface Line extends Entry {
  place: number;
}

function idsOf({ items }: Entry, references: Reference[]): number[] {
  return references.flatMap((reference) => items.find((item) => keyOf(item) === keyOf(reference))?.id ?? []);
}

export const inputIds = (entry: Entry): number[] => idsOf(entry, inputsOf(entry.step));
export const productIds = (entry: Entry): number[] => idsOf(entry, productsOf(entry.step));

/** The items that the step makes or changes. */
export function writtenIds(entry: Entry): number[] {
  const { step, changesData = step.do !== 'run' } = entry;
  const changed = changesData && 'data' in step ? idsOf(entry, [{ kind: 'dataset', name: step.data ?? '' }]) : [];
  return [...changed, ...productIds(entry)];
}

/** Works backwards, keeping each step that led to something which is still in the project. */
function liveLines(entries: Entry[], items: Map<number, Item>): Line[] {
  const wanted = new Set(items.keys());
  const lines: Line[] = [];
  for (const [place, entry] of [...entries.entries()].reverse()) {
    const ownsResult = entry.resultId !== undefined && wanted.delete(entry.resultId);
    if (!ownsResult && !writtenIds(entry).some((id) => wanted.has(id))) continue;
    for (const id of productIds(entry)) wanted.delete(id);
    for (const id of inputIds(entry)) wanted.add(id);
    lines.push({ ...entry, place, resultId: ownsResult ? entry.resultId : undefined });
  }
  return lines.reverse();
}

/** The steps that would make the project again. */
export function recipeOf(contents: Contents): Line[] {
  const items = new Map(contents.items().map((item) => [item.id, item]));
  const names = new Map([...items].map(([id, { name }]) => [id, name]));
  const taken = new Set(names.values());
  const nameOf = ({ id, name }: Entry['items'][number]): string => {
    if (!names.has(id)) taken.add(names.set(id, freeName(name, taken)).get(id)!);
    return names.get(id) as string;
  };
  return liveLines(entriesOf(contents), items).map((line) => {
    const current = new Map(line.items.map((item) => [keyOf(item), nameOf(item)]));
    const rename = (reference: Reference): string => current.get(keyOf(reference)) ?? reference.name;
    const step = renamed(line.step, rename);
    const title = line.resultId === undefined ? false : items.get(line.resultId)?.name;
    return {
      ...line,
      step: step.do === 'run' ? { ...step, result: typeof title === 'object' ? undefined : title } : step,
      items: line.items.map((item) => ({ ...item, name: rename(item) })),
      read: line.read?.map((reading) => ({ ...reading, dataset: rename({ kind: 'dataset', name: reading.dataset }) })),
    };
  });
}
