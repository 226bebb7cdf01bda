import { runProcedure } from '@main/procedures/run-procedure';
import type { Traced } from '@main/project/graph';
import { applyTransform, putNewColumns, savedAsSentence } from '@main/project/new-columns';
import { readingsOf, transformTrace } from '@main/project/readings';
import { datasetOptions, modelRead, resultsRead } from '@main/project/references';
import { runTitle, unnamedModel } from '@main/project/run-names';
import { settledIn } from '@main/project/settled';
import type { JobContext } from '@shared/jobs/context';
import type { Text } from '@shared/locales/text';
import type { Language } from '@shared/locales/text';
import type { Message } from '@shared/locales/text';
import type { Result } from '@shared/output/result';
import { makesDatasetUnasked, type Declaration, type RawOptions } from '@shared/procedures/declaration';
import { declarationOf } from '@shared/procedures/registry';
import { columnsNamed, columnsRead, resolveOptions } from '@shared/procedures/resolve-options';
import type { StepOf } from '@shared/recipes/steps';
import { tableOf, type Column, type Table } from '@shared/table/table';
import { freeName } from '@shared/table/variable';
import type { Workbench } from './workbench';

/** A step as it was carried out, with every name that it made up filled in. */
export interface Performed extends Traced {
  /** The line of the project's recipe that it stands for. */
  line?: number;
  output?: { name: Text; result: Result; columns?: Column[] };
  chartTitle?: Text;
  /** What a project calls the model, if the step gave it no name. */
  modelTitle?: { title: Message; language: Language };
}

/** People write `target: cost` for a list of one, and `positive: 1` for text. */
export function asDeclared({ options: specs }: Declaration, options: RawOptions): RawOptions {
  return Object.fromEntries(
    Object.entries(options).map(([name, value]) => {
      const kind = Object.hasOwn(specs, name) && value !== null ? specs[name].kind : '';
      if (['variables', 'choices', 'numbers', 'terms', 'results'].includes(kind)) return [name, [value].flat()];
      return [
        name,
        ['text', 'choice', 'dataset', 'model'].includes(kind) && typeof value === 'number' ? String(value) : value,
      ];
    }),
  );
}

export async function performRun(
  bench: Workbench,
  step: StepOf<'run'>,
  context: JobContext,
  language: Language,
): Promise<Performed> {
  const { procedure, data, saveColumns } = step;
  const declaration = declarationOf(procedure);
  const dataset = data === undefined ? undefined : bench.dataset(data);
  const given = asDeclared(declaration, step.options ?? {});
  const replaced = Array.isArray(saveColumns) ? saveColumns : [];
  // The step finds the data as it did before it added these, and so gives them the same names.
  const chosen = columnsNamed(declaration, given);
  const isHidden = (name: string): boolean => replaced.includes(name) && !chosen.includes(name);
  const variables = dataset?.variables.filter(({ name }) => !isHidden(name)) ?? [];
  const outline = { variables, rowCount: dataset?.rowCount ?? 0, structure: dataset?.structure };
  const options = resolveOptions(declaration, given, outline);
  const table = (await dataset?.table(columnsRead(declaration, options, outline))) ?? tableOf([]);
  const tables: Record<string, Table> = {};
  for (const option of datasetOptions(step)) tables[option] = await bench.dataset(options[option] as string).table();
  const others = Object.keys(tables).map((option) => bench.item(options[option] as string));
  const read = readingsOf(bench.blobs, declaration, options, data === undefined ? undefined : bench.item(data), others);

  const results = resultsRead({ ...step, options }).ids.map((id) => bench.result(id));

  const named = modelRead(step);
  const fitted = named && bench.model(named.name).content;

  const run = await runProcedure({ procedure, table, options, tables, results, model: fitted, language }, context);
  if (step.id !== undefined) bench.results.set(step.id, run.result);
  const { change, savedColumns: columns } = run;
  let written: string[] = [];
  const writes = data !== undefined && Boolean(change ?? (columns && saveColumns));
  if (writes) {
    await bench.revise(data, (draft) => {
      written = change ? applyTransform(draft, change, replaced) : putNewColumns(draft, columns!, replaced);
    });
  }
  const trace =
    change && writes
      ? transformTrace(bench.blobs, run, written, bench.item(data))
      : { read, savedColumns: writes ? written : undefined };
  const result = { ...run.result, reading: [...run.result.reading, ...savedAsSentence(columns ?? [], written)] };
  const as =
    (step.as || saveColumns || makesDatasetUnasked(declaration) ? run.table : undefined) &&
    (step.as || freeName(data ? `${data}_${procedure}` : procedure, bench.datasets));
  if (run.table && as) await bench.put(as, run.table);
  const model = run.model && step.model !== false && (step.model || freeName(unnamedModel(run.model), bench.models));
  if (run.model && model) bench.models.set(model, run.model);
  const title = runTitle(run.result, data ?? '', variables);
  return {
    step: { ...step, as, model },
    modelTitle: model && !step.model ? { title, language } : undefined,
    settled: settledIn(run.result),
    changesData: writes,
    ...trace,
    output: step.result === false ? undefined : { name: step.result || title, result, columns },
  };
}
