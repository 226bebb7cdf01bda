import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { exportModel } from '@main/formats/models/export-model';
import { applyModel } from '@main/modelling/apply-model';
import { runProcedure } from '@main/procedures/run-procedure';
import { attempt } from '@shared/errors';
import { silentContext } from '@shared/jobs/context';
import { LANGUAGES } from '@shared/locales/text';
import { placeholdersOf, translate } from '@shared/locales/translate';
import { MODEL_EXPORTS } from '@shared/models/exports';
import { resultSchema } from '@shared/output/result';
import { composeReport, figuresOf } from '@shared/report/document';
import { reportPage } from '@shared/report/html';
import { tableOf, type Column, type Table } from '@shared/table/table';
import { expect } from 'vitest';

const NONSENSE = /.{0,40}(\bNaN\b|\bInfinity\b|∞|(?<!is |or )\bundefined\b|\[object ).{0,40}/;

export function expectSoundText(text: string) {
  // A coefficient that separation makes infinite is shown so, alone in its cell.
  expect(NONSENSE.exec(text.replace(/(?<=[">])−?∞(?=["<])/g, ''))?.[0]).toBeUndefined();
}

/** The value, or nothing if the work was refused in the user's terms. A fault fails the test. */
export async function unlessRefused<T>(work: () => T | Promise<T>, about = ''): Promise<T | undefined> {
  const outcome = await attempt(work);
  if ('value' in outcome) return outcome.value;
  const { kind, detail } = outcome.failure;
  expect(kind, `${about} ${translate(detail, 'en')}`).toBe('user');
  for (const language of LANGUAGES) expectSoundText(translate(detail, language));
}

/** Where `test` holds for a number inside `value`. */
export function pathsWhere(value, test: (number: number) => boolean, path = ''): string[] {
  if (typeof value === 'number') return test(value) ? [path] : [];
  if (typeof value !== 'object' || value === null) return [];
  const name = (key: string) => `${path}/${value[key]?.id ?? value[key]?.key ?? key}`;
  return Object.keys(value).flatMap((key) => pathsWhere(value[key], test, name(key)));
}

export const isInfinite = (value: number) => Math.abs(value) === Infinity;

export function expectSoundColumns(columns: Column[]) {
  expect(columns.filter(({ values }) => values.some(isInfinite)).map(({ name }) => name)).toEqual([]);
  expectSoundText(JSON.stringify(columns.map(({ name, valueLabels }) => [name, valueLabels])));
  for (const { type, values } of columns) if (type === 'text') expectSoundText(values.join('\n'));
}

/** The keys of the sentences that have a dash where a number should be. */
function gapsIn(text): string[] {
  if (Array.isArray(text)) return text.flatMap(gapsIn);
  if (!text?.key) return [];
  const values = [...placeholdersOf(text.key)].flatMap((name) => text.values?.[name]);
  return values.some(Number.isNaN) ? [text.key] : gapsIn(values);
}

/** A cell or measure may have no value: it shows a dash, and is null in JSON. A sentence may not. */
function expectSoundResult(result) {
  expect(pathsWhere(result, isInfinite)).toEqual([]);
  const { methods, reading, warnings } = result;
  const notes = result.blocks.map((block) => block.text ?? block.notes);
  expect(gapsIn([methods, reading, warnings, notes])).toEqual([]);
  const stored = resultSchema.parse(JSON.parse(JSON.stringify(result)));
  expectSoundText(JSON.stringify(stored));
  for (const language of LANGUAGES) {
    const report = composeReport([{ name: '', result: stored, presentation: { whole: true } }], {
      title: '',
      language,
    });
    const drawings = figuresOf(report).map(() => '<svg></svg>');
    expectSoundText(reportPage(report, drawings));
  }
}

export async function expectSoundPredictions(model: unknown, table: Table) {
  const { columns = [], warnings = [] } = (await unlessRefused(() => applyModel(model, table))) ?? {};
  expectSoundColumns(columns);
  const probabilities = columns.filter(({ name }) => name.startsWith('probability_'));
  const hasGaps = probabilities.some(({ values }) => values.some(Number.isNaN));
  if (hasGaps)
    expect(warnings.map(({ key }) => key).join()).toMatch(/apply.overflows|apply.blankRows|recognition.unread/);
}

export async function expectSoundExports(model: unknown, folder: string) {
  for (const { extension } of MODEL_EXPORTS) {
    const path = join(folder, `model.${extension}`);
    const written = await unlessRefused(() => exportModel(model, path, { language: 'en' }).then(() => true));
    if (written && ['txt', 'json'].includes(extension)) expectSoundText(readFileSync(path, 'utf8'));
  }
}

/** In a trial, `results` names a procedure and its target, as in "linear y". */
export async function runTrial({ procedure, options }, table: Table, language?) {
  const results = [];
  for (const [source, target] of options.results?.map((own) => own.split(' ')) ?? [])
    results.push((await runTrial({ procedure: source, options: { target: [target] } }, table)).result);
  const own = results.length > 0 ? { table: tableOf([]), results } : { table, tables: { with: table } };
  // A trial's model is named by the procedure that fits it, its target and its inputs.
  const [fitter, target, ...inputs] = options.model?.split(' ') ?? [];
  const fitted = target && (await runTrial({ procedure: fitter, options: { target: [target], inputs } }, table));
  return runProcedure({ procedure, options, ...own, language, model: fitted?.model.content }, silentContext);
}

/** Runs a procedure, and checks whatever it returns. Resolves to nothing if it was refused, and otherwise to any model. */
export async function expectSoundRun(trial, table: Table) {
  const run = await unlessRefused(() => runTrial(trial, table));
  if (!run) return undefined;
  expectSoundResult(run.result);
  expectSoundColumns([run.savedColumns, run.change?.columns, run.table?.columns].flatMap((columns) => columns ?? []));
  if (!run.model) return {};
  const model = JSON.parse(JSON.stringify(run.model.content));
  expectSoundColumns(applyModel(model, table).columns);
  return { model };
}
