import { entriesOf, labelOf, type Contents, type Entry, type Reference } from './journal';
import type { Item } from '@shared/project/items';
import type { Step } from '@shared/recipes/steps';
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

const resultsReadBy = (entry: Entry): number[] =>
  idsOf(
    entry,
    inputsOf(entry.step).filter(({ kind }) => kind === 'result'),
  );

/** A result that another line reads is one of its step's products. */
function labelled(line: Line, id: number): Line {
  const name = labelOf({ kind: 'result', id });
  return { ...line, step: { ...line.step, id: name } as Step, items: [...line.items, { kind: 'result', name, id }] };
}

/** Works backwards, keeping each step that led to something which is still in the project. */
function liveLines(entries: Entry[], items: Map<number, Item>): Line[] {
  const wanted = new Set(items.keys());
  // A result may have been deleted or made again since a later line read it.
  const [awaited, read] = [new Set<number | undefined>(), new Set<number | undefined>()];
  const lines: Line[] = [];
  for (const [place, entry] of [...entries.entries()].reverse()) {
    const ownsResult = entry.resultId !== undefined && wanted.delete(entry.resultId);
    const isRead = awaited.delete(entry.resultId);
    if (!ownsResult && !isRead && !writtenIds(entry).some((id) => wanted.has(id))) continue;
    for (const id of productIds(entry)) wanted.delete(id);
    for (const id of resultsReadBy(entry)) for (const results of [awaited, read]) results.add(id);
    for (const id of inputIds(entry)) if (!read.has(id)) wanted.add(id);
    lines.push({ ...entry, place, resultId: ownsResult ? entry.resultId : undefined });
  }
  return lines.reverse().map((line) => {
    const { resultId } = entries[line.place];
    return read.has(resultId) ? labelled(line, resultId!) : line;
  });
}

/** The steps that would make the project again. */
export function recipeOf(contents: Contents): Line[] {
  const items = new Map(contents.items().map((item) => [item.id, item]));
  const names = new Map([...items].map(([id, { name }]) => [id, name]));
  const taken = new Set(names.values());
  const nameOf = ({ kind, id, name }: Entry['items'][number]): string => {
    if (kind === 'result') return labelOf({ kind, id });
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
