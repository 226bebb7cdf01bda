import { isDeepStrictEqual } from 'node:util';
import type { ProcedureRun } from '@main/procedures/run-procedure';
import { UserError } from '@shared/errors';
import { message, type Text } from '@shared/locales/text';
import { declarationOf } from '@shared/procedures/registry';
import { rolesOf } from '@shared/procedures/resolve-options';
import type { Item, ItemKind, Keep, StoredModel, StoredResult } from '@shared/project/items';
import type { Column, Table } from '@shared/table/table';
import { freeName, variableSchema } from '@shared/table/variable';
import type { Action } from './action';
import { Dataset } from './dataset/dataset';
import { DatasetDraft } from './dataset/draft';
import type { Project } from './project';

const MOST_NAMES_IN_TITLE = 2;

function takenNames(action: Action, kind: ItemKind): Set<Text> {
  return new Set(action.items().flatMap((item) => (item.kind === kind ? [item.name] : [])));
}

/** The whole dataset, or only the named columns, with the revision that they come from. */
export function readDataset(project: Project, id: number, names?: string[]): Promise<{ item: Item; table: Table }> {
  return project.inTurn(async () => {
    const item = project.item(id, 'dataset');
    return { item, table: await Dataset.of(project, item).table(names) };
  });
}

/** A dataset that holds exactly this table. */
export async function findDataset(project: Project, table: Table): Promise<Item | undefined> {
  const content = ({ columns, rowFlags }: Table): unknown => [
    columns.map((column) => [JSON.stringify(variableSchema.parse(column)), column.values]),
    rowFlags,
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
  return action.add('dataset', freeName(name, takenNames(action, 'dataset')), await DatasetDraft.layOut(action, table));
}

export function addModel(action: Action, name: string, model: StoredModel): Item {
  return action.add('model', freeName(name, takenNames(action, 'model')), model);
}

/** Adds columns under names that are free, so that nothing is overwritten. Returns those names. */
export async function addColumns(action: Action, dataset: Item, columns: Column[]): Promise<string[]> {
  const names: string[] = [];
  await DatasetDraft.revise(action, dataset, (draft) => {
    for (const column of columns) {
      const name = freeName(column.name, { has: (candidate) => draft.indexOf(candidate) >= 0 });
      // Predictions must not become inputs of the next model unasked.
      draft.putColumn({ ...column, name, role: 'none' });
      names.push(name);
    }
  });
  return names;
}

/** What a result is about: its first role's variables, or the dataset when there are many. */
function subjectOf({ result }: ProcedureRun, dataset: Item): Text[] {
  const [role] = rolesOf(declarationOf(result.procedure));
  const names = role ? (result.options[role[0]] as string[]) : [];
  return names.length > 0 && names.length <= MOST_NAMES_IN_TITLE ? names : [dataset.name];
}

export interface RecordedRun {
  resultId: number;
  /** The dataset that the run changed or made, if any. */
  datasetId?: number;
}

/** Stores all that a run produced. `source` is the dataset as it was when the run read it. */
export async function recordRun(action: Action, run: ProcedureRun, source: Item, keep: Keep): Promise<RecordedRun> {
  const { title } = declarationOf(run.result.procedure);
  const subject = subjectOf(run, source);
  const unchanged = currentIfUnchanged(action, source);
  const warnings = [...run.result.warnings];
  let datasetId: number | undefined;

  if (run.change) {
    if (!unchanged) throw new UserError('run.dataChanged');
    datasetId = (await DatasetDraft.revise(action, unchanged, (draft) => draft.apply(run.change ?? {}))).id;
  }
  if (run.savedColumns && keep.columns) {
    if (unchanged) await addColumns(action, unchanged, run.savedColumns);
    else warnings.push(message('run.columnsNotSaved'));
  }
  if (run.table) {
    datasetId = (await addDataset(action, `${source.name as string}_${run.result.procedure}`, run.table)).id;
  }
  if (run.model && keep.model) {
    const name =
      keep.modelName.trim() ||
      run.model.summary.targets
        .map((target) => target.name)
        .join('+')
        .slice(0, 60);
    addModel(action, name, { ...run.model, datasetId: source.id });
  }
  const stored: StoredResult = { result: { ...run.result, warnings }, datasetId: source.id, keep };
  const result = action.add('result', message('result.name', { title: message(title), subject }), stored);
  return { resultId: result.id, datasetId };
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

/** Removes every trace of undone and deleted work, for a project that is about to be passed on. */
export async function eraseHistory(project: Project): Promise<void> {
  await project.act(message('command.clearHistory'), async (action) => {
    // Written afresh, because deleted rows keep their slots.
    for (const item of project.items().filter(({ kind }) => kind === 'dataset')) {
      action.update(item, { content: await DatasetDraft.layOut(action, await Dataset.of(project, item).table()) });
    }
  });
  await project.clearHistory();
}
