import { message, type Message } from '@shared/locales/text';
import type { TableChange } from '@shared/table/change';
import type { Column } from '@shared/table/table';
import { freeName } from '@shared/table/variable';
import type { DatasetDraft } from './dataset/draft';

/** A column that a repeated step no longer makes: a filled copy when no gap is left, or a class that has gone. */
function retire(draft: DatasetDraft, index: number): void {
  const variable = draft.variable(index);
  const source = variable.isCopy ? draft.indexOf(variable.sources?.[0] ?? '') : -1;
  if (source < 0 || draft.variable(source).type !== variable.type) draft.emptyColumn(index);
  else draft.putColumn({ ...variable, values: draft.column(source).values } as Column, index);
}

const CLASS_COLUMN = /^probability_/;

/**
 * For each column, which of the `replaced` it follows on from: the one of its name, perhaps numbered, or after a renaming
 * the one in its place. A class's probability always goes by name, since the classes may have changed.
 */
function predecessors(columns: Column[], replaced: string[]): (string | undefined)[] {
  const names = new Set(columns.map(({ name }) => name));
  const byName = new Map(replaced.map((own) => [names.has(own) ? own : own.replace(/_\d+$/, ''), own]));
  const named = columns.map(({ name }) => byName.get(name));
  if (replaced.length !== columns.length) return named;
  const claimed = new Set(named);
  return replaced.map((own, place) => named[place] ?? (claimed.has(own) || CLASS_COLUMN.test(own) ? undefined : own));
}

/**
 * Adds columns under names that are free, or in place of the `replaced`. '' there stands for a column that the user has deleted. Returns the names, and after them those of the replaced that are no longer made.
 */
function putColumns(draft: DatasetDraft, columns: Column[], replaced: string[]): string[] {
  const isTaken = { has: (name: string): boolean => draft.indexOf(name) >= 0 };
  const previousNames = predecessors(columns, replaced);
  const names = columns.map((column, index) => {
    const kept = previousNames[index];
    const name = kept ?? freeName(column.name, isTaken);
    const previous = kept && isTaken.has(kept) ? draft.variable(draft.indexOf(kept)) : column;
    const { role, decimals, givenLabel = '' } = previous;
    const { label } = previous.label === givenLabel ? column : previous;
    if (name) draft.putColumn({ ...column, name, label, role, decimals });
    return name;
  });
  const retired = replaced.filter((name) => isTaken.has(name) && !names.includes(name));
  for (const name of retired) retire(draft, draft.indexOf(name));
  return [...names, ...retired];
}

/** Predictions and scores must not become inputs of the next model unasked. */
export function putNewColumns(draft: DatasetDraft, columns: Column[], replaced: string[] = []): string[] {
  return putColumns(
    draft,
    columns.map((column) => ({ ...column, role: 'none' })),
    replaced,
  );
}

/** Returns the names of the columns that the change adds, or that it makes again in place of the `replaced`. */
export function applyTransform(draft: DatasetDraft, change: TableChange, replaced: string[] = []): string[] {
  const isAdded = ({ name }: Column): boolean => draft.indexOf(name) < 0 || replaced.includes(name);
  const { columns = [] } = change;
  const inPlace = columns.filter((column) => !isAdded(column));
  const added = putColumns(draft, columns.filter(isAdded), replaced);
  draft.apply({ ...change, columns: inPlace });
  return added;
}

/** A result's tables call a column by the name that it was given, which may have been taken. */
export function savedAsSentence(columns: Column[], names: string[]): Message[] {
  const renamed = columns.flatMap(({ name }, index) =>
    names[index] && names[index] !== name ? message('run.savedAsOne', { name, saved: names[index] }) : [],
  );
  return renamed.length > 0 ? [message('run.savedAs', { renamed })] : [];
}
