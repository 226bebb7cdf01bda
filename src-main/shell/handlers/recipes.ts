import { dirname } from 'node:path';
import type { JobControl } from '@main/jobs/job-runner';
import { Dataset } from '@main/project/dataset/dataset';
import type { Contents } from '@main/project/journal';
import { staleNames } from '@main/project/marks';
import { commit, prepare } from '@main/recipes/commit';
import { filesRead, withPathsFrom } from '@main/recipes/files';
import { planRecipe, planRefresh, planUpdate, sourcesOf, type Plan } from '@main/recipes/plans';
import { runStep } from '@main/recipes/record';
import { wholeRecipe } from '@main/recipes/whole-recipe';
import { UserError } from '@shared/errors';
import type { recipeRequests, ReplaySummary } from '@shared/ipc/recipe-requests';
import { message, type Message } from '@shared/locales/text';
import { declarationOf } from '@shared/procedures/registry';
import { resolveOptions } from '@shared/procedures/resolve-options';
import { RECIPE_EXTENSIONS } from '@shared/recipes/steps';
import type { FileType } from '../dialogs';
import type { Caller, Handlers } from './handler';

const RECIPE_FILES: FileType = { label: 'fileType.recipe', extensions: RECIPE_EXTENSIONS };
const MOST_MISFITS_SHOWN = 8;
/** As many as a message box can show, since none may be read unseen. */
const MOST_FILES = 40;

/** Reads no file but those `shown` to the user already, or agreed to now. */
async function carryOut(
  { project, window, workspace: { runner, settings } }: Caller,
  control: JobControl,
  label: Message,
  makePlan: (contents: Contents) => Plan,
  shown: string[] = [],
): Promise<ReplaySummary | undefined> {
  const prepared = await prepare(project, makePlan);
  const files = filesRead(prepared.plan.steps).filter((file) => !shown.includes(file));
  if (files.length > MOST_FILES) throw new UserError('recipe.tooManyFiles', { max: MOST_FILES });
  const mayRead =
    files.length === 0 ||
    (await window.dialogs.ask(message('recipe.askFiles', { count: files.length }), ['recipe.readFiles'], files));
  if (!mayRead) return undefined;
  const replayed = await runner.run('replay', prepared.request, control);
  const { misfits, warnings, performed } = replayed;
  const listed = [
    ...misfits.slice(0, MOST_MISFITS_SHOWN).map((text) => settings.say(text)),
    ...(misfits.length > MOST_MISFITS_SHOWN ? ['…'] : []),
  ];
  const mayGoOn =
    misfits.length === 0 ||
    (await window.dialogs.ask(message('recipe.askMisfits', { count: misfits.length }), ['recipe.skipEdits'], listed));
  if (!mayGoOn) return undefined;
  control.onProgress({ stage: { label: message('importing.saving') }, epochs: [] });
  return {
    lastId: await commit(project, label, prepared, replayed, control.signal),
    stepCount: performed.length,
    warnings,
    problems: replayed.skipped,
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

  'recipe.save': async ({ text }, { window, workspace: { runner, settings } }) => {
    const path = await window.dialogs.chooseTarget(window.state.file?.name ?? settings.say(message('recipe.title')), [
      RECIPE_FILES,
    ]);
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

  'recipe.sources': (_, { project }) => sourcesOf(project),

  'recipe.refresh': ({ jobId, sources }, caller) =>
    caller.window.withJob(jobId, (control) =>
      carryOut(
        caller,
        control,
        message('recipe.refresh'),
        (contents) => planRefresh(contents, sources),
        sources.flatMap(({ paths }) => paths),
      ),
    ),

  'recipe.update': ({ jobId, id }, caller) =>
    caller.window.withJob(jobId, async (control) => {
      const label = message(id === undefined ? 'recipe.updateAll' : 'recipe.rerun');
      const summary = await carryOut(caller, control, label, (contents) => planUpdate(contents, id));
      const left = staleNames(caller.project, id);
      const isUnexplained = summary?.problems.length === 0 && left.length > 0;
      return isUnexplained ? { ...summary, problems: [message('recipe.leftStale', { names: left })] } : summary;
    }),
};
