import type { JobControl } from '@main/jobs/job-runner';
import { readDataset } from '@main/project/contents';
import { labelOf, record, referenceTo } from '@main/project/journal';
import type { Project } from '@main/project/project';
import { readingsOf } from '@main/project/readings';
import { outlineWithout } from '@main/project/replacement';
import { presentationOf } from '@main/project/report';
import { linksOf } from '@main/project/result-links';
import { aboutSource, resultsHolding, resultsNamed, sourceOf } from '@main/project/result-sources';
import { importStep } from '@main/recipes/import-step';
import { recordImport, recordRun, type FinishedRun } from '@main/recipes/record';
import { UserError } from '@shared/errors';
import { examples } from '@shared/examples';
import { exampleIn } from '@shared/examples/in-language';
import type { analysisRequests } from '@shared/ipc/analysis-requests';
import { message } from '@shared/locales/text';
import { modelOption, needsDataset, type Declaration, type RawOptions } from '@shared/procedures/declaration';
import { declarationOf } from '@shared/procedures/registry';
import { columnsNamed, columnsRead, resolveOptions } from '@shared/procedures/resolve-options';
import { DEFAULT_KEEP, NO_DATASET, type Item } from '@shared/project/items';
import { tableOf, type Table } from '@shared/table/table';
import { resourcePath } from '../browser-window';
import type { Handlers } from './handler';

async function readOtherTables(
  project: Project,
  declaration: Declaration,
  options: RawOptions,
): Promise<{ others: Item[]; tables: Record<string, Table> }> {
  const others: Item[] = [];
  const tables: Record<string, Table> = {};
  for (const [option, { kind }] of Object.entries(declaration.options)) {
    if (kind !== 'dataset' || !options[option]) continue;
    const named = project.items().find((other) => other.kind === 'dataset' && other.name === options[option]);
    if (!named) throw new UserError('project.itemGone');
    const { item, table } = await readDataset(project, named.id);
    others.push(item);
    tables[option] = table;
  }
  return { others, tables };
}

function modelNamed(project: Project, declaration: Declaration, options: RawOptions): Item[] {
  const option = modelOption(declaration);
  if (option === undefined) return [];
  const named = project.items().find(({ kind, name }) => kind === 'model' && name === options[option]);
  if (!named) throw new UserError('project.itemGone');
  return [named];
}

type RunArguments = Parameters<Handlers<typeof analysisRequests>['procedure.run']>;

type RunRequest = Omit<RunArguments[0], 'jobId'>;

async function perform(
  { procedure, datasetId, options: given, replaces }: Omit<RunRequest, 'keep'>,
  { project, workspace }: RunArguments[1],
  control?: JobControl,
): Promise<Omit<FinishedRun, 'keep'>> {
  const declaration = declarationOf(procedure);
  const item = datasetId === NO_DATASET && !needsDataset(declaration) ? undefined : project.item(datasetId, 'dataset');
  const outline = item && outlineWithout(project, item, replaces, columnsNamed(declaration, given));
  const options = resolveOptions(declaration, given, outline ?? { variables: [], rowCount: 0 });
  const { item: source, table = tableOf([]) } = outline
    ? await readDataset(project, datasetId, columnsRead(declaration, options, outline))
    : {};
  const { others, tables } = await readOtherTables(project, declaration, options);
  const read = readingsOf(project.blobs, declaration, options, source, others);
  const sources = resultsNamed(project, declaration, options);
  const results = sources.map((own) => sourceOf(project, own));
  const models = modelNamed(project, declaration, options);
  const [stored] = models.map(({ revision }) => project.blobs.bytes(revision));
  const { language } = workspace.settings;
  return {
    run: await workspace.runner.run(
      'procedure',
      { procedure, table, options, tables, results, stored, language },
      control,
    ),
    given,
    source,
    others: [...others, ...sources, ...models],
    read,
    language,
    replaces,
  };
}

async function runAndRecord(
  request: RunRequest,
  caller: RunArguments[1],
  control: JobControl,
): ReturnType<typeof recordRun> {
  const done = await perform(request, caller, control);
  return caller.project.act(message(declarationOf(request.procedure).title), (action) =>
    recordRun(action, { ...done, keep: request.keep }),
  );
}

export const analysisHandlers: Handlers<typeof analysisRequests> = {
  'example.open': ({ jobId, id }, { project, window, workspace }) =>
    window.withJob(jobId, async (control) => {
      const found = examples.find((candidate) => candidate.id === id);
      if (!found) throw new UserError('project.itemGone');
      const { file, name, matches, variables, before } = exampleIn(found, workspace.settings.language);
      const path = resourcePath('examples', file);
      const read = await workspace.runner.run('readTable', { path, options: { matches } }, control);
      const imported = { ...read, name: name ?? read.name };
      const changes = Object.entries(variables).flatMap(([column, set]) =>
        Object.keys(set).length > 0 ? { columns: [column], set } : [],
      );
      const columns = imported.table.columns.map((column) => ({
        ...column,
        ...changes.find((change) => change.columns[0] === column.name)?.set,
      }));
      const dataset = await project.act(message('action.import', { name: imported.name }), async (action) => {
        const item = await recordImport(action, importStep([path], { matches }, imported), {
          ...imported.table,
          columns,
        });
        const data = item.name as string;
        record(
          action,
          changes.map((change) => ({ step: { do: 'changeVariables', data, ...change }, items: [referenceTo(item)] })),
        );
        return item;
      });
      for (const step of before)
        await runAndRecord(
          { ...step, datasetId: dataset.id, keep: DEFAULT_KEEP },
          { project, window, workspace },
          control,
        );
      return { datasetId: dataset.id };
    }),

  'procedure.run': ({ jobId, ...request }, context) =>
    context.window.withJob(jobId, (control) => runAndRecord(request, context, control)),

  'procedure.preview': async (request, caller) => (await perform(request, caller)).run.result,

  'job.stop': ({ jobId }, { window }) => window.jobs.get(jobId)?.stop(),
  'job.cancel': ({ jobId }, { window }) => window.jobs.get(jobId)?.cancel(),

  'result.sources': ({ holds }, { project }) =>
    resultsHolding(project, holds).map((item) => ({
      id: labelOf(item),
      name: item.name,
      about: aboutSource(sourceOf(project, item), holds),
    })),

  'result.links': ({ id }, { project }) => linksOf(project, id),

  'result.read': ({ id }, { project }) => {
    const stored = project.result(id);
    // The page shows no measures, and would be held up by receiving a wide table's.
    return { ...stored, presentation: presentationOf(project, id), result: { ...stored.result, measures: {} } };
  },
};
