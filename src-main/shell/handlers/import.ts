import { lastingChoices } from '@main/formats/remembered-choices';
import { importStep } from '@main/recipes/import-step';
import { recordImport } from '@main/recipes/record';
import type { importRequests } from '@shared/ipc/import-requests';
import { message } from '@shared/locales/text';
import type { FileType } from '../dialogs';
import { rememberedImports, rememberImport } from '../import-memory';
import { BOUNDARY_FILES } from './boundaries';
import type { Handlers } from './handler';

const DATA_FILES: FileType[] = [
  {
    label: 'fileType.data',
    extensions: [
      'xlsx',
      'xls',
      'xlsm',
      'xlsb',
      'ods',
      'csv',
      'tsv',
      'txt',
      'dat',
      'gz',
      'htm',
      'html',
      'sav',
      'zsav',
      'dta',
      'mat',
    ],
  },
  { label: 'fileType.pictures', extensions: ['png', 'jpg', 'jpeg', 'bmp', 'tif', 'tiff', 'idx3-ubyte'] },
  BOUNDARY_FILES,
  { label: 'fileType.all', extensions: ['*'] },
];

export const importHandlers: Handlers<typeof importRequests> = {
  'import.choose': (_, { window }) => window.dialogs.chooseFiles(DATA_FILES, true),
  'import.chooseFolder': (_, { window }) => window.dialogs.chooseFolder(),
  'import.preview': ({ jobId, ...asked }, { window, workspace }) =>
    window.withJob(jobId, async (control) => {
      const remembered = asked.options ? [] : await rememberedImports();
      return workspace.runner.run('previewTable', { ...asked, remembered }, control);
    }),
  'import.tables': ({ jobId, sources: [source], options }, { window, workspace }) =>
    window.withJob(jobId, (control) => workspace.runner.run('listTables', { source, options, preview: true }, control)),
  'import.commit': ({ jobId, sources, options, name, layout, sheetRowCount }, { project, window, workspace }) =>
    window.withJob(jobId, async (control) => {
      const imported = await workspace.runner.run('readTable', { path: sources, options }, control);
      const dataset = name.trim() || imported.name;
      control.onProgress({ stage: { label: message('importing.saving') }, epochs: [] });
      const { id } = await project.act(message('action.import', { name: dataset }), async (action) => {
        const added = await recordImport(
          action,
          { ...importStep(sources, options, imported), as: dataset },
          imported.table,
        );
        // Cancelling while a large table is being stored rolls it back.
        control.signal.throwIfAborted();
        return added;
      });
      const lasting = lastingChoices(options, sheetRowCount);
      if (layout)
        await rememberImport(
          layout,
          lasting && { ...lasting, layout, from: dataset, leftOut: imported.leftOut?.labels },
        );
      return { id, warnings: imported.warnings };
    }),
};
