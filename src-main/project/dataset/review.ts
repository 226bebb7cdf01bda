import type { EditStepOf } from '@shared/recipes/edit-steps';
import { withStructure } from '@shared/structure/find-structure';
import { reviewedStructure } from '@shared/structure/keep-structure';
import { choiceOf, type Structure } from '@shared/structure/structure';
import type { Variable } from '@shared/table/variable';
import type { Dataset } from './dataset';

/** A larger dataset is too slow to look over after every edit, and was not typed in. */
const MOST_REVIEWED_CELLS = 50_000;

export type Finding = Omit<EditStepOf<'setStructure'>, 'data'> | Omit<EditStepOf<'changeVariables'>, 'data'>;

interface Revisable extends Dataset {
  setStructure(structure: Structure): void;
  setVariable(column: number, variable: Variable): void;
}

/**
 * A table that is typed, pasted or computed gets its structure, and its new columns their roles, as an imported one
 * does. Returns what it changed as steps, since a recipe's merged edits pass through other states than the window's.
 */
export function review(draft: Revisable, before: Dataset): Finding[] {
  if (before.rowCount > 0 && draft.rowCount * draft.columnCount > MOST_REVIEWED_CELLS) return [];
  const structure = reviewedStructure(draft.wholeTable());
  const isRestructured = JSON.stringify(choiceOf(structure)) !== JSON.stringify(choiceOf(draft.structure));
  const findings: Finding[] = isRestructured ? [{ do: 'setStructure' }] : [];
  if (isRestructured) draft.setStructure(structure);
  const known = new Set(before.variables.flatMap(({ name }, index) => (before.isBlank(index) ? [] : name)));
  const isNew = (name: string): boolean => !known.has(name);
  if (!draft.variables.some(({ name }) => isNew(name))) return findings;
  withStructure(draft.wholeTable(), draft.structure).columns.forEach(({ name, role, sources, isCopy }, index) => {
    const variable = draft.variable(index);
    if (!isNew(name) || (role === variable.role && sources === variable.sources)) return;
    const set = { role, ...(sources && { sources }), ...(isCopy && { isCopy }) };
    draft.setVariable(index, { ...variable, ...set });
    findings.push({ do: 'changeVariables', columns: [name], set });
  });
  return findings;
}
