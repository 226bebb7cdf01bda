import { addDataset } from '@main/project/contents';
import type { importRequests } from '@shared/ipc/import-requests';
import { message } from '@shared/locales/text';
import type { FileType } from '../dialogs';
import type { Handlers } from './handler';

const DATA_FILES: FileType[] = [
  { label: 'fileType.data', extensions: ['xlsx', 'xls', 'ods', 'csv', 'tsv', 'txt', 'dat', 'gz', 'sav', 'mat'] },
  { label: 'fileType.all', extensions: ['*'] },
];

export const importHandlers: Handlers<typeof importRequests> = {
  'import.choose': (_, { window }) => window.dialogs.chooseFiles(DATA_FILES, true),
  'import.preview': ({ jobId, path, options }, { window, workspace }) =>
    window.withJob(jobId, (control) => workspace.runner.run('previewTable', { path, options }, control)),
  'import.commit': ({ jobId, path, options, name }, { project, window, workspace }) =>
    window.withJob(jobId, async (control) => {
      const imported = await workspace.runner.run('readTable', { path, options }, control);
      const dataset = name.trim() || imported.name;
      const label = message('action.import', { name: dataset });
      return (await project.act(label, (action) => addDataset(action, dataset, imported.table))).id;
    }),
};
