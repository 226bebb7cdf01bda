import { writeWhole } from '@main/formats/write-file';
import { addDataset, readDataset, recordRun } from '@main/project/contents';
import { Dataset } from '@main/project/dataset/dataset';
import type { Project } from '@main/project/project';
import { UserError } from '@shared/errors';
import { examples } from '@shared/examples';
import type { analysisRequests } from '@shared/ipc/analysis-requests';
import { message } from '@shared/locales/text';
import type { Declaration, RawOptions } from '@shared/procedures/declaration';
import { declarationOf } from '@shared/procedures/registry';
import { columnsRead, resolveOptions } from '@shared/procedures/resolve-options';
import { storedResultSchema } from '@shared/project/items';
import type { Table } from '@shared/table/table';
import { resourcePath } from '../browser-window';
import type { Handlers } from './handler';

async function readOtherTables(
  project: Project,
  declaration: Declaration,
  options: RawOptions,
): Promise<Record<string, Table>> {
  const tables: Record<string, Table> = {};
  for (const [option, { kind }] of Object.entries(declaration.options)) {
    if (kind !== 'dataset' || !options[option]) continue;
    const item = project.items().find((other) => other.kind === 'dataset' && other.name === options[option]);
    if (!item) throw new UserError('project.itemGone');
    tables[option] = (await readDataset(project, item.id)).table;
  }
  return tables;
}

export const analysisHandlers: Handlers<typeof analysisRequests> = {
  'example.open': ({ jobId, id }, { project, window, workspace }) =>
    window.withJob(jobId, async (control) => {
      const example = examples.find((candidate) => candidate.id === id);
      if (!example) throw new UserError('project.itemGone');
      const path = resourcePath('examples', example.file);
      const { name, table } = await workspace.runner.run('readTable', { path, options: {} }, control);
      const columns = table.columns.map((column) => {
        const { label, ...details } = example.variables?.[column.name] ?? {};
        return { ...column, ...details, label: label ? workspace.settings.say(message(label)) : column.label };
      });
      const dataset = await project.act(message('action.import', { name }), (action) =>
        addDataset(action, name, { ...table, columns }),
      );
      return { datasetId: dataset.id, procedure: example.procedure, options: example.options };
    }),

  'procedure.run': ({ jobId, procedure, datasetId, options: given, keep }, { project, window, workspace }) =>
    window.withJob(jobId, async (control) => {
      const declaration = declarationOf(procedure);
      const outline = Dataset.of(project, project.item(datasetId, 'dataset'));
      const options = resolveOptions(declaration, given, outline);
      const { item: source, table } = await readDataset(project, datasetId, columnsRead(declaration, options, outline));
      const tables = await readOtherTables(project, declaration, options);
      const run = await workspace.runner.run('procedure', { procedure, table, options, tables }, control);
      return project.act(message(declaration.title), (action) => recordRun(action, run, source, keep));
    }),

  'job.stop': ({ jobId }, { window }) => window.jobs.get(jobId)?.stop(),
  'job.cancel': ({ jobId }, { window }) => window.jobs.get(jobId)?.cancel(),

  'result.read': ({ id }, { project }) =>
    project.blobs.readJson(project.item(id, 'result').revision, storedResultSchema),

  'chart.save': async ({ name, format, bytes }, { window }) => {
    const path = await window.dialogs.chooseTarget(name, [{ label: `fileType.${format}`, extensions: [format] }]);
    if (path) await writeWhole(path, bytes);
    return path;
  },
};
