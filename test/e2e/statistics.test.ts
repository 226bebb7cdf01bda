import { expect, test } from 'vitest';
import { scratchFile } from '../support/scratch';
import { freshWindow } from '../support/shared-window';

const ROWS = Array.from({ length: 30 }, (_, row) => [
  row % 2 ? 'yes' : 'no',
  (row % 2) * 5 + (row % 7),
  (row * 7) % 11,
]);

test('the variables that differ between groups become the next wizard’s inputs', async () => {
  const window = await freshWindow();
  const { page } = window;
  await window.importFile(scratchFile('firms.csv', ['failed,debt,staff', ...ROWS].join('\n')));
  await window.menu('run:compare-groups');
  await page
    .getByRole('listbox', { name: 'Variables in the dataset' })
    .getByRole('option', { name: 'failed' })
    .dblclick();
  await window.confirm('Run');
  await page
    .getByRole('group', { name: /Go on to a model/ })
    .getByRole('button', { name: 'Logistic Regression' })
    .click();
  await window.confirm('Run');
  const coefficients = page.getByRole('group', { name: 'Coefficients' });
  await expect.poll(() => coefficients.textContent(), { timeout: 30_000 }).toContain('debt');
  expect(await coefficients.textContent()).not.toContain('staff');
});
