import { isDeepStrictEqual } from 'node:util';
import type { ProcedureRun } from '@main/procedures/run-procedure';
import type { Action } from '@main/project/action';
import { addDataset, addModel } from '@main/project/contents';
import { record, referenceTo, type Reading } from '@main/project/journal';
import { replacedBy } from '@main/project/replacement';
import { settledIn } from '@main/project/settled';
import { storeRun } from '@main/project/store-run';
import type { RunSummary } from '@shared/ipc/analysis-requests';
import type { Language } from '@shared/locales/text';
import type { Declaration, RawOptions } from '@shared/procedures/declaration';
import { declarationOf } from '@shared/procedures/registry';
import { columnsNamed } from '@shared/procedures/resolve-options';
import type { Item, Keep, StoredModel } from '@shared/project/items';
import type { StepOf } from '@shared/recipes/steps';
import type { Table } from '@shared/table/table';

/**
 * Defaults are left out. So are the roles that the user left empty, which then take in next year's columns, except
 * in a model: a column added later must not become its input unasked.
 */
export function runStep(
  declaration: Declaration,
  data: string | undefined,
  given: RawOptions,
  resolved: RawOptions,
  keep: Keep,
): StepOf<'run'> {
  const chosen = Object.entries(declaration.options).flatMap(([name, spec]) => {
    const value = spec.kind === 'variables' && !declaration.makesModel ? given[name] : resolved[name];
    const usual = spec.kind === 'variables' ? [] : 'default' in spec ? spec.default : '';
    return value === undefined || isDeepStrictEqual(value, usual) ? [] : [[name, value]];
  });
  return {
    do: 'run',
    procedure: declaration.id,
    data,
    options: chosen.length > 0 ? Object.fromEntries(chosen) : undefined,
    model: declaration.makesModel ? keep.model && (keep.modelName.trim() || undefined) : undefined,
    saveColumns: keep.columns || undefined,
  };
}

export async function recordImport(action: Action, step: StepOf<'import' | 'newDataset'>, table: Table): Promise<Item> {
  const item = await addDataset(action, step.as, table);
  record(action, [{ step: { ...step, as: item.name as string }, items: [referenceTo(item)] }]);
  return item;
}

export function recordOpenedModel(action: Action, step: StepOf<'openModel'>, model: StoredModel): Item {
  const item = addModel(action, step.model, model);
  record(action, [{ step: { ...step, model: item.name as string }, items: [referenceTo(item)] }]);
  return item;
}

export interface FinishedRun {
  run: ProcedureRun;
  /** The options as the user gave them. */
  given: RawOptions;
  keep: Keep;
  /** The datasets, and among the `others` any results and model, as they were when the run read them. */
  source: Item | undefined;
  others: Item[];
  read: Reading[];
  /** Of the model's name. */
  language: Language;
  /** The result that it takes the place of. */
  replaces?: number;
}

/** Stores all that a run produced, and its step. `datasetId` is the dataset that it changed or made. */
export async function recordRun(
  action: Action,
  { run, given, keep, source, others, read, language, replaces }: FinishedRun,
): Promise<RunSummary> {
  const declaration = declarationOf(run.result.procedure);
  const reads = {
    datasets: source ? [source, ...others] : others,
    columns: columnsNamed(declaration, run.result.options),
  };
  const replaced = replaces === undefined ? undefined : replacedBy(action, replaces, reads);
  const { result, model, made, savedColumns, trace, succession } = await storeRun(
    action,
    run,
    source,
    keep,
    language,
    replaced,
  );
  if (source && succession?.dropped.length) {
    const deletion = { do: 'deleteColumns', data: source.name as string, columns: succession.dropped } as const;
    record(action, [{ step: deletion, items: [referenceTo(source)] }]);
  }
  const step = runStep(declaration, source?.name as string | undefined, given, run.result.options, keep);
  record(action, [
    {
      step: {
        ...step,
        as: made?.name as string | undefined,
        model: run.model && (model ? (model.name as string) : false),
        saveColumns: succession?.names ?? (savedColumns && true),
      },
      items: [source, ...others, made, model].filter((item) => item !== undefined).map(referenceTo),
      resultId: result.id,
      settled: settledIn(run.result),
      changesData: Boolean(run.change ?? savedColumns),
      ...(trace ?? { savedColumns, read }),
    },
  ]);
  return {
    resultId: result.id,
    datasetId: run.change ? source?.id : made?.id,
    modelId: model?.id,
    columns: savedColumns ?? trace?.savedColumns ?? run.change?.columns?.map(({ name }) => name),
  };
}
