import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { applyModel } from '@main/modelling/apply-model';
import { areaUnderCurve, separate } from '@main/modelling/scoring/class-scores';
import { tableOf } from '@shared/table/table';
import { expect, test } from 'vitest';
import { shared } from '../support/cli';
import { fitNetwork, tableFrom } from '../support/modelling';

test('the AUC and DeLong’s interval agree with pROC', async () => {
  const { entries } = JSON.parse(readFileSync(join(shared, 'reference', 'reference.json'), 'utf8'));
  const { file, values } = entries.find(({ id }) => id === 'roc');
  const [outcome, score] = (await tableFrom(join(shared, 'reference', file))).columns;
  const { auc, high } = areaUnderCurve(separate(outcome.values, score.values, 1));
  expect(auc).toBeCloseTo(values.auc, 12);
  expect((high - auc) / 1.959963984540054).toBeCloseTo(values.seDeLong, 12);
});

test.each(['auto', 'holdout'])('concrete strength is predicted to within 6 MPa (%s)', async (validation) => {
  const { columns } = await tableFrom(join(shared, 'data', 'tabular', 'concrete.csv'));
  const run = await fitNetwork(tableOf(columns.slice(0, -1)), { target: ['compressive_strength'], validation });
  expect([run.measures.testRmse < 6, run.verdict]).toEqual([true, 'better']);
});

test('the Chinese dissolved-gas workbook trains and predicts', async () => {
  const table = await tableFrom(join(shared, 'data', 'field', 'dga-589.xlsx'));
  const run = await fitNetwork(table, { target: ['故障类型'] });
  expect(run.measures.testAccuracy).toBeGreaterThan(0.75);
  expect(new Set(applyModel(run.model, table).columns[0].values)).toEqual(new Set(table.columns[5].values));
});
