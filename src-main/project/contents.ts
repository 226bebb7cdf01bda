import { isDeepStrictEqual } from 'node:util';
import { UserError } from '@shared/errors';
import { message, type Text } from '@shared/locales/text';
import { withWordings } from '@shared/locales/wordings';
import type { Item, ItemKind, StoredModel } from '@shared/project/items';
import { choiceOf, NO_STRUCTURE } from '@shared/structure/structure';
import type { Column, Table } from '@shared/table/table';
import { freeName, variableSchema } from '@shared/table/variable';
import type { Action } from './action';
import { Dataset } from './dataset/dataset';
import { DatasetDraft } from './dataset/draft';
import { followBoundaries } from './editing/follow-rename';
import type { Contents } from './journal';
import { putNewColumns } from './new-columns';
import type { Project } from './project';

function takenNames(action: Action, kind: ItemKind): Set<Text> {
  return new Set(action.items().flatMap((item) => (item.kind === kind ? [item.name] : [])));
}

export function freeItemName(action: Action, kind: ItemKind, name: string): string {
  return freeName(name, takenNames(action, kind));
}

/** The whole dataset, or only the named columns, with the revision that they come from. */
export function readDataset(project: Project, id: number, names?: string[]): Promise<{ item: Item; table: Table }> {
  return project.inTurn(async () => {
    const item = project.item(id, 'dataset');
    return { item, table: await Dataset.of(project, item).table(names) };
  });
}

/** A dataset that holds exactly this table. */
export async function findDataset(project: Contents, table: Table): Promise<Item | undefined> {
  const content = ({ columns, rowFlags, structure = NO_STRUCTURE }: Table): unknown => [
    columns.map((column) => [JSON.stringify(variableSchema.parse(column)), column.values]),
    rowFlags,
    choiceOf(structure),
  ];
  for (const item of project.items().filter(({ kind }) => kind === 'dataset')) {
    const dataset = Dataset.of(project, item);
    const sameSize = dataset.rowCount === table.rowCount && dataset.columnCount === table.columns.length;
    if (sameSize && isDeepStrictEqual(content(await dataset.table()), content(table))) return item;
  }
  return undefined;
}

/** A job's columns fit only the rows that it read, and the user may have edited them meanwhile. */
export function currentIfUnchanged(action: Action, { id, revision }: Item): Item | undefined {
  return action.items().find((item) => item.id === id && item.revision === revision);
}

/** Dataset names are unique, because options such as a join's second table refer to them. */
export async function addDataset(action: Action, name: string, table: Table): Promise<Item> {
  return action.add('dataset', freeItemName(action, 'dataset', name), await DatasetDraft.layOut(action, table));
}

const withWordedSummary = (model: StoredModel): StoredModel => ({
  ...model,
  summary: withWordings(model.summary),
});

/** A job sends a model's content as the bytes of its JSON, since a forest has millions of numbers. */
export function modelContent(model: StoredModel): object {
  const worded = withWordedSummary(model);
  const { content, ...about } = worded;
  const start = `${JSON.stringify(about).slice(0, -1)},"content":`;
  return content instanceof Uint8Array ? Buffer.concat([Buffer.from(start), content, Buffer.from('}')]) : worded;
}

export function addModel(action: Action, name: string, model: StoredModel): Item {
  return action.add('model', freeItemName(action, 'model', name), modelContent(model));
}

export async function addColumns(action: Action, dataset: Item, columns: Column[]): Promise<string[]> {
  let names: string[] = [];
  await DatasetDraft.revise(action, dataset, (draft) => (names = putNewColumns(draft, columns)));
  return names;
}

export function renameItem(project: Project, id: number, name: string): Promise<void> {
  return project.act(message('action.rename'), (action) => {
    const item = project.item(id);
    if (name === item.name) return;
    if (name === '') throw new UserError('edit.emptyName');
    if (item.kind !== 'result' && takenNames(action, item.kind).has(name))
      throw new UserError('edit.nameTaken', { name });
    action.update(item, { name });
    if (item.kind === 'dataset') followBoundaries(action, item.name, name);
  });
}
