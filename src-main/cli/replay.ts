import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { dirname, extname, resolve } from 'node:path';
import { writeWhole } from '@main/formats/write-file';
import { unpack } from '@main/project/dataset/parcel';
import { problemsLeft } from '@main/project/marks';
import type { Project } from '@main/project/project';
import { commit, prepare, type Prepared } from '@main/recipes/commit';
import { filesRead, pathWithin, withPathsFrom } from '@main/recipes/files';
import { planRecipe, planUpdate } from '@main/recipes/plans';
import { givenTo, productsOf } from '@main/project/references';
import { prepareRefresh } from '@main/recipes/prepare-refresh';
import { rehearseRefresh } from '@main/recipes/refresh';
import { replay, type Replayed, type ReplayRequest } from '@main/recipes/replay';
import { parseRecipe, printRecipe, readRecipeFile, saveRecipe } from '@main/recipes/text';
import { wholeRecipe } from '@main/recipes/whole-recipe';
import { Workbench } from '@main/recipes/workbench';
import { UserError } from '@shared/errors';
import { message, type Message } from '@shared/locales/text';
import { PROJECT_EXTENSION } from '@shared/project/items';
import { isLayout, type Step } from '@shared/recipes/steps';
import { tableOf, type Table } from '@shared/table/table';
import type { OptionValues } from 'commander';
import { jobContextFor } from './job-flags';
import { withProject } from './project';
import { changeSentences, checkConsent, chosenSources, shareOut, withMatches } from './refresh';
import { renderResult, resultJson } from './render-text';
import { checkOutputs } from './paths';
import { saveData } from './save-data';
import { oneLine, type Terminal } from './terminal';

/** The data also stands in for a dataset that the recipe uses without importing it. */
function withData(steps: Step[], data: string[], flags: OptionValues): Step[] {
  const lacking = data.length > 0 ? givenTo(steps).filter(({ kind }) => kind === 'dataset') : [];
  const all = [
    ...lacking.slice(0, data.length).map(({ name }): Step => ({ do: 'import', files: [], as: name })),
    ...steps,
  ];
  const shares = shareOut(data, all.filter((step) => step.do === 'import').length);
  return all.map((step) => {
    if (step.do !== 'import') return step;
    const options = flags.match
      ? { ...step.options, matches: withMatches(step.options?.matches, flags) }
      : step.options;
    return { ...step, files: shares.shift() ?? step.files, options };
  });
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
  return bench.dataset('').table();
}

function lastModel({ performed, models }: Replayed): unknown {
  const made = performed.flatMap(({ step }) => productsOf(step)).findLast(({ kind }) => kind === 'model');
  if (!made) throw new UserError('cli.noModel', { procedure: 'replay' });
  return models.get(made.name)!.content;
}

const isProjectName = (file: string): boolean => extname(file).toLowerCase() === `.${PROJECT_EXTENSION}`;

async function checkFiles({ steps }: ReplayRequest, file: string, data: string[], flags: OptionValues): Promise<void> {
  const read = filesRead(steps);
  if (!flags.allowFiles)
    await checkFilesAllowed(
      read.filter((path) => !data.includes(path)),
      dirname(resolve(file)),
    );
  const project = (flags.project as string | undefined) ?? (isProjectName(file) ? file : undefined);
  await checkOutputs([flags.saveData, flags.saveModel, flags.saveRecipe], [file, ...read], project);
}

async function saveOutputs(replayed: Replayed, flags: OptionValues, terminal: Terminal): Promise<void> {
  const [misfit] = replayed.misfits;
  if (misfit && !flags.skipEdits)
    throw new UserError('cli.replay.misfits', { count: replayed.misfits.length, first: misfit });
  const model = flags.saveModel ? lastModel(replayed) : undefined;
  if (flags.saveData) await saveData(await lastData(replayed), flags.saveData, terminal);
  if (flags.saveModel) await writeWhole(flags.saveModel, JSON.stringify(model));
}

/** `replayed` is absent after a mere preview. With `problems`, what was done was no success. */
interface Done {
  replayed?: Replayed;
  changes: Message[];
  problems: Message[];
}

async function keepRecipe(
  steps: () => Step[],
  { saveRecipe: path }: OptionValues,
  { language }: Terminal,
): Promise<void> {
  if (path) await saveRecipe({ path, text: printRecipe({ steps: steps(), language }) });
}

async function updateProject(project: Project, flags: OptionValues, terminal: Terminal): Promise<Done> {
  const prepared = await prepare(project, planUpdate);
  await checkFiles(prepared.request, project.path, [], flags);
  const replayed = await replay({ ...prepared.request, language: terminal.language }, jobContextFor(flags, terminal));
  await saveOutputs(replayed, flags, terminal);
  await commit(project, message('recipe.updateAll'), prepared, replayed);
  return { replayed, changes: [], problems: problemsLeft(project, 'update') };
}

async function refreshProject(
  project: Project,
  data: string[],
  flags: OptionValues,
  terminal: Terminal,
): Promise<Done> {
  const prepared = await prepareRefresh(project, chosenSources(project, data, flags));
  await checkFiles(prepared.request, project.path, data, flags);
  const { preview, replayed } = await rehearseRefresh(
    { ...prepared.request, language: terminal.language },
    jobContextFor(flags, terminal),
  );
  const { misfits, broken, warnings, failure } = preview;
  const changes = changeSentences(preview);
  if (flags.preview) return { changes: [...changes, ...misfits, ...warnings], problems: failure ? [failure] : broken };
  checkConsent(preview, flags);
  await saveOutputs(replayed!, flags, terminal);
  await commit(project, message('recipe.refresh'), prepared, replayed!);
  return { replayed, changes, problems: problemsLeft(project, 'refresh') };
}

function replayProject(file: string, data: string[], flags: OptionValues, terminal: Terminal): Promise<Done> {
  if (!existsSync(file)) throw new UserError('file.notFound', { path: file });
  if (flags.project) throw new UserError('cli.replay.inPlace');
  if (flags.update && (data.length > 0 || flags.preview)) throw new UserError('cli.replay.updateAlone');
  return withProject(file, async (project) => {
    const done = await (flags.update
      ? updateProject(project, flags, terminal)
      : refreshProject(project, data, flags, terminal));
    if (done.replayed) await keepRecipe(() => wholeRecipe(project), flags, terminal);
    return done;
  });
}

async function runRecipe(file: string, data: string[], flags: OptionValues, terminal: Terminal): Promise<Done> {
  const flag = ['preview', 'update'].find((name) => flags[name]);
  if (flag) throw new UserError('cli.replay.onlyProjects', { flag: `--${flag}` });
  const steps = withData(withPathsFrom(dirname(file), parseRecipe(await readRecipeFile(file))), data, flags);
  const path = flags.project as string | undefined;
  // A new project is not made until there is something to put in it.
  const prepared: Prepared =
    path && existsSync(path)
      ? await withProject(path, (project) => prepare(project, (contents) => planRecipe(contents, steps)))
      : { plan: { steps, ids: new Map(), given: [] }, request: { steps }, journal: '' };
  await checkFiles(prepared.request, file, data, flags);
  const replayed = await replay({ ...prepared.request, language: terminal.language }, jobContextFor(flags, terminal));
  const changes = [...replayed.editions.values()].flatMap(({ concerns }) => concerns);
  if (changes.length > 0 && !flags.acceptChanges) throw new UserError('cli.replay.otherEdition', { first: changes[0] });
  await saveOutputs(replayed, flags, terminal);
  await keepRecipe(() => steps, flags, terminal);
  if (path) await withProject(path, (project) => commit(project, message('recipe.running'), prepared, replayed));
  return { replayed, changes, problems: [] };
}

export async function replayFile(file: string, data: string[], flags: OptionValues, terminal: Terminal): Promise<void> {
  const paths = data.map((path) => resolve(path));
  const { replayed, changes, problems } = await (isProjectName(file) ? replayProject : runRecipe)(
    file,
    paths,
    flags,
    terminal,
  );
  const { performed = [], warnings = [], misfits = [], skipped = [] } = replayed ?? {};
  // A result that was brought up to date after the steps is shown once.
  const latest = new Map(performed.map((done, index) => [done.line ?? index, done.output]));
  const outputs = [...latest.values()].filter((output) => output !== undefined);
  const all = [...misfits, ...warnings, ...outputs.flatMap(({ result }) => result.warnings), ...skipped];
  const words = (texts: Message[]): string[] => texts.map((text) => terminal.text(text));
  if (flags.json) {
    const results = outputs.map(({ name, result }) => ({ name: terminal.text(name), ...resultJson(result, terminal) }));
    const told = { changes: words(changes), problems: words(problems), warnings: words(all) };
    return terminal.print(JSON.stringify({ ...results.at(-1), results, ...told }));
  }
  terminal.warn(all);
  const parts = outputs.map(
    ({ name, result }) => `== ${terminal.text(name)} ==\n\n${renderResult(result, terminal, Boolean(flags.full))}`,
  );
  const closing = problems.length > 0 || !replayed ? problems : [message('recipe.done', { count: performed.length })];
  return terminal.print(
    [
      ...parts,
      words([...changes, ...closing])
        .map(oneLine)
        .join('\n'),
    ].join('\n\n'),
  );
}
