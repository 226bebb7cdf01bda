// Change Settings: what an earlier run left in the project, for a new run to take the place of.
import { formulaInputs } from '@shared/formula/live';
import type { DataOutline } from '@shared/procedures/declaration';
import { storedResultSchema, type Item, type StoredResult } from '@shared/project/items';
import type { Column } from '@shared/table/table';
import { freeName, type Variable } from '@shared/table/variable';
import { Dataset } from './dataset/dataset';
import { entryAt, type Contents } from './journal';
import { ProjectGraph } from './marks';
import { productIds } from './recipe-lines';
import { renamesSince, stepsAfter } from './repeat';

export interface Replaced {
  item: Item;
  stored: StoredResult;
  /** Of the variables that it read. */
  renames: [string, string][];
  model?: Item;
  made?: Item;
  /** By its present name, each column that it saved, with the names that it was saved under. */
  columns: Map<string, string[]>;
}

/** A change in place, such as a sort or a selection, has been made for good, and its result is the record of that. */
export function isReplaceable({ recipe }: ProjectGraph, line: number | undefined): boolean {
  return line === undefined || !recipe[line].changesData || recipe[line].savedColumns !== undefined;
}

/**
 * Leaves out whatever the new run `reads`, and a dataset or columns that the user has since worked on, since those
 * would be lost.
 */
export function replacedBy(
  contents: Contents,
  resultId: number,
  reads: { datasets: Item[]; columns: string[] },
): Replaced | undefined {
  const items = contents.items();
  const item = items.find(({ id, kind }) => id === resultId && kind === 'result');
  const graph = new ProjectGraph(contents);
  const line = graph.linesBehind(resultId)?.at(0);
  if (!item || !isReplaceable(graph, line)) return undefined;
  const stored = contents.blobs.readJson(item.revision, storedResultSchema);
  if (line === undefined) return { item, stored, renames: [], columns: new Map() };

  const products = items.filter(({ id }) => productIds(graph.recipe[line]).includes(id));
  const made = products.find(({ kind }) => kind === 'dataset');
  const source = reads.datasets.find(({ id }, place) => place === 0 && id === stored.datasetId);
  const later = stepsAfter(graph, line).map(({ step }) => step);
  const isWorkedOn = ({ name }: Item): boolean => later.some((step) => 'data' in step && step.data === name);
  const present = source && !isWorkedOn(source) ? graph.columnsOf(line) : [];
  const columns = new Map(
    present.filter((name) => name && !reads.columns.includes(name)).map((name) => [name, [] as string[]]),
  );
  const journal = contents.journal();
  graph.recipe.forEach(({ place, savedColumns = [] }, earlier) => {
    if (savedColumns.length === 0 || entryAt(contents, journal[place]).resultId !== resultId) return;
    for (const name of savedColumns) columns.get(graph.nameNow(earlier, source?.name as string, name))?.push(name);
  });
  const isFree = made && !isWorkedOn(made) && !reads.datasets.some(({ id }) => id === made.id);
  return {
    item,
    stored,
    renames: renamesSince(graph, line),
    model: products.find(({ kind }) => kind === 'model'),
    made: isFree ? made : undefined,
    columns,
  };
}

/** The dataset as a new run finds it: without the columns that it will replace, so that it gives them the same names. */
export function outlineWithout(
  contents: Contents,
  dataset: Item,
  resultId: number | undefined,
  named: string[],
): DataOutline {
  const { variables, rowCount, structure } = Dataset.of(contents, dataset);
  const replaced =
    resultId === undefined ? undefined : replacedBy(contents, resultId, { datasets: [dataset], columns: named });
  return { variables: variables.filter(({ name }) => !replaced?.columns.has(name)), rowCount, structure };
}

/**
 * A new column takes the place of the one that was saved under its name, perhaps numbered, whatever that is called now.
 * The others are `dropped`, unless a formula needs them.
 */
export function succession(
  earlier: Replaced['columns'],
  columns: Column[],
  variables: Variable[],
): { names: string[]; dropped: string[] } {
  const left = new Map(earlier);
  const claim = (fits: (saved: string) => boolean): string | undefined => {
    const [name] = [...left].find(([, saved]) => saved.some(fits)) ?? [];
    if (name !== undefined) left.delete(name);
    return name;
  };
  const kept = columns
    .map(({ name }) => claim((saved) => saved === name))
    .map((own, place) => own ?? claim((saved) => saved.replace(/_\d+$/, '') === columns[place].name));
  const needed = new Set(variables.flatMap(({ formula }) => formulaInputs(formula ?? '')));
  const dropped = [...left.keys()].filter((name) => !needed.has(name));
  const taken = new Set(variables.map(({ name }) => name).filter((name) => !dropped.includes(name)));
  const names = columns.map(({ name }, place) => {
    const own = kept[place] ?? freeName(name, taken);
    taken.add(own);
    return own;
  });
  return { names, dropped };
}
