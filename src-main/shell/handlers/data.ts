import { readDataset } from '@main/project/contents';
import { applyEdit } from '@main/project/editing/apply-edit';
import { copyRange } from '@main/project/editing/clipboard';
import { findNext } from '@main/project/editing/search';
import {
  distinctValues,
  outlineOf,
  readRows,
  sheetOf,
  showSheet,
  summariseRange,
} from '@main/project/editing/sheet-queries';
import { describeStructure } from '@main/project/editing/structure-query';
import { staleNotes } from '@main/project/stale-notes';
import { recordImport } from '@main/recipes/record';
import type { dataRequests } from '@shared/ipc/data-requests';
import { message } from '@shared/locales/text';
import { tableOf } from '@shared/table/table';
import { exportTable } from '../exports';
import type { Handlers } from './handler';

export const dataHandlers: Handlers<typeof dataRequests> = {
  'dataset.create': async (_, { project, workspace }) => {
    const name = workspace.settings.say(message('data.newName'));
    return (
      await project.act(message('command.newDataset'), (action) =>
        recordImport(action, { do: 'newDataset', as: name }, tableOf([])),
      )
    ).id;
  },
  'dataset.outline': (view, { project }) => outlineOf(sheetOf(project, view)),
  'dataset.structure': ({ datasetId, choice }, { project }) =>
    project.inTurn(() => describeStructure(project, datasetId, choice)),
  'dataset.rows': ({ view, top, count }, { project }) => readRows(showSheet(project, view), top, top + count - 1),
  'dataset.edit': ({ view, edit }, { project }) => applyEdit(project, view, edit),
  'dataset.copy': ({ view, range, withNames }, { project }) =>
    project.inTurn(() => copyRange(sheetOf(project, view), range, withNames)),
  'dataset.summary': ({ view, range }, { project }) => summariseRange(sheetOf(project, view), range),
  'dataset.distinct': ({ view, column }, { project }) => distinctValues(sheetOf(project, view).dataset, column),
  'dataset.find': ({ view, search, from }, { project }) =>
    project.inTurn(() => findNext(sheetOf(project, view), search, from)),
  'dataset.export': ({ jobId, datasetId }, caller) =>
    exportTable(caller, jobId, {
      name: caller.workspace.settings.say(caller.project.item(datasetId).name),
      read: async () => (await readDataset(caller.project, datasetId)).table,
      stale: staleNotes(caller.project, datasetId),
    }),
};
