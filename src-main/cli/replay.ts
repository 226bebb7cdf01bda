import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { dirname, extname, resolve } from 'node:path';
import { writeWhole } from '@main/formats/write-file';
import { writeTable } from '@main/formats/write-table';
import { unpack } from '@main/project/dataset/parcel';
import { commit, prepare, type Prepared } from '@main/recipes/commit';
import { filesRead, pathWithin, withPathsFrom } from '@main/recipes/files';
import { planRecipe, planRefresh, sourcesOf } from '@main/recipes/plans';
import { givenTo, productsOf } from '@main/project/references';
import { replay, type Replayed } from '@main/recipes/replay';
import { parseRecipe, printRecipe, readRecipeFile, saveRecipe } from '@main/recipes/text';
import { wholeRecipe } from '@main/recipes/whole-recipe';
import { Workbench } from '@main/recipes/workbench';
import { UserError } from '@shared/errors';
import { message } from '@shared/locales/text';
import { PROJECT_EXTENSION } from '@shared/project/items';
import { isLayout, type Step } from '@shared/recipes/steps';
import { selectedRows, takeRows } from '@shared/table/rows';
import { tableOf, type Table } from '@shared/table/table';
import type { OptionValues } from 'commander';
import { jobContextFor } from './job-flags';
import { checkProject, withProject } from './project';
import { renderResult, resultJson } from './render-text';
import { checkPathsDiffer } from './paths';
import type { Terminal } from './terminal';

/** The files go to the imports in order, or are all stacked if there is only one. */
function shareOut(data: string[], count: number): (string[] | undefined)[] {
  if (count === 1 && data.length > 0) return [data];
  if (data.length > count) throw new UserError('cli.replay.tooManyFiles', { count });
  return data.map((file) => [file]);
}

/** The data also stands in for a dataset that the recipe uses without importing it. */
function withData(steps: Step[], data: string[]): Step[] {
  const lacking = data.length > 0 ? givenTo(steps).filter(({ kind }) => kind === 'dataset') : [];
  const all = [
    ...lacking.slice(0, data.length).map(({ name }): Step => ({ do: 'import', files: [], as: name })),
    ...steps,
  ];
  const shares = shareOut(data, all.filter((step) => step.do === 'import').length);
  return all.map((step) => (step.do === 'import' ? { ...step, files: shares.shift() ?? step.files } : step));
}

/** Unasked, a recipe reads only the visible files in its own folder and below. */
async function checkFilesAllowed(files: string[], folder: string): Promise<void> {
  const isVisibleIn = (root: string, path: string): boolean =>
    pathWithin(root, path)
      ?.split('/')
      .every((part) => !part.startsWith('.')) ?? false;
  for (const path of files) {
    // The path is judged as written first, because merely looking up a network path would contact its server.
    const allowed =
      isVisibleIn(folder, path) && (!existsSync(path) || isVisibleIn(await realpath(folder), await realpath(path)));
    if (!allowed) throw new UserError('cli.replay.outside', { path });
  }
}

/** What `run --save-data` writes for the last step, or else the dataset that was changed last. */
async function lastData({ performed, datasets }: Replayed): Promise<Table> {
  const last = performed.findLast(({ step }) => !isLayout(step));
  if (last?.output?.columns && !last.changesData && productsOf(last.step).every(({ kind }) => kind !== 'dataset'))
    return tableOf(last.output.columns);
  const parcel = [...datasets.values()].at(-1);
  if (!parcel) throw new UserError('cli.noData', { procedure: 'replay' });
  const bench = new Workbench();
  await bench.load('', (action) => unpack(action, parcel));
  const table = await bench.dataset('').table();
  return takeRows(table, selectedRows(table));
}

function lastModel({ performed, models }: Replayed): unknown {
  const made = performed.flatMap(({ step }) => productsOf(step)).findLast(({ kind }) => kind === 'model');
  if (!made) throw new UserError('cli.noModel', { procedure: 'replay' });
  return models.get(made.name)!.content;
}

async function carryOut(
  { request }: Pick<Prepared, 'request'>,
  file: string,
  data: string[],
  flags: OptionValues,
  terminal: Terminal,
): Promise<Replayed> {
  const read = filesRead(request.steps);
  const outputs = [flags.saveData, flags.saveModel, flags.saveRecipe, flags.project] as (string | undefined)[];
  checkPathsDiffer([...new Set([file, ...read].map((path) => resolve(path))), ...outputs]);
  if (!flags.allowFiles)
    await checkFilesAllowed(
      read.filter((path) => !data.includes(path)),
      dirname(resolve(file)),
    );
  const context = jobContextFor(flags, terminal);
  const replayed = await replay(request, context);
  const [misfit] = replayed.misfits;
  if (misfit && !flags.skipEdits)
    throw new UserError('cli.replay.misfits', { count: replayed.misfits.length, first: misfit });

  const model = flags.saveModel ? lastModel(replayed) : undefined;
  if (flags.saveData) await writeTable(await lastData(replayed), flags.saveData);
  if (flags.saveModel) await writeWhole(flags.saveModel, JSON.stringify(model));
  return replayed;
}

async function keepRecipe(
  steps: () => Step[],
  { saveRecipe: path }: OptionValues,
  { language }: Terminal,
): Promise<void> {
  if (path) await saveRecipe({ path, text: printRecipe({ steps: steps(), language }) });
}

function refreshProject(file: string, data: string[], flags: OptionValues, terminal: Terminal): Promise<Replayed> {
  if (!existsSync(file)) throw new UserError('file.notFound', { path: file });
  if (flags.project) throw new UserError('cli.replay.inPlace');
  return withProject(file, async (project) => {
    const prepared = await prepare(project, (contents) => {
      const sources = sourcesOf(contents);
      const shares = shareOut(data, sources.length);
      const chosen = sources.map(({ id, paths }, index) => ({ id, paths: shares[index] ?? paths }));
      return planRefresh(
        contents,
        chosen.filter(({ paths }) => paths.length > 0),
      );
    });
    const replayed = await carryOut(prepared, file, data, flags, terminal);
    await commit(project, message('recipe.refresh'), prepared, replayed);
    await keepRecipe(() => wholeRecipe(project), flags, terminal);
    return replayed;
  });
}

async function runRecipe(file: string, data: string[], flags: OptionValues, terminal: Terminal): Promise<Replayed> {
  const steps = withData(withPathsFrom(dirname(file), parseRecipe(await readRecipeFile(file))), data);
  const path = flags.project as string | undefined;
  if (path) await checkProject(path);
  // A new project is not made until there is something to put in it.
  const prepared: Prepared =
    path && existsSync(path)
      ? await withProject(path, (project) => prepare(project, (contents) => planRecipe(contents, steps)))
      : { plan: { steps, ids: new Map(), given: [] }, request: { steps }, journal: '' };
  const replayed = await carryOut(prepared, file, data, flags, terminal);
  await keepRecipe(() => steps, flags, terminal);
  if (path) await withProject(path, (project) => commit(project, message('recipe.running'), prepared, replayed));
  return replayed;
}

export async function replayFile(file: string, data: string[], flags: OptionValues, terminal: Terminal): Promise<void> {
  const isProject = extname(file).toLowerCase() === `.${PROJECT_EXTENSION}`;
  const paths = data.map((path) => resolve(path));
  const { performed, warnings, misfits } = await (isProject ? refreshProject : runRecipe)(file, paths, flags, terminal);
  const outputs = performed.flatMap(({ output }) => output ?? []);
  const all = [...misfits, ...warnings, ...outputs.flatMap(({ result }) => result.warnings)];
  if (flags.json) {
    const results = outputs.map(({ name, result }) => ({ name: terminal.text(name), ...resultJson(result, terminal) }));
    return terminal.print(
      JSON.stringify({ ...results.at(-1), results, warnings: all.map((text) => terminal.text(text)) }),
    );
  }
  terminal.warn(all);
  const parts = outputs.map(
    ({ name, result }) => `== ${terminal.text(name)} ==\n\n${renderResult(result, terminal, Boolean(flags.full))}`,
  );
  return terminal.print([...parts, terminal.word('recipe.done', { count: performed.length })].join('\n\n'));
}
