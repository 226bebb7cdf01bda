import { join } from 'node:path';
import { exportModel } from '@main/formats/models/export-model';
import { openModel } from '@main/formats/models/open-model';
import { applyModel } from '@main/modelling/apply-model';
import { checkModel, families } from '@main/modelling/families/registry';
import { whatIf } from '@main/modelling/what-if';
import { runProcedure } from '@main/procedures/run-procedure';
import { UserError } from '@shared/errors';
import { silentContext } from '@shared/jobs/context';
import { withoutWordings } from '@shared/locales/wordings';
import { modelSummarySchema } from '@shared/models/summary';
import { takeRows, takeValues } from '@shared/table/rows';
import { numberColumn, tableOf } from '@shared/table/table';
import { beforeAll, describe, expect, test } from 'vitest';
import { examples } from '../support/cli';
import { tableFrom } from '../support/modelling';
import { scratchFolder } from '../support/scratch';

const inputs = ['age', 'size', 'bmi'];
const patients = 'cancer-prognosis.csv';
/** For each task, a quick way to make such a model. */
const MAKERS = {
  regression: [patients, 'linear', { target: ['months'], inputs }],
  classification: [patients, 'tree', { target: ['died'], inputs, validation: 'none' }],
  clustering: [patients, 'kmeans', { variables: inputs }],
  survival: [patients, 'survival', { time: ['months'], event: ['died'], inputs }],
  recognition: ['gestures.csv', 'gestures', { target: ['gesture'], hidden: 4, validation: 'none' }],
};

describe.each(Object.keys(families))('a model for %s', (task) => {
  let table, content, summary;
  beforeAll(async () => {
    const [file, procedure, options] = MAKERS[task];
    table = await tableFrom(join(examples, file));
    const { model } = await runProcedure({ procedure, table, options }, silentContext);
    ({ content, summary } = JSON.parse(JSON.stringify({ ...model, summary: withoutWordings(model.summary) })));
  });

  test('is read whole, and named as its procedure named it', () => {
    const { family, model } = checkModel(content);
    expect(content.task).toBe(task);
    expect(model).toEqual(content);
    expect(modelSummarySchema.parse(family.summarise(model))).toEqual(summary);
  });

  test('is refused if it is foreign, newer or damaged', () => {
    const changes = [{ format: 'other' }, { version: 999 }, { task: 'constructor' }, { inputs: [], source: null }];
    for (const change of changes) expect(() => checkModel({ ...content, ...change })).toThrow(UserError);
  });

  test('answers for each row alone, whatever the order of rows and columns', () => {
    const { columns } = applyModel(content, table);
    const predicted = columns.find(({ name }) => name === 'predicted');
    expect(new Set(predicted.values).size).toBeGreaterThan(1);
    const rows = Int32Array.of(40, 3, 17);
    const few = takeRows(table, rows);
    const again = applyModel(content, { ...few, columns: few.columns.toReversed() });
    expect(again.columns.map(({ name }) => name)).toEqual(columns.map(({ name }) => name));
    expect(again.columns.map(({ values }) => values)).toEqual(columns.map((own) => takeValues(own, rows).values));
  });

  test('refuses data without its inputs', () => {
    expect(() => applyModel(content, tableOf([numberColumn('other', [1, 2])]))).toThrow(UserError);
  });

  test('answers for one case, and not for a blank one', () => {
    const texts = summary.takes ? [table.columns[1].values[0]] : summary.inputs.map(({ typical }) => String(typical));
    expect(whatIf(content, texts, table)[0].rows.length).toBeGreaterThan(0);
    expect(whatIf(content, [], table).filter(({ type }) => type !== 'note')).toEqual([]);
  });

  test('comes back the same from JSON, and is written as code if it predicts from a table', async () => {
    const folder = scratchFolder();
    const write = (name) => exportModel(content, join(folder, name), { language: 'en' });
    await write('model.json');
    expect(withoutWordings(await openModel(join(folder, 'model.json')))).toEqual({ summary, content });
    const failure = await write('model.py').catch((error) => error);
    const isTabular =
      ['regression', 'classification'].includes(summary.task) && !summary.takes && summary.inputs[0].kind !== 'text';
    expect(failure?.constructor).toBe(isTabular ? undefined : UserError);
  });
});
