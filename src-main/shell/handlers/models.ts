import { parse } from 'node:path';
import { addColumns, currentIfUnchanged, readDataset } from '@main/project/contents';
import { DamageError } from '@main/project/damage';
import { Dataset } from '@main/project/dataset/dataset';
import { record, referenceTo } from '@main/project/journal';
import type { Project } from '@main/project/project';
import { modelReading } from '@main/project/readings';
import { staleNotes } from '@main/project/stale-notes';
import { recordOpenedModel } from '@main/recipes/record';
import { UserError } from '@shared/errors';
import type { modelRequests } from '@shared/ipc/model-requests';
import { message } from '@shared/locales/text';
import { MODEL_EXPORTS } from '@shared/models/exports';
import type { StoredModel } from '@shared/project/items';
import type { Table } from '@shared/table/table';
import { mayExportStale, writingTo } from '../exports';
import type { Caller, Handlers } from './handler';

/** Reading a large model takes a worker a moment, so the last one is remembered for the sliders. */
const lastDescribed = new WeakMap<Project, { key: string; about: Omit<StoredModel, 'content'> }>();

async function storedModel(
  { project, workspace }: Caller,
  id: number,
): Promise<Omit<StoredModel, 'content'> & { stored: Uint8Array }> {
  const { revision } = project.item(id, 'model');
  const stored = project.blobs.bytes(revision);
  const key = `${project.timesOverwritten} ${revision}`;
  const last = lastDescribed.get(project);
  const about = last?.key === key ? last.about : await workspace.runner.run('describeModel', stored);
  if (!about) throw new DamageError(`Blob ${revision} is no model`);
  lastDescribed.set(project, { key, about });
  return { ...about, stored };
}

/** Larger datasets would make every move of a slider slow. */
const MOST_CELLS_TO_COMPARE = 500_000;

/** The dataset that a model was fitted on, if it is still there and small enough to search for similar cases. */
async function sourceTable(project: Project, datasetId: number | undefined): Promise<Table | undefined> {
  const item = project.items().find(({ id, kind }) => id === datasetId && kind === 'dataset');
  const dataset = item && Dataset.of(project, item);
  if (!dataset || dataset.rowCount * dataset.columnCount > MOST_CELLS_TO_COMPARE) return undefined;
  return (await readDataset(project, item.id)).table;
}

export const modelHandlers: Handlers<typeof modelRequests> = {
  'model.read': async ({ id }, caller) => {
    const { summary, datasetId } = await storedModel(caller, id);
    return { summary, datasetId };
  },

  'model.apply': ({ jobId, id, datasetId, matches: chosen }, { project, window, workspace }) =>
    window.withJob(jobId, async (control) => {
      const model = project.item(id, 'model');
      const { stored, summary } = await storedModel({ project, window, workspace }, id);
      const { item, table } = await readDataset(project, datasetId);
      const matches = chosen?.length ? chosen : undefined;
      const { language } = workspace.settings;
      const { columns, warnings } = await workspace.runner.run(
        'applyStoredModel',
        { stored, table, matches, language },
        control,
      );
      return project.act(message('apply.title'), async (action) => {
        const dataset = currentIfUnchanged(action, item);
        if (!dataset) throw new UserError('run.dataChanged');
        const step = { do: 'applyModel', model: model.name as string, data: dataset.name as string, matches } as const;
        const savedColumns = await addColumns(action, dataset, columns);
        const read = [modelReading(action.blobs, summary, dataset, savedColumns, matches)];
        record(action, [{ step, items: [model, dataset].map(referenceTo), savedColumns, read }]);
        return { columns: savedColumns, warnings };
      });
    }),

  'model.try': async ({ id, inputs }, caller) => {
    const { stored, summary, datasetId } = await storedModel(caller, id);
    return caller.workspace.runner.run('tryCase', {
      stored,
      inputs,
      table: summary.takes ? undefined : await sourceTable(caller.project, datasetId),
    });
  },

  'model.export': async ({ jobId, id, extension }, caller) => {
    const { project, window, workspace } = caller;
    const { settings, runner } = workspace;
    const types = MODEL_EXPORTS.filter((type) => type.extension === extension).map(({ label }) => ({
      label,
      extensions: [extension],
    }));
    const title = settings.say(project.item(id).name);
    // Code is called or imported by its file's name.
    const isCode = extension === 'm' || extension === 'py';
    const name = isCode
      ? `predict_${title.replace(/\W+/g, '_')}`
          .replace(/_+$/, '')
          .slice(0, 60)
          .replace(/^predict$/, 'almanac_model')
      : title;
    const { stored } = await storedModel(caller, id);
    await runner.run('checkModelExport', { stored, extension });
    const notes = staleNotes(project, id);
    const path =
      types.length > 0 && (await mayExportStale(caller, notes)) && (await workspace.chooseOutput(window, name, types));
    if (!path) return undefined;
    return writingTo(caller, jobId, path, (control) =>
      runner.run('exportModel', { stored, path, language: settings.language, notes }, control),
    );
  },

  'model.import': async ({ jobId }, { project, window, workspace }) => {
    const [path] = await window.dialogs.chooseFiles([
      { label: 'fileType.model', extensions: ['json'] },
      { label: 'fileType.all', extensions: ['*'] },
    ]);
    if (!path) return undefined;
    const model = await window.withJob(jobId, (control) => workspace.runner.run('importModel', path, control));
    const { name } = parse(path);
    return project.act(
      message('action.import', { name }),
      (action) => recordOpenedModel(action, { do: 'openModel', file: path, model: name }, model).id,
    );
  },
};
