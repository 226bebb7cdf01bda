import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { exportModel } from '@main/formats/models/export-model';
import { applyModel } from '@main/modelling/apply-model';
import { rawInputs } from '@main/modelling/term-columns';
import { runProcedure } from '@main/procedures/run-procedure';
import { evaluateFormula } from '@shared/formula/evaluate';
import { silentContext } from '@shared/jobs/context';
import { MODEL_EXPORTS } from '@shared/models/exports';
import { numberColumn, tableOf } from '@shared/table/table';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../support/scratch';
import { awkwardModels, awkwardRows, disagreements } from './awkward-models';
import { FITS, newRows } from './fitted-models';
import { openWorkbook, workbookAnswers } from './read-exports';

async function exported(model: unknown, name: string, options = {}) {
  const path = join(scratchFolder(), name);
  await exportModel(model, path, { language: 'en', ...options });
  return path;
}

const models = Object.entries(awkwardModels);

test.each(models)('the workbook of %s stores what predict gives', async (_, model) => {
  const book = await openWorkbook(await exported(model, 'model.xlsx', { data: awkwardRows }));
  const { columns } = applyModel(model, awkwardRows);
  expect(disagreements(workbookAnswers(book, model.inputs.length), columns)).toEqual([]);
});

test.each(FITS)('the workbook of $name stores what predict gives', async ({ fit }) => {
  const model = await fit();
  const book = await openWorkbook(await exported(model, 'model.xlsx', { data: newRows }));
  expect(disagreements(workbookAnswers(book, rawInputs(model).length), applyModel(model, newRows).columns)).toEqual([]);
});

test('a format that does not suit a model says why', async () => {
  const forest = await FITS[0].fit();
  await expect(exported(forest, 'model.txt')).rejects.toThrow('has no equation');
  const trees = Array.from({ length: 1000 }, () => forest.predictor.trees[0]);
  const wide = { ...forest.predictor, trees };
  const members = [0, 1, 2].map(() => ({ share: 1 / 3, predictor: wide }));
  await expect(
    exported({ ...forest, predictor: { kind: 'ensemble', fusion: 'mean', members } }, 'model.xlsx'),
  ).rejects.toThrow('an Excel sheet has 16,384');
});

test('users’ text is never a formula in a workbook', async () => {
  const book = await openWorkbook(
    await exported(awkwardModels.classes, 'model.xlsx', { data: awkwardRows, language: 'zh' }),
  );
  const formulas: string[] = [];
  book.eachSheet((sheet) => sheet.eachRow((row) => row.eachCell(({ formula }) => formula && formulas.push(formula))));
  expect(formulas.length).toBeGreaterThan(1000);
  expect(formulas.filter((formula) => /exit|1\+1|2\*3/.test(formula))).toEqual([]);
  expect(book.worksheets[0].getCell('C4').value).toBe('=1+1');
});

/** Runs the equation's lines through the formula engine. */
async function solveEquation(model: unknown) {
  const text = readFileSync(await exported(model, 'model.txt'), 'utf8');
  const columns = new Map(awkwardRows.columns.map((column) => [column.name, column]));
  const statements = text
    .replace(/^#.*\n/gm, '')
    .split(/^(?=\w+ = )/m)
    .filter((statement) => statement.trim());
  for (const statement of statements) {
    const [name] = statement.split(' = ');
    expect(columns.has(name)).toBe(false);
    const { values } = evaluateFormula(statement.slice(name.length), (input) => columns.get(input), awkwardRows);
    columns.set(name, numberColumn(name, values as Float64Array));
  }
  return (name: string) => [...columns.get(name).values];
}

test('the equation of a regression gives what predict gives', async () => {
  const valuesOf = await solveEquation(awkwardModels.ensemble);
  const expected = applyModel(awkwardModels.ensemble, awkwardRows).columns.slice(0, 5);
  const names = ['_predicted_1', '_predicted_2', '_predicted_3', '_lower95_1', '_upper95_1'];
  expect(
    disagreements(Object.fromEntries(expected.map(({ name }, index) => [name, valuesOf(names[index])])), expected),
  ).toEqual([]);
});

test('the equation looks up levels, widens its limits and knows the missing codes', async () => {
  const valuesOf = await solveEquation(awkwardModels.absorbed);
  const expected = applyModel(awkwardModels.absorbed, awkwardRows).columns.slice(0, 3);
  const actual = Object.fromEntries(
    expected.map(({ name }) => [name, valuesOf(`_${name}`).map((value) => value || null)]),
  );
  expect(disagreements(actual, expected)).toEqual([]);
});

test('the equation of a classifier gives what predict gives', async () => {
  const valuesOf = await solveEquation(awkwardModels.classes);
  const [predicted, first] = applyModel(awkwardModels.classes, awkwardRows).columns;
  const { categories } = awkwardModels.classes.targets[0];
  expect(new Set(predicted.values).size).toBe(4);
  const actual = {
    predicted: valuesOf('_predicted').map((place) => categories[place - 1]),
    [first.name]: valuesOf('_average_1'),
  };
  expect(disagreements(actual, [predicted, first])).toEqual([]);
});

test.each(MODEL_EXPORTS)('.$extension is written in either letter case', async ({ extension }) => {
  expect(existsSync(await exported(awkwardModels.cutoff, `model.${extension.toUpperCase()}`))).toBe(true);
});

test('the model itself goes out unchanged', async () => {
  expect(JSON.parse(readFileSync(await exported(awkwardModels.classes, 'model.json'), 'utf8'))).toEqual(
    awkwardModels.classes,
  );
});

test.each([
  ['model.doc', awkwardModels.bare, '.xlsx, .txt'],
  ['my model.m', awkwardModels.bare, 'MATLAB could not call'],
  ['zeros.m', awkwardModels.bare, 'MATLAB could not call'],
  ['model.py', { some: 'json' }, 'model'],
])('%s is refused with the cause', async (name, model, cause) => {
  await expect(exported(model, name)).rejects.toThrow(cause);
});

test('a MATLAB file is all ASCII, so that no code page can change its categories', async () => {
  const [, ...rest] = awkwardModels.classes.targets[0].categories;
  const targets = [{ ...awkwardModels.classes.targets[0], categories: ['北', ...rest] }];
  const text = readFileSync(
    await exported({ ...awkwardModels.classes, targets }, 'model.m', { language: 'zh' }),
    'utf8',
  );
  expect(text).toMatch(/^[\n -~]+$/);
  expect(text).toContain("native2unicode(uint8([229 140 151]), 'UTF-8')");
});

test.each(MODEL_EXPORTS)('.$extension says that the model is out of date', async ({ extension }) => {
  const path = await exported(awkwardModels.bare, `model.${extension}`, { notes: [{ key: 'recipe.stale.banner' }] });
  const text =
    extension === 'xlsx' ? (await openWorkbook(path)).worksheets[0].getCell('A1').text : readFileSync(path, 'utf8');
  expect(text).toContain('Out of date');
});

test('a model with a note predicts as before', async () => {
  const path = await exported(awkwardModels.bare, 'model.json', { notes: [{ key: 'recipe.stale.banner' }] });
  const noted = JSON.parse(readFileSync(path, 'utf8'));
  expect(applyModel(noted, awkwardRows)).toEqual(applyModel(awkwardModels.bare, awkwardRows));
});

test('a blank is not said to count as the median where the model has learnt from gaps', async () => {
  const column = (name, value) =>
    numberColumn(
      name,
      Array.from({ length: 60 }, (_, row) => value(row)),
    );
  const table = tableOf([
    column('gappy', (row) => (row % 6 ? (row * 7) % 11 : NaN)),
    column('whole', (row) => (row * 5) % 13),
    column('y', (row) => (row % 6 ? (row * 7) % 11 : 30) + ((row * 5) % 13)),
  ]);
  const options = { target: ['y'], inputs: ['gappy', 'whole'], trees: 10 };
  const { model } = await runProcedure({ procedure: 'boosting', table, options }, silentContext);
  const text = readFileSync(await exported(model.content, 'model.py'), 'utf8');
  expect(text).toMatch(/# gappy: .*an effect of its own.*\n# whole: .*a blank counts as 6/);
});
