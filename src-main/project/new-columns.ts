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

/**
 * Adds columns under names that are free, or in place of the `replaced`: one for one if they are as many, and otherwise
 * by name. '' there stands for a column that the user has deleted. Returns the names.
 */
function putColumns(draft: DatasetDraft, columns: Column[], replaced: string[]): string[] {
  const isTaken = { has: (name: string): boolean => draft.indexOf(name) >= 0 };
  const names = columns.map((column, index) => {
    const kept = replaced.length === columns.length ? replaced[index] : replaced.find((own) => own === column.name);
    const name = kept ?? freeName(column.name, isTaken);
    const previous = kept && isTaken.has(kept) ? draft.variable(draft.indexOf(kept)) : column;
    const { label, role, decimals } = previous;
    if (name) draft.putColumn({ ...column, name, label, role, decimals });
    return name;
  });
  for (const name of replaced) if (isTaken.has(name) && !names.includes(name)) retire(draft, draft.indexOf(name));
  return names;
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
