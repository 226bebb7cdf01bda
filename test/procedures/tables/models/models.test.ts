import { expect, test } from 'vitest';
import { analyse, tableWith } from '../../support';
import { COHORT, sideBySide } from '../support';

const table = tableWith(COHORT);
const fit = (procedure: string, options = {}, own = table) =>
  analyse(procedure, own, { target: ['y'], inputs: ['x'], ...options });

test('each model has its training and test scores, and the best is named without a claim', async () => {
  const [line, tree] = [await fit('linear', { validation: 'loo' }), await fit('tree')];
  const { head, lines, readingText } = await sideBySide('models', [line, tree], { labels: 'Line' });
  expect(head.slice(0, 6)).toEqual([
    'Model',
    'Training > R²',
    'Training > RMSE',
    'Training > MAE',
    'Training > MAPE',
    'Test > R²',
  ]);
  // From R's residuals and hat values.
  expect(lines[0]).toMatchInlineSnapshot(`"Line|0.744|0.9272|0.8036|15.1%|0.714|0.9787|0.8478|15.9%"`);
  expect(lines[1].split('|')).toEqual(expect.arrayContaining(['Decision Tree', tree.measures.testRmse.toFixed(4)]));
  expect(readingText).toMatch(/lowest test RMSE was that of Decision Tree.*not tested/);
});

test('classes get class measures, on the training rows too', async () => {
  const logistic = await fit('logistic', { target: ['sick'] });
  const { head, blocks } = await sideBySide('models', [logistic]);
  const [, [, missed, found]] = logistic.block('classification').rows;
  expect(blocks[0].rows[0][head.indexOf('Training > Sensitivity')].value).toBe(found / (found + missed));
  expect(blocks[0].rows[0][head.indexOf('Test > AUC')].value).toBe(logistic.measures.testAuc);
});

test('the best classifier is named by its AUC', async () => {
  const fits = [await fit('logistic', { target: ['sick'] }), await fit('tree', { target: ['sick'] })];
  const best = Math.max(...fits.map(({ measures }) => measures.testAuc));
  expect((await sideBySide('models', fits)).readingText).toMatch(new RegExp(`highest test AUC.*${best.toFixed(3)}`));
});

test('models are refused unless they were tested on the same cases of the same target', async () => {
  const holdout = { validation: 'holdout' };
  const first = await fit('tree', holdout);
  const beside = async (...settings) => sideBySide('models', [first, await fit('tree', ...settings)]);
  expect((await beside({ ...holdout, inputs: ['arm'] })).lines).toHaveLength(2);
  await expect(beside({ ...holdout, seed: 99 })).rejects.toThrow(/not tested on the same cases/);
  await expect(beside(holdout, tableWith({ ...COHORT, y: COHORT.y.map(Math.log) }))).rejects.toThrow(
    /not tested on the same cases/,
  );
  await expect(beside({ ...holdout, target: ['skewed'] })).rejects.toThrow(/predicts skewed/);
});
