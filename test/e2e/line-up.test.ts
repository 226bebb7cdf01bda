import { expect, test } from 'vitest';
import { accessibilityFaults } from '../support/accessibility';
import { scratchFile } from '../support/scratch';
import { freshWindow } from '../support/shared-window';

test('the columns of stacked editions are merged and split, and the choices are remembered', async () => {
  const files = [
    scratchFile('book-2019.csv', 'Town,Rice output,Clinics\nA,100,5\nB,900,17\nC,4000,60\n'),
    scratchFile('book-2020.csv', 'Town,Output of rice,Surgeries\nA,104,6\nB,880,17\nC,4100,62\n'),
  ];
  const window = await freshWindow();
  const { page } = window;
  const openStack = async () => {
    await window.willChoose(...files);
    await window.menu('importData');
    await page.getByRole('checkbox', { name: /Stack.*2/ }).check();
  };
  const groups = () =>
    page
      .locator('.line-up tbody')
      .evaluateAll((all) => all.map((own) => [...own.querySelectorAll('th')].map((th) => th.textContent).join('=')));
  await openStack();
  await page.getByRole('button', { name: 'Match Columns…' }).click();
  await expect.poll(groups).toEqual(['Town', 'Rice output=Output of rice', 'Clinics', 'Surgeries']);
  expect(await accessibilityFaults(page, '.line-up')).toEqual([]);

  await page.getByLabel('Merge Surgeries into').selectOption({ label: 'Clinics' });
  await page.getByRole('button', { name: 'Split Off Output of rice' }).click();
  const chosen = ['Town', 'Rice output', 'Clinics=Surgeries', 'Output of rice'];
  await expect.poll(groups).toEqual(chosen);
  await page.locator('.modal:has(.line-up) .modal-foot').getByRole('button', { name: 'Close' }).click();
  await window.confirm('Import');
  await expect.poll(() => window.cell(5, 3).innerText()).toBe('62');

  await openStack();
  await page.getByRole('button', { name: 'Match Columns…' }).click();
  await expect.poll(groups).toEqual(chosen);
});
