import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { exportModel } from '@main/formats/models/export-model';
import { readTable } from '@main/formats/read-table';
import { applyModel } from '@main/modelling/apply-model';
import { rawInputs } from '@main/modelling/term-columns';
import { indices } from '@shared/arrays/indices';
import { importOptionsSchema } from '@shared/import/options';
import { silentContext } from '@shared/jobs/context';
import { takeRows } from '@shared/table/rows';
import { columnNamed, type Table } from '@shared/table/table';
import { describe, expect, test } from 'vitest';
import { awkwardModels, awkwardRows, disagreements } from '../formats/models/awkward-models';
import { FITS, newRows } from '../formats/models/fitted-models';
import { almanac, examples } from '../support/cli';
import { scratchFile, scratchFolder } from '../support/scratch';
import { consumers } from './consumers/consumers';

const MOST_ROWS = 60;

async function differencesFromPredict(extension: string, modelFile: string, data: Table, language: string) {
  const model = JSON.parse(readFileSync(modelFile, 'utf8'));
  const table = takeRows(data, indices(Math.min(data.rowCount, MOST_ROWS)));
  const path = join(scratchFolder(), `model.${extension}`);
  await exportModel(model, path, { language });
  const expected = applyModel(model, table).columns.filter((column) =>
    column.values.some((value) => !Number.isNaN(value)),
  );
  const inputs = rawInputs(model).map(({ name }) => columnNamed(table, name));
  return disagreements(
    await consumers[extension](
      path,
      inputs,
      expected.map(({ name }) => name),
    ),
    expected,
  );
}

describe.each(Object.keys(consumers))('.%s agrees with predict', (extension) => {
  test.each(Object.entries(awkwardModels))('%s', async (_, model) => {
    expect(
      await differencesFromPredict(extension, scratchFile('model.json', JSON.stringify(model)), awkwardRows, 'zh'),
    ).toEqual([]);
  });

  // LibreOffice is slow to start, so it gets only the models whose formulas differ in kind from a network's.
  const fits = FITS.filter(
    ({ name }) => extension !== 'xlsx' || /^(boosting of three|neighbours of y|linear)/.test(name),
  );
  test.each(fits)('$name', async ({ fit }) => {
    const modelFile = scratchFile('model.json', JSON.stringify(await fit()));
    expect(await differencesFromPredict(extension, modelFile, newRows, 'en')).toEqual([]);
  });

  test.each([
    ['building-cost.csv', 'cost'],
    ['midges.csv', 'species'],
  ])('the default network on %s', async (file, target) => {
    const [data, modelFile] = [join(examples, file), join(scratchFolder(), 'model.json')];
    expect(almanac('run', 'network', data, '--target', target, '--save-model', modelFile).status).toBe(0);
    const { table } = await readTable(data, importOptionsSchema.parse({}), silentContext);
    expect(await differencesFromPredict(extension, modelFile, table, 'en')).toEqual([]);
  });
});
