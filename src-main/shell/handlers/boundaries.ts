import { Dataset } from '@main/project/dataset/dataset';
import { importStep } from '@main/recipes/import-step';
import { recordImport } from '@main/recipes/record';
import { UserError } from '@shared/errors';
import type { boundaryRequests } from '@shared/ipc/boundary-requests';
import { message } from '@shared/locales/text';
import { isShapeColumn } from '@shared/regions/shapes';
import type { FileType } from '../dialogs';
import type { Handlers } from './handler';

export const BOUNDARY_FILES: FileType = { label: 'fileType.boundaries', extensions: ['geojson', 'json', 'zip', 'shp'] };

export const boundaryHandlers: Handlers<typeof boundaryRequests> = {
  'boundaries.list': (_, { project }) =>
    project.items().flatMap((item) => {
      const variables = item.kind === 'dataset' ? Dataset.of(project, item).variables : [];
      const column = variables.findIndex(isShapeColumn);
      return column < 0 ? [] : [{ id: item.id, name: item.name as string, column, approval: variables[column].label }];
    }),

  'boundaries.load': async ({ jobId }, { project, window, workspace }) => {
    const [path] = await window.dialogs.chooseFiles([BOUNDARY_FILES]);
    if (!path) return undefined;
    return window.withJob(jobId, async (control) => {
      const imported = await workspace.runner.run('readTable', { path, options: {} }, control);
      const { name, table, sheets, warnings } = imported;
      if (!table.columns.some(isShapeColumn)) throw new UserError('map.notBoundaries');
      if (sheets.length > 1)
        warnings.push(message('boundaries.firstLayer', { name: sheets[0], others: sheets.slice(1) }));
      const item = await project.act(message('action.import', { name }), (action) =>
        recordImport(action, importStep([path], {}, imported), table),
      );
      return { name: item.name as string, warnings };
    });
  },
};
