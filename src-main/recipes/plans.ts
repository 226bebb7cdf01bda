import { referenceTo, type Contents, type Reading, type Reference } from '@main/project/journal';
import { ProjectGraph } from '@main/project/marks';
import { inputIds, productIds, recipeOf, writtenIds, type Line } from '@main/project/recipe-lines';
import { givenTo, inputsOf, keyOf, productsOf } from '@main/project/references';
import { renamesSince, stepsAfter } from '@main/project/repeat';
import { nameByTargets } from '@main/project/run-names';
import { UserError } from '@shared/errors';
import type { DatasetSource, SourceChoice } from '@shared/ipc/recipe-requests';
import { declarations } from '@shared/procedures/registry';
import type { Step } from '@shared/recipes/steps';
import type { Update } from './update';

/** Steps to replay, and where in the project their outcome goes. */
export interface Plan {
  steps: Step[];
  /** The items that the steps' names stand for, by `keyOf`. Any other name gets a new item. */
  ids: Map<string, number>;
  /** The datasets, models and results that it needs from the project. */
  given: Reference[];
  /** Present when lines of the project's own recipe are done again, in place. Otherwise all that is made is added. */
  project?: { recipe: Line[]; lines: number[]; update: Update };
}

const idsIn = (recipe: Line[]): Plan['ids'] =>
  new Map(recipe.flatMap(({ items }) => items.map((item) => [keyOf(item), item.id])));

/** A recipe may call a project's model by its target, and then means the first such. */
function modelsByTarget(contents: Contents): [string, number][] {
  const present = new Set(contents.items().map(({ id }) => id));
  return recipeOf(contents)
    .toReversed()
    .flatMap(({ step, items }) => {
      if (step.do !== 'run') return [];
      const name = nameByTargets([step.options?.target ?? step.options?.time ?? []].flat() as string[]);
      const made = items.filter(({ kind, id }) => kind === 'model' && present.has(id));
      return made.map(({ kind, id }): [string, number] => [keyOf({ kind, name }), id]);
    });
}

/** A recipe adds to the project. It changes only the datasets that it names without making them. */
export function planRecipe(contents: Contents, steps: Step[]): Plan {
  const named = contents.items().map((item) => [keyOf(referenceTo(item)), item.id] as const);
  const items = new Map([...modelsByTarget(contents), ...named]);
  const given = givenTo(steps).filter((reference) => items.has(keyOf(reference)));
  return { steps, given, ids: new Map(given.map(keyOf).map((key) => [key, items.get(key)!])) };
}

export function sourcesOf(contents: Contents): DatasetSource[] {
  return recipeOf(contents).flatMap(({ step, items }) =>
    step.do === 'import'
      ? [
          {
            id: items[0].id,
            name: step.as,
            paths: step.files.filter((file) => typeof file === 'string'),
            matches: step.options?.matches ?? [],
          },
        ]
      : [],
  );
}

/**
 * The items to make again: all that follows from `roots`, and whatever else those steps read that is no longer as
 * they found it.
 */
function itemsToRebuild(recipe: Line[], roots: number[], present: Set<number>): Set<number> {
  const rebuilt = new Set(roots);
  const lines = recipe.map((line) => ({ inputs: inputIds(line), written: writtenIds(line) }));
  const lastWrite = new Map(lines.flatMap(({ written }, index) => written.map((id) => [id, index])));
  const makeable = new Set(recipe.flatMap(productIds));
  for (let size = 0; size < rebuilt.size;) {
    ({ size } = rebuilt);
    lines.forEach(({ inputs, written }, index) => {
      if (![...inputs, ...written].some((id) => rebuilt.has(id))) return;
      const outdated = inputs.filter((id) => makeable.has(id) && (!present.has(id) || lastWrite.get(id)! > index));
      for (const id of [...written, ...outdated]) rebuilt.add(id);
    });
  }
  return rebuilt;
}

/**
 * A run that was followed by another choice of cases, or by a transform or deletion of what it read, is about the data as
 * it then was: the men's result beside the women's, or a "before" beside an "after".
 */
function isOfItsTime(recipe: Line[], line: number): boolean {
  const supersedes = ({ step, rewritten = [] }: Line, { dataset, columns }: Reading): boolean => {
    if (!('data' in step) || step.data !== dataset) return false;
    if (step.do === 'selectRows' || step.do === 'selectWhere') return true;
    const changed = step.do === 'deleteColumns' || step.do === 'clearColumns' ? step.columns : rewritten;
    return (
      (step.do === 'run' && step.procedure === 'select' && !step.as) || changed.some((name) => columns.includes(name))
    );
  };
  return (recipe[line].read ?? []).some((reading) =>
    recipe.slice(line + 1).some((later) => supersedes(later, reading)),
  );
}

/** It still has its result, or made a dataset, model or column last. One of an earlier release may not say what it read. */
function isInUse(graph: ProjectGraph, line: number): boolean {
  const { step, resultId, savedColumns } = graph.recipe[line];
  const isLatest = productsOf(step).some((product) => graph.makerOf(product) === line);
  const hasColumns = savedColumns ? graph.columnsOf(line).some(Boolean) : step.do === 'applyModel';
  return (step.do === 'run' || step.do === 'applyModel') && (resultId !== undefined || isLatest || hasColumns);
}

/** Imports the datasets again from the given files, repeats every step that follows from them, and updates the rest. */
export function planRefresh(contents: Contents, sources: SourceChoice[]): Plan {
  const graph = new ProjectGraph(contents);
  const { recipe } = graph;
  const choices = new Map(sources.map((source) => [source.id, source]));
  const present = contents.items().map(({ id }) => id);
  const rebuilt = itemsToRebuild(recipe, [...choices.keys()], new Set(present));
  const lines = [...recipe.keys()].filter((line) =>
    [...inputIds(recipe[line]), ...writtenIds(recipe[line])].some((id) => rebuilt.has(id)),
  );
  if (lines.length === 0) throw new UserError('recipe.nothingToRefresh');
  const steps = lines.map((line) => {
    const { step, items } = recipe[line];
    const choice = step.do === 'import' && choices.get(items[0].id);
    if (!choice) return step;
    const { matches = step.options?.matches } = choice;
    const options = { ...step.options, matches: matches?.length ? matches : undefined };
    return {
      ...step,
      files: choice.paths,
      options: Object.values(options).some((own) => own !== undefined) ? options : undefined,
    };
  });
  const [ids, given] = [idsIn(recipe), givenTo(steps)];
  // Its recorded steps would be done a second time, on top of the first.
  const unrecorded = given.find((reference) => rebuilt.has(ids.get(keyOf(reference))!));
  if (unrecorded) throw new UserError('recipe.noOrigin', { name: unrecorded.name });
  const update = lines.filter((line) => isInUse(graph, line) && !isOfItsTime(recipe, line));
  return { steps, ids, given, project: { recipe, lines, update: { lines: update } } };
}

/** Brings an item up to date, with whatever it follows from; or else every item. */
export function planUpdate(contents: Contents, id?: number): Plan {
  const graph = new ProjectGraph(contents);
  const ids = id === undefined ? contents.items().map((item) => item.id) : [id];
  return updating(graph, ids, id);
}

/**
 * Brings the live results up to date, if there is any that needs nothing else done first. One from before another choice
 * of cases is left marked, since the user may want the two side by side.
 */
export function planFollowing(contents: Contents): Plan | undefined {
  const graph = new ProjectGraph(contents);
  const { recipe } = graph;
  const ids = recipe.flatMap(({ step, resultId }, line) => {
    if (resultId === undefined || step.do !== 'run' || !declarations.find(({ id }) => id === step.procedure)?.live)
      return [];
    const isDue = graph.isChanged(line) && !graph.isStale(...graph.upstreamOf([line]).slice(1));
    return isDue && !recipe[line].isFinal && !isOfItsTime(recipe, line) ? resultId : [];
  });
  return ids.length > 0 ? updating(graph, ids) : undefined;
}

function updating(graph: ProjectGraph, ids: number[], id?: number): Plan {
  const { recipe } = graph;
  const behind = graph.upstreamOf(ids.flatMap((own) => graph.linesBehind(own) ?? []));
  const stale = behind.filter((line) => graph.isStale(line)).sort((a, b) => a - b);
  const following = stale.flatMap((line) => stepsAfter(graph, line).map((after) => after.line));
  const inputs = [...stale, ...following].flatMap((line) => inputsOf(recipe[line].step));
  // What is made again from renamed columns takes over the names that it has.
  const remade = stale.flatMap((line) => (renamesSince(graph, line).length > 0 ? productsOf(recipe[line].step) : []));
  const given = [...new Map([...inputs, ...remade].map((input) => [keyOf(input), input])).values()];
  const [asked] = id === undefined ? [] : (graph.linesBehind(id) ?? []).filter((line) => stale.includes(line));
  const lines = [...new Set([...stale, ...following.filter((line) => recipe[line].read)])];
  return { steps: [], ids: idsIn(recipe), given, project: { recipe, lines: [], update: { lines, asked } } };
}
