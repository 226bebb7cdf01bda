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

test('reversing items from the result corrects that result and its saved scores', async () => {
  const window = await freshWindow();
  const answers = Array.from({ length: 20 }, (_, row) =>
    [1 + (row % 5), 1 + (row % 5), 5 - (row % 5)].map((own, at) => (row === 5 + at ? 3 : own)),
  );
  await window.importFile(scratchFile('answers.csv', ['A1,A2,A3', ...answers].join('\n')));
  await window.menu('run:reliability');
  await window.dialog.getByRole('listbox').first().press('Control+a');
  await window.dialog.getByRole('listbox').first().press('Enter');
  await window.dialog.getByRole('tab', { name: 'Save' }).click();
  await window.dialog.getByRole('checkbox').check();
  await window.confirm('Run');
  await window.page.locator('.next-steps').getByRole('button').click();
  await window.confirm('Run');
  await window.page
    .locator('.next-steps')
    .getByRole('button', { name: /Factor/ })
    .waitFor();
  expect(await window.items()).toEqual(['answers', 'Reliability and Scale Scores']);
  await window.menu('showData');
  await expect.poll(() => window.cell(0, 3).innerText()).toBe('1.00');
});
