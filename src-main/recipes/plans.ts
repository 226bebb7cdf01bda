import type { Contents, Reference } from '@main/project/journal';
import { UserError } from '@shared/errors';
import type { DatasetSource } from '@shared/ipc/recipe-requests';
import { declarationOf } from '@shared/procedures/registry';
import { rolesOf } from '@shared/procedures/resolve-options';
import type { Step, StepOf } from '@shared/recipes/steps';
import { inputIds, productIds, recipeOf, writtenIds, type Line } from './project-recipe';
import { givenTo, keyOf } from './references';

/** Steps to replay, and where in the project their outcome goes. */
export interface Plan {
  steps: Step[];
  numbers?: number[];
  /** The items that the steps' names stand for, by `keyOf`. Any other name gets a new item. */
  ids: Map<string, number>;
  /** For each step, the result that it replaces. Without this list, results are added. */
  resultIds?: (number | undefined)[];
  /** For each step, the journal entry that it replaces. Without this list, entries are added. */
  places?: number[];
}

function planOf(recipe: Line[], lines: Line[]): Plan {
  const numbers = new Map(recipe.map(({ place }, index) => [place, index + 1]));
  return {
    steps: lines.map(({ step }) => step),
    numbers: lines.map(({ place }) => numbers.get(place)!),
    ids: new Map(lines.flatMap(({ items }) => items.map((item) => [keyOf(item), item.id]))),
    resultIds: lines.map(({ resultId }) => resultId),
  };
}

/** A recipe adds to the project. It changes only the datasets that it names without making them. */
export function planRecipe(contents: Contents, steps: Step[]): Plan {
  const items = new Map(contents.items().map(({ kind, name, id }) => [keyOf({ kind, name } as Reference), id]));
  const given = givenTo(steps).map(keyOf);
  return { steps, ids: new Map(given.filter((key) => items.has(key)).map((key) => [key, items.get(key)!])) };
}

export function sourcesOf(contents: Contents): DatasetSource[] {
  return recipeOf(contents).flatMap(({ step, items }) =>
    step.do === 'import'
      ? [{ id: items[0].id, name: step.as, paths: step.files.filter((file) => typeof file === 'string') }]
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

/** Imports the datasets again from the given files, and repeats every step that follows from them. */
export function planRefresh(contents: Contents, sources: Pick<DatasetSource, 'id' | 'paths'>[]): Plan {
  const recipe = recipeOf(contents);
  const files = new Map(sources.map(({ id, paths }) => [id, paths]));
  const rebuilt = itemsToRebuild(recipe, [...files.keys()], new Set(contents.items().map(({ id }) => id)));
  const lines = recipe
    .filter((line) => [...inputIds(line), ...writtenIds(line)].some((id) => rebuilt.has(id)))
    .map((line) =>
      line.step.do === 'import'
        ? { ...line, step: { ...line.step, files: files.get(line.items[0].id) ?? line.step.files } }
        : line,
    );
  if (lines.length === 0) throw new UserError('recipe.nothingToRefresh');
  const plan = { ...planOf(recipe, lines), places: lines.map(({ place }) => place) };
  // Its recorded steps would be done a second time, on top of the first.
  const unrecorded = givenTo(plan.steps).find((reference) => rebuilt.has(plan.ids.get(keyOf(reference))!));
  if (unrecorded) throw new UserError('recipe.noOrigin', { name: unrecorded.name });
  return plan;
}

function followingRenames(line: Line & { step: StepOf<'run'> }, later: Line[]): StepOf<'run'> {
  const { step, savedColumns } = line;
  const renames = later.flatMap(({ step: edit }) =>
    edit.do === 'changeVariables' && edit.data === step.data && edit.set.name
      ? [[edit.columns[0], edit.set.name.trim()]]
      : [],
  );
  const follow = (names: unknown): string[] =>
    [names]
      .flat()
      .map((name) => renames.reduce((current, [from, to]) => (current === from ? to : current), String(name)));
  const roles = rolesOf(declarationOf(step.procedure)).filter(([role]) => step.options?.[role]);
  const followed = Object.fromEntries(roles.map(([role]) => [role, follow(step.options![role])]));
  return {
    ...step,
    options: step.options && { ...step.options, ...followed },
    saveColumns: savedColumns && follow(savedColumns),
  };
}

/** Repeats the run that made an item on the data as it is now, and then whatever was done to a dataset that it made. */
export function planRerun(contents: Contents, id: number): Plan {
  const recipe = recipeOf(contents);
  const index = recipe.findLastIndex((line) => line.resultId === id || productIds(line).includes(id));
  const line = recipe[index] as Line | undefined;
  if (line?.step.do !== 'run' || !line.read) throw new UserError('recipe.notRepeatable');
  const later = recipe.slice(index + 1);
  const products = productIds(line);
  const following = later.filter((other) => writtenIds(other).some((written) => products.includes(written)));
  return planOf(recipe, [{ ...line, step: followingRenames({ ...line, step: line.step }, later) }, ...following]);
}
