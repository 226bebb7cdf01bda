import type { ProcedureRun } from '@main/procedures/run-procedure';
import { UserError } from '@shared/errors';
import { LANGUAGES, message, type Language, type Text } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import { makesDatasetUnasked } from '@shared/procedures/declaration';
import { declarationOf } from '@shared/procedures/registry';
import { NO_DATASET, type Item, type Keep, type StoredModel, type StoredResult } from '@shared/project/items';
import type { Column, Table } from '@shared/table/table';
import type { Action } from './action';
import { addDataset, addModel, currentIfUnchanged, freeItemName, modelContent } from './contents';
import { Dataset } from './dataset/dataset';
import { DatasetDraft } from './dataset/draft';
import type { Entry } from './journal';
import { applyTransform, putNewColumns, savedAsSentence } from './new-columns';
import { followRenamedParts, passOnMainParts } from './pass-on';
import { transformTrace } from './readings';
import { succession, type Replaced } from './replacement';
import { freeTitle, runTitle } from './run-names';

interface Written {
  savedColumns?: string[];
  /** Of a transform. */
  trace?: Partial<Entry>;
  /** The names of the columns, if they took the place of an earlier run's, and those of that run's that were deleted. */
  succession?: ReturnType<typeof succession>;
}

export interface StoredRun extends Written {
  result: Item;
  model?: Item;
  made?: Item;
}

async function writeColumns(
  action: Action,
  run: ProcedureRun,
  dataset: Item,
  earlier: Replaced['columns'] = new Map(),
): Promise<Written> {
  const { change, savedColumns = [] } = run;
  const before = Dataset.of(action, dataset);
  const isAdded = ({ name }: Column): boolean => before.indexOf(name) < 0 || earlier.has(name);
  const added = change ? (change.columns ?? []).filter(isAdded) : savedColumns;
  const heirs = earlier.size > 0 ? succession(earlier, added, before.variables) : undefined;
  let names: string[] = [];
  const changed = await DatasetDraft.revise(action, dataset, (draft) => {
    const kept = before.variables.flatMap(({ name }, place) => (heirs?.dropped.includes(name) ? [] : place));
    if (heirs?.dropped.length) draft.arrangeColumns(kept);
    names = change ? applyTransform(draft, change, heirs?.names) : putNewColumns(draft, added, heirs?.names);
  });
  return {
    succession: heirs,
    ...(change ? { trace: transformTrace(action.blobs, run, names, changed) } : { savedColumns: names }),
  };
}

async function putDataset(action: Action, name: string, table: Table, earlier?: Item): Promise<Item> {
  if (!earlier) return addDataset(action, name, table);
  return action.update(earlier, { content: await DatasetDraft.layOut(action, table) });
}

/** A model keeps a name that the user gave it, unless the wizard has been given another. */
function putModel(action: Action, model: StoredModel, given: string, usual: string, replaced?: Replaced): Item {
  if (!replaced?.model) return addModel(action, given || usual, model);
  const { model: item, stored } = replaced;
  const inWords = (text: Text): Text[] => LANGUAGES.map((language) => translate(text, language));
  const keepsName = given === stored.keep.modelName.trim() && !inWords(replaced.item.name).includes(item.name);
  const wanted = keepsName ? item.name : given || usual;
  const name = wanted === item.name ? wanted : freeItemName(action, 'model', wanted as string);
  return action.update(item, { name, content: modelContent(model), createdAt: Date.now() });
}

/** It keeps its edits, its place in the report and a name that the user gave it. */
function putResult(action: Action, title: Text, stored: StoredResult, replaced?: Replaced): Item {
  if (!replaced) return action.add('result', title, stored);
  const { item } = replaced;
  const followed = followRenamedParts(action, item.id, replaced.stored, stored.result, replaced.renames);
  const presentation = passOnMainParts(action, item.id, { ...replaced.stored, presentation: followed }, stored.result);
  return action.update(item, {
    name: typeof item.name === 'string' ? item.name : title,
    content: { ...stored, presentation },
    createdAt: Date.now(),
  });
}

/** Stores all that a run produced. `source` is the dataset as it was when the run read it. */
export async function storeRun(
  action: Action,
  run: ProcedureRun,
  source: Item | undefined,
  keep: Keep,
  language: Language,
  replaced?: Replaced,
): Promise<StoredRun> {
  const unchanged = source && currentIfUnchanged(action, source);
  const variables = unchanged ? Dataset.of(action, unchanged).variables : [];
  const others = action.items().filter(({ id }) => id !== replaced?.item.id && id !== replaced?.model?.id);
  // The name becomes a heading in the report, where a file's name helps only to tell datasets apart.
  const isOnlyDataset = others.filter(({ kind }) => kind === 'dataset').length === 1;
  const title = freeTitle(runTitle(run.result, isOnlyDataset ? '' : (source?.name ?? ''), variables), others);
  const warnings = [...run.result.warnings];
  let written: Written = {};
  if (run.change ?? (run.savedColumns && keep.columns)) {
    if (unchanged) written = await writeColumns(action, run, unchanged, replaced?.columns);
    else if (run.change) throw new UserError('run.dataChanged');
    else warnings.push(message('run.columnsNotSaved'));
  }
  const { procedure } = run.result;
  const table = keep.columns || makesDatasetUnasked(declarationOf(procedure)) ? run.table : undefined;
  const kind =
    language === 'en' ? procedure : translate(message(declarationOf(procedure).title), language).split('：')[0];
  const made =
    table && (await putDataset(action, source ? `${source.name as string}_${kind}` : kind, table, replaced?.made));
  const model =
    run.model && keep.model
      ? putModel(
          action,
          { ...run.model, datasetId: source?.id },
          keep.modelName.trim(),
          translate(title, language),
          replaced,
        )
      : undefined;
  const reading = [...run.result.reading, ...savedAsSentence(run.savedColumns ?? [], written.savedColumns ?? [])];
  const stored = { result: { ...run.result, reading, warnings }, datasetId: source?.id ?? NO_DATASET, keep };
  return { ...written, result: putResult(action, title, stored, replaced), model, made };
}
