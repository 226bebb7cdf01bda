// The fixtures were written by the release that introduced each format, and are never regenerated.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readTable } from '@main/formats/read-table';
import { applyModel } from '@main/modelling/apply-model';
import { parseModel } from '@main/modelling/model-file';
import { buildChart } from '@main/procedures/charts/build-chart';
import { readDataset } from '@main/project/contents';
import { Figures } from '@main/project/figures';
import { entriesOf } from '@main/project/journal';
import { marksOf } from '@main/project/marks';
import { Project } from '@main/project/project';
import { readReport } from '@main/project/report';
import { parseRecipe, printRecipe } from '@main/recipes/text';
import { silentContext } from '@shared/jobs/context';
import { outlineOfTable } from '@shared/procedures/declaration';
import { declarationOf } from '@shared/procedures/registry';
import { resolveOptions } from '@shared/procedures/resolve-options';
import { storedModelSchema, storedResultSchema } from '@shared/project/items';
import { columnNamed } from '@shared/table/table';
import { expect, test } from 'vitest';
import { FIXTURES, fixtures } from '../support/malformed';
import { closedAtEnd } from '../support/project';
import { scratchFile } from '../support/scratch';

/** The first dataset's row count, first variable and first value. */
const CORNERS = {
  'panel-1.almanac': [24, '行政区划代码', 110_000],
  'settings-1.almanac': [30, 'months', 3],
  'project-1.almanac': [18, 'antenna', 1.24],
  'report-1.almanac': [6, 'region', '西部'],
};

test.each(fixtures('.almanac'))('%s opens whole, and its history can be undone', async (file) => {
  const project = closedAtEnd(Project.open(scratchFile(file, readFileSync(join(FIXTURES, file)))));
  for (const { id, kind, revision } of project.items()) {
    if (kind === 'dataset') await readDataset(project, id);
    if (kind === 'model') parseModel(project.blobs.readJson(revision, storedModelSchema).content);
    if (kind === 'chart') await new Figures(project, buildChart).at({ itemId: id });
    if (kind === 'report') readReport(project);
    if (kind !== 'result') continue;
    const { result, datasetId } = project.blobs.readJson(revision, storedResultSchema);
    const { table } = await readDataset(project, datasetId);
    // A transform's settings no longer suit the data that it has changed.
    const declaration = declarationOf(result.procedure);
    if (declaration.reads !== 'stored') resolveOptions(declaration, result.options, outlineOfTable(table));
  }
  const { table } = await readDataset(project, project.items()[0].id);
  expect([table.rowCount, table.columns[0].name, table.columns[0].values[0]]).toEqual(CORNERS[file]);
  while (project.nextStep('undo')) await project.travel('undo');
  expect(project.items()).toEqual([]);
});

test('a panel of format 1 gains its structure, and keeps every stored value', async () => {
  const file = 'panel-1.almanac';
  const project = closedAtEnd(Project.open(scratchFile(file, readFileSync(join(FIXTURES, file)))));
  const { table } = await readDataset(project, project.items()[0].id);
  expect(table.structure).toMatchObject({ unit: ['地区'], time: ['年份'] });
  expect(table.columns.map(({ role }) => role)).toEqual(['id', 'id', 'id', 'input', 'input', 'input', 'input']);
  expect(table.columns.slice(-2).map(({ sources }) => sources)).toEqual([['产值'], ['产值']]);
  // By the order of the rows, as that release computed it.
  expect(columnNamed(table, 'growth').values[1]).toBeCloseTo(-1 / 11, 12);
  expect(marksOf(project).stale).toEqual([]);
});

test('settings of format 1 still ask for the analyses that they gave', () => {
  const file = 'settings-1.almanac';
  const project = closedAtEnd(Project.open(scratchFile(file, readFileSync(join(FIXTURES, file)))));
  const results = project.items().filter(({ kind }) => kind === 'result');
  const [curves, index] = results.map(({ revision }) => project.blobs.readJson(revision, storedResultSchema).result);
  expect([curves.options.method, index.options.weighting]).toEqual(['km', 'typed']);
  expect(entriesOf(project)[1].step).toMatchObject({ options: { method: 'km', group: ['arm'] } });

  const step = '{ do: run, procedure: survival, data: d, options: { time: t, event: e, group: [g], inputs: [x] } }';
  const old = `recipe: 1\nsteps:\n  - ${step}\n`;
  const extended = printRecipe({ steps: [{ do: 'newDataset', as: 'n' }], language: 'en', after: old });
  const methods = [old, extended, old.replace('1', '2')].map((text) => parseRecipe(text)[0].options.method);
  expect(methods).toEqual(['km', 'km', undefined]);
});

test.each(fixtures('.json'))('%s predicts what it did when it was saved', async (file) => {
  const { table } = await readTable(join(FIXTURES, file.replace('.json', '.csv')), {}, silentContext);
  const applied = applyModel(JSON.parse(readFileSync(join(FIXTURES, file), 'utf8')), table);
  // Models of pictures did not yet flag what they had never seen.
  const columns = applied.columns.filter(({ name }) => name !== 'extrapolation' || !/^(cnn|surface)/.test(file));
  const rounded = ({ values }) => Array.from(values, (value) => (typeof value === 'number' ? value.toFixed(6) : value));
  expect(columns.map(rounded)).toEqual(columns.map(({ name }) => rounded(columnNamed(table, name))));
});
