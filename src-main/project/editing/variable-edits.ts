import { UserError } from '@shared/errors';
import { renameInFormula } from '@shared/formula/live';
import type { EditOf, VariablePatch } from '@shared/project/edits';
import { findStructure, withStructure } from '@shared/structure/find-structure';
import { structureColumns, type StructureChoice } from '@shared/structure/structure';
import { ownLabel } from '@shared/table/captions';
import { convertColumn } from '@shared/table/convert-column';
import type { Column } from '@shared/table/table';
import { variableSchema } from '@shared/table/variable';
import type { DatasetDraft } from '../dataset/draft';
import { checkEditable } from './cell-edits';
import type { DraftSheet } from './sheet';

function rename(dataset: DatasetDraft, column: number, name: string): void {
  const previous = dataset.variable(column);
  if (name === previous.name) return;
  if (name === '') throw new UserError('edit.emptyName');
  if (dataset.indexOf(name) >= 0) throw new UserError('edit.nameTaken', { name });
  // Results show a label in place of the name, and the user's name says more than Almanac's label.
  dataset.setVariable(column, { ...previous, name, label: ownLabel(previous) });
  for (const [index, variable] of dataset.variables.entries()) {
    const formula = variable.formula && renameInFormula(variable.formula, previous.name, name);
    const sources = variable.sources?.map((source) => (source === previous.name ? name : source));
    if (formula !== variable.formula || variable.sources?.includes(previous.name))
      dataset.setVariable(index, { ...variable, formula, sources });
  }
}

function changeVariable(dataset: DatasetDraft, column: number, { name, type, ...details }: VariablePatch): void {
  if (name !== undefined) rename(dataset, column, name.trim());
  if (type !== undefined && type !== dataset.variable(column).type) {
    checkEditable(dataset.variable(column));
    dataset.putColumn(convertColumn(dataset.column(column), type), column);
  }
  const variable = variableSchema.parse({ ...dataset.variable(column), ...details });
  if (variable.type === 'text' && variable.level === 'scale')
    throw new UserError('edit.textIsNotScale', { name: variable.name });
  dataset.setVariable(column, variable);
}

export function changeVariables({ dataset }: DraftSheet, { columns, patch }: EditOf<'changeVariables'>): void {
  for (const column of columns) changeVariable(dataset, column, patch);
}

/** A column that loses its part, and is no identifier besides, is an input again. */
export function setStructure({ dataset }: DraftSheet, { unit, time, weight }: StructureChoice): void {
  const earlier = structureColumns(dataset.structure);
  const whole = dataset.wholeTable();
  const isSetApart = ({ name, role }: Column): boolean => earlier.includes(name) && role !== 'target';
  const freed = {
    ...whole,
    columns: whole.columns.map((own): Column => (isSetApart(own) ? { ...own, role: 'input' } : own)),
  };
  const { structure, columns } = withStructure(freed, findStructure(freed, { unit, time, weight }));
  dataset.setStructure(structure!);
  columns.forEach(({ role }, index) => {
    if (isSetApart(whole.columns[index])) dataset.setVariable(index, { ...dataset.variable(index), role });
  });
}
