import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { JobControl } from '@main/jobs/job-runner';
import { Dataset } from '@main/project/dataset/dataset';
import type { Contents } from '@main/project/journal';
import { problemsLeft } from '@main/project/marks';
import { keepTemplate, storedTemplate } from '@main/project/template';
import { commit, prepare, type Prepared } from '@main/recipes/commit';
import { filesRead, withPathsFrom } from '@main/recipes/files';
import { planRecipe, planUpdate, sourcesOf, type Plan } from '@main/recipes/plans';
import { prepareRefresh } from '@main/recipes/prepare-refresh';
import { runStep } from '@main/recipes/record';
import type { Replayed } from '@main/recipes/replay';
import { wholeRecipe } from '@main/recipes/whole-recipe';
import { UserError } from '@shared/errors';
import type { recipeRequests, ReplaySummary } from '@shared/ipc/recipe-requests';
import { message, type Message } from '@shared/locales/text';
import { declarationOf } from '@shared/procedures/registry';
import { resolveOptions } from '@shared/procedures/resolve-options';
import { RECIPE_EXTENSIONS } from '@shared/recipes/steps';
import type { FileType } from '../dialogs';
import { copyExample, exampleFolder, exampleSource } from '../report-example';
import type { Caller, Handlers } from './handler';

const RECIPE_FILES: FileType = { label: 'fileType.recipe', extensions: RECIPE_EXTENSIONS };
const MOST_MISFITS_SHOWN = 8;
/** As many as a message box can show, since none may be read unseen. */
const MOST_FILES = 40;

/** The outcome of each window's last preview of a refresh, until it is kept or dropped. */
const rehearsals = new WeakMap<Caller['window'], { prepared: Prepared; replayed: Replayed }>();

/** No file is read but those `shown` to the user already, or agreed to now. */
async function mayRead({ window }: Caller, { plan }: Prepared, shown: string[] = []): Promise<boolean> {
  const files = filesRead(plan.steps).filter((file) => !shown.includes(file));
  if (files.length > MOST_FILES) throw new UserError('recipe.tooManyFiles', { max: MOST_FILES });
  const question = message('recipe.askFiles', { count: files.length });
  return files.length === 0 || Boolean(await window.dialogs.ask(question, ['recipe.readFiles'], files));
}

async function keep(
  { project }: Caller,
  control: JobControl,
  label: Message,
  prepared: Prepared,
  replayed: Replayed,
): Promise<ReplaySummary> {
  control.onProgress({ stage: { label: message('importing.saving') }, epochs: [] });
  const lastId = await commit(project, label, prepared, replayed, control.signal);
  return { lastId, stepCount: replayed.performed.length, warnings: [], problems: [] };
}

async function carryOut(
  caller: Caller,
  control: JobControl,
  label: Message,
  makePlan: (contents: Contents) => Plan,
  shown: string[] = [],
): Promise<ReplaySummary | undefined> {
  const {
    project,
    window,
    workspace: { runner, settings },
  } = caller;
  const prepared = await prepare(project, makePlan);
  if (!(await mayRead(caller, prepared, shown))) return undefined;
  const replayed = await runner.run('replay', { ...prepared.request, language: settings.language }, control);
  const { misfits, warnings, editions, skipped } = replayed;
  const listed = [
    ...misfits.slice(0, MOST_MISFITS_SHOWN).map((text) => settings.say(text)),
    ...(misfits.length > MOST_MISFITS_SHOWN ? ['…'] : []),
  ];
  const mayGoOn =
    misfits.length === 0 ||
    (await window.dialogs.ask(message('recipe.askMisfits', { count: misfits.length }), ['recipe.skipEdits'], listed));
  if (!mayGoOn) return undefined;
  const concerns = [...editions.values()].flatMap((edition) => edition.concerns);
  return {
    ...(await keep(caller, control, label, prepared, replayed)),
    warnings: [...concerns, ...warnings],
    problems: skipped,
  };
}

export const recipeHandlers: Handlers<typeof recipeRequests> = {
  'recipe.read': (_, { project, workspace: { runner, settings } }) =>
    runner.run('printRecipe', { steps: wholeRecipe(project), language: settings.language }),

  'recipe.paste': ({ text, procedure, datasetId, options, keep }, { project, workspace: { runner, settings } }) => {
    const declaration = declarationOf(procedure);
    const item = datasetId === undefined ? undefined : project.item(datasetId, 'dataset');
    const resolved = resolveOptions(
      declaration,
      options,
      item ? Dataset.of(project, item) : { variables: [], rowCount: 0 },
    );
    const step = runStep(declaration, item?.name as string | undefined, options, resolved, keep);
    return runner.run('printRecipe', { steps: [step], language: settings.language, after: text });
  },

  'recipe.open': async ({ path }, { window, workspace }) => {
    const [chosen] = path ? [path] : await window.dialogs.chooseFiles([RECIPE_FILES]);
    return chosen ? workspace.runner.run('openRecipe', chosen) : undefined;
  },

  'recipe.save': async ({ text }, { window, workspace }) => {
    const { runner, settings } = workspace;
    const path = await workspace.chooseOutput(
      window,
      window.state.file?.name ?? settings.say(message('recipe.title')),
      [RECIPE_FILES],
    );
    if (path) await runner.run('saveRecipe', { text, path });
    return path;
  },

  'recipe.run': ({ jobId, text }, caller) =>
    caller.window.withJob(jobId, async (control) => {
      const steps = withPathsFrom(
        dirname(caller.project.path),
        await caller.workspace.runner.run('parseRecipe', text, control),
      );
      return carryOut(caller, control, message('recipe.running'), (contents) => planRecipe(contents, steps));
    }),

  'recipe.runExample': ({ jobId, example }, caller) =>
    caller.window.withJob(jobId, async (control) => {
      const { runner, settings } = caller.workspace;
      const { language } = settings;
      const folder = exampleFolder(example, language);
      if (!(await caller.window.dialogs.ask(message(`${example}.ask`), ['annualReport.copy'], [folder])))
        return undefined;
      await copyExample(example, language);
      settings.change({ folder });
      const text = await readFile(exampleSource(example, language, 'report.yaml'), 'utf8');
      const steps = withPathsFrom(folder, await runner.run('parseRecipe', text, control));
      const plan = (contents: Contents): Plan => planRecipe(contents, steps);
      const summary = await carryOut(caller, control, message(`${example}.title`), plan, filesRead(steps));
      if (summary && example === 'annualReport' && !storedTemplate(caller.project))
        await keepTemplate(caller.project, await runner.run('readTemplate', join(folder, 'template.docx'), control));
      return summary;
    }),

  'recipe.sources': (_, { project }) => sourcesOf(project),

  'recipe.previewRefresh': ({ jobId, sources }, caller) =>
    caller.window.withJob(jobId, async (control) => {
      rehearsals.delete(caller.window);
      const prepared = await prepareRefresh(caller.project, sources);
      if (
        !(await mayRead(
          caller,
          prepared,
          sources.flatMap(({ paths }) => paths),
        ))
      )
        return undefined;
      const { runner, settings } = caller.workspace;
      const { preview, replayed } = await runner.run(
        'rehearseRefresh',
        { ...prepared.request, language: settings.language },
        control,
      );
      if (replayed) rehearsals.set(caller.window, { prepared, replayed });
      return preview;
    }),

  'recipe.dropPreview': (_, { window }) => void rehearsals.delete(window),

  'recipe.refresh': ({ jobId }, caller) =>
    caller.window.withJob(jobId, async (control) => {
      const rehearsal = rehearsals.get(caller.window);
      if (!rehearsal) throw new UserError('run.dataChanged');
      const summary = await keep(caller, control, message('recipe.refresh'), rehearsal.prepared, rehearsal.replayed);
      return { ...summary, problems: problemsLeft(caller.project, 'refresh') };
    }),

  'recipe.update': ({ jobId, id }, caller) =>
    caller.window.withJob(jobId, async (control) => {
      const label = message(id === undefined ? 'recipe.updateAll' : 'recipe.rerun');
      const summary = await carryOut(caller, control, label, (contents) => planUpdate(contents, id));
      return summary && { ...summary, problems: [...summary.problems, ...problemsLeft(caller.project, 'update', id)] };
    }),
};
