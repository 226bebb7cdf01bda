import { isDeepStrictEqual } from 'node:util';
import type { ProcedureRun } from '@main/procedures/run-procedure';
import { UserError } from '@shared/errors';
import { message, type Language, type Text } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import { withWordings } from '@shared/locales/wordings';
import { makesDatasetUnasked } from '@shared/procedures/declaration';
import { declarationOf } from '@shared/procedures/registry';
import {
  NO_DATASET,
  type Item,
  type ItemKind,
  type Keep,
  type StoredModel,
  type StoredResult,
} from '@shared/project/items';
import { choiceOf, NO_STRUCTURE } from '@shared/structure/structure';
import type { Column, Table } from '@shared/table/table';
import { freeName, variableSchema } from '@shared/table/variable';
import type { Action } from './action';
import { Dataset } from './dataset/dataset';
import { DatasetDraft } from './dataset/draft';
import type { Contents, Entry } from './journal';
import { applyTransform, putNewColumns, savedAsSentence } from './new-columns';
import type { Project } from './project';
import { transformTrace } from './readings';
import { freeTitle, runTitle } from './run-names';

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

export const withWordedSummary = (model: StoredModel): StoredModel => ({
  ...model,
  summary: withWordings(model.summary),
});

/** A job sends a model's content as the bytes of its JSON, since a forest has millions of numbers. */
export function addModel(action: Action, name: string, model: StoredModel): Item {
  const worded = withWordedSummary(model);
  const { content, ...about } = worded;
  const start = `${JSON.stringify(about).slice(0, -1)},"content":`;
  const stored =
    content instanceof Uint8Array ? Buffer.concat([Buffer.from(start), content, Buffer.from('}')]) : worded;
  return action.add('model', freeItemName(action, 'model', name), stored);
}

export async function addColumns(action: Action, dataset: Item, columns: Column[]): Promise<string[]> {
  let names: string[] = [];
  await DatasetDraft.revise(action, dataset, (draft) => (names = putNewColumns(draft, columns)));
  return names;
}

export interface StoredRun {
  result: Item;
  model?: Item;
  made?: Item;
  savedColumns?: string[];
  /** Of a transform. */
  trace?: Partial<Entry>;
}

/** Stores all that a run produced. `source` is the dataset as it was when the run read it. */
export async function storeRun(
  action: Action,
  run: ProcedureRun,
  source: Item | undefined,
  keep: Keep,
  language: Language,
): Promise<StoredRun> {
  const unchanged = source && currentIfUnchanged(action, source);
  const variables = unchanged ? Dataset.of(action, unchanged).variables : [];
  const title = freeTitle(runTitle(run.result, source?.name ?? '', variables), action.items());
  const warnings = [...run.result.warnings];
  let savedColumns: string[] | undefined;
  let trace: StoredRun['trace'];

  if (run.change) {
    if (!unchanged) throw new UserError('run.dataChanged');
    let added: string[] = [];
    const changed = await DatasetDraft.revise(
      action,
      unchanged,
      (draft) => (added = applyTransform(draft, run.change!)),
    );
    trace = transformTrace(action.blobs, run, added, changed);
  }
  if (run.savedColumns && keep.columns) {
    if (unchanged) savedColumns = await addColumns(action, unchanged, run.savedColumns);
    else warnings.push(message('run.columnsNotSaved'));
  }
  const { procedure } = run.result;
  const table = keep.columns || makesDatasetUnasked(declarationOf(procedure)) ? run.table : undefined;
  const kind = language === 'en' ? procedure : translate(message(declarationOf(procedure).title), language);
  const made = table && (await addDataset(action, source ? `${source.name as string}_${kind}` : kind, table));
  const model =
    run.model && keep.model
      ? addModel(action, keep.modelName.trim() || translate(title, language), { ...run.model, datasetId: source?.id })
      : undefined;
  const reading = [...run.result.reading, ...savedAsSentence(run.savedColumns ?? [], savedColumns ?? [])];
  const stored: StoredResult = {
    result: { ...run.result, reading, warnings },
    datasetId: source?.id ?? NO_DATASET,
    keep,
  };
  return {
    result: action.add('result', title, stored),
    model,
    made,
    savedColumns,
    trace,
  };
}

export function renameItem(project: Project, id: number, name: string): Promise<void> {
  return project.act(message('action.rename'), (action) => {
    const item = project.item(id);
    if (name === item.name) return;
    if (name === '') throw new UserError('edit.emptyName');
    if (item.kind !== 'result' && takenNames(action, item.kind).has(name))
      throw new UserError('edit.nameTaken', { name });
    action.update(item, { name });
  });
}
