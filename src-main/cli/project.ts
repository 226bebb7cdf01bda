import { isDeepStrictEqual } from 'node:util';
import type { ProcedureRun } from '@main/procedures/run-procedure';
import type { Action } from '@main/project/action';
import { findDataset } from '@main/project/contents';
import { createDatabaseFile, explainStorageError } from '@main/project/database';
import { withDatasetsNamed } from '@main/project/dataset-names';
import { Project } from '@main/project/project';
import { readingsOf } from '@main/project/readings';
import { resultsNamed } from '@main/project/result-sources';
import { recordImport, recordOpenedModel, recordRun } from '@main/recipes/record';
import type { ChartStyle } from '@shared/charts/style';
import { message, type Language, type Text } from '@shared/locales/text';
import type { RawOptions } from '@shared/procedures/declaration';
import { declarationOf } from '@shared/procedures/registry';
import { DEFAULT_KEEP, storedModelSchema, type Item } from '@shared/project/items';
import type { DataFile } from './data-file';
import type { ModelFile } from './model-file';

/** No window is held up here, and giving up would throw a finished run away. */
const LOCK_WAIT_MS = 20_000;

/** A run with the files that it read: its data, and the second tables by the options that name them. */
export interface RunOnFiles {
  run: ProcedureRun;
  given: RawOptions;
  source: DataFile | undefined;
  others: Record<string, DataFile>;
  model?: ModelFile;
}

/** Creates the project if need be. */
export async function withProject<T>(path: string, work: (project: Project) => Promise<T>): Promise<T> {
  try {
    createDatabaseFile(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
  return usingProject(path, work);
}

export async function usingProject<T>(path: string, work: (project: Project) => Promise<T>): Promise<T> {
  const project = Project.open(path, LOCK_WAIT_MS);
  try {
    return await work(project);
  } catch (error) {
    throw explainStorageError(error, path);
  } finally {
    await project.close();
  }
}

async function datasetFor(action: Action, { step, table }: DataFile): Promise<Item> {
  return (await findDataset(action, table)) ?? recordImport(action, step, table);
}

/** A model that the project already holds is not added again. */
function modelFor(action: Action, { model, step }: ModelFile): Item {
  const isSame = ({ kind, revision }: Item): boolean =>
    kind === 'model' && isDeepStrictEqual(action.blobs.readJson(revision, storedModelSchema).content, model.content);
  return action.items().find(isSame) ?? recordOpenedModel(action, step, model);
}

/** Adds a run as one undo step. Runs on the same data share one dataset. */
export async function addToProject(
  path: string,
  { run, given, ...files }: RunOnFiles,
  language: Language,
): Promise<void> {
  const declaration = declarationOf(run.result.procedure);
  await withProject(path, (project) =>
    project.act(message(declaration.title), async (action) => {
      const source = files.source && (await datasetFor(action, files.source));
      const options = { ...run.result.options };
      const others: Item[] = [];
      for (const [option, file] of Object.entries(files.others)) {
        others.push(await datasetFor(action, file));
        options[option] = others.at(-1)!.name;
      }
      const read = readingsOf(action.blobs, declaration, options, source, others);
      if (files.model) {
        others.push(modelFor(action, files.model));
        options[files.model.option] = others.at(-1)!.name;
      }
      const named = { ...run, result: withDatasetsNamed({ ...run.result, options }) };
      others.push(...resultsNamed(action, declaration, options));
      await recordRun(action, { run: named, given, keep: DEFAULT_KEEP, source, others, read, language });
    }),
  );
}

export async function addChartToProject(
  path: string,
  file: DataFile,
  chart: { spec: RawOptions; style: ChartStyle },
  name: Text,
  boundaries?: DataFile,
): Promise<void> {
  await withProject(path, (project) =>
    project.act(message('command.newChart'), async (action) => {
      const datasetId = (await datasetFor(action, file)).id;
      const spec = boundaries ? { ...chart.spec, boundaries: (await datasetFor(action, boundaries)).name } : chart.spec;
      action.add('chart', name, { ...chart, spec, datasetId });
    }),
  );
}
