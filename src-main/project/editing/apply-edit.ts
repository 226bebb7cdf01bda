import { message } from '@shared/locales/text';
import type { Edit, EditOf, View } from '@shared/project/edits';
import { DatasetDraft } from '../dataset/draft';
import type { Project } from '../project';
import { clear, fill, paste, type, type DraftSheet } from './cell-edits';
import { shownRows } from './filters';
import { replace } from './search';
import * as structure from './structure-edits';
import { changeVariables } from './variable-edits';

type Editors = { [Kind in Edit['kind']]: (sheet: DraftSheet, edit: EditOf<Kind>) => void | Promise<number> };

const editors: Editors = { type, paste, clear, fill, replace, changeVariables, ...structure };

/** One undo step. Resolves to the number of cells changed, for edits that count them. */
export function applyEdit(project: Project, view: View, edit: Edit): Promise<number | undefined> {
  return project.act(message(`action.${edit.kind}`), async (action) => {
    let count: number | undefined;
    await DatasetDraft.revise(action, project.item(view.datasetId, 'dataset'), async (dataset) => {
      const sheet = { dataset, shown: shownRows(dataset, view.filters) };
      count = (await editors[edit.kind](sheet, edit as never)) ?? undefined;
    });
    return count;
  });
}
