import { countBelow } from '@shared/arrays/ascending';
import { message } from '@shared/locales/text';
import type { Edit, EditOf, View } from '@shared/project/edits';
import type { EditStep } from '@shared/recipes/edit-steps';
import { DatasetDraft } from '../dataset/draft';
import type { Project } from '../project';
import { clear, fill, paste, type } from './cell-edits';
import { stepsOfEdit } from './edit-steps';
import { followInReport } from './follow-in-report';
import { followRename } from './follow-rename';
import { recordEdit } from './record-edit';
import { replace } from './search';
import type { DraftSheet } from './sheet';
import { keepOnScreen, sheetOf } from './sheet-queries';
import * as structure from './structure-edits';
import { changeVariables, setStructure } from './variable-edits';

type Editors = { [Kind in Edit['kind']]: (sheet: DraftSheet, edit: EditOf<Kind>) => void | Promise<number> };

const cellEditors = { type, paste, clear, fill, replace };
const editors: Editors = { ...cellEditors, changeVariables, setStructure, ...structure };

/** The rows on screen, with `count` new ones at the `start` row of the data. */
function withNewRows(shown: Int32Array, start: number, count: number): Int32Array {
  if (count === 0) return shown;
  const above = countBelow(shown, start);
  const rows = new Int32Array(shown.length + count);
  rows.set(shown);
  for (let at = above; at < rows.length; at++)
    rows[at] = at < above + count ? start + at - above : shown[at - count] + count;
  return rows;
}

/** One undo step. Resolves to the number of cells changed, for edits that count them. */
export function applyEdit(project: Project, view: View, edit: Edit): Promise<number | undefined> {
  return project.act(message(`action.${edit.kind}`), async (action) => {
    let count: number | undefined;
    let steps: EditStep[] = [];
    const item = project.item(view.datasetId, 'dataset');
    const sheet = sheetOf(project, view);
    const { dataset: before, shown } = sheet;
    let { rowCount, variables } = before;
    const { revision } = await DatasetDraft.revise(action, item, async (dataset) => {
      count = (await editors[edit.kind]({ dataset, shown }, edit as never)) ?? undefined;
      ({ rowCount, variables } = dataset);
      if (!dataset.isChanged()) return;
      const data = item.name as string;
      steps = stepsOfEdit(data, edit, sheet, dataset, view.filters);
      steps.push(...dataset.review().map((finding) => ({ ...finding, data })));
    });
    recordEdit(action, item, steps);
    if (edit.kind === 'changeVariables' && edit.patch.name !== undefined && edit.columns.length > 0)
      followRename(action, item.id, before.variables[edit.columns[0]].name, edit.patch.name.trim());
    if (edit.kind === 'changeVariables') followInReport(action, item.id, before.variables, variables);
    // A row that left the filter as it was typed in would put the next value into the wrong row.
    if (edit.kind in cellEditors || edit.kind === 'insertRows') {
      const start = (edit.kind === 'insertRows' ? shown.at(edit.at) : undefined) ?? before.rowCount;
      keepOnScreen(project, revision, view, withNewRows(shown, start, rowCount - before.rowCount));
    }
    return count;
  });
}
