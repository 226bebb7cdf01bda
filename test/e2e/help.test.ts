import { expect, test } from 'vitest';
import { accessibilityFaults } from '../support/accessibility';
import { scratchFile } from '../support/scratch';
import { freshWindow } from '../support/shared-window';

test('by keyboard, a MATLAB name leads to its wizard, and F1 explains it without losing its settings', async () => {
  const window = await freshWindow();
  const { page } = window;
  const { keyboard } = page;
  const help = page.getByRole('dialog', { name: 'Help' });
  const wizard = page.getByRole('dialog', { name: 'Radial and Wavelet Networks' });
  await window.willChoose(scratchFile('links.csv', 'from,to,cost,revenue\nA,B,1,5\nB,C,2,7\nA,C,9,3\n'));
  await keyboard.press('Control+K');
  await page.getByRole('combobox').fill('newgrnn');
  await keyboard.press('Enter');
  await window.button('Choose a file…').press('Enter');
  await window.dialog.getByRole('button', { name: 'Import', exact: true }).click();
  await wizard.getByRole('tab', { name: 'Method' }).press('Enter');

  await keyboard.press('F1');
  await help.getByText('An RBF network places').waitFor();
  await keyboard.type('entropy weights');
  await help.getByRole('heading', { name: 'Composite Index' }).waitFor();
  await keyboard.press('Escape');
  await help.waitFor({ state: 'detached' });
  expect(await wizard.getByLabel('Network', { exact: true }).inputValue()).toBe('grnn');
  await expect.poll(() => page.locator(':focus').innerText()).toContain('Method');

  await window.menu('showEquivalents');
  await help.getByRole('row', { name: 'Crosstabs' }).getByRole('button', { name: 'Crosstabs' }).press('Enter');
  await page.getByRole('dialog', { name: 'Crosstabs' }).getByRole('tab').waitFor();
  await window.confirm('Cancel');

  await window.menu('run:link-design');
  await window.dialog.getByText('of the 3 candidates').first().waitFor();
  await window.confirm('Run');
  await page.locator('.view-bar').getByRole('button', { name: 'Help' }).click();
  await help.getByRole('heading', { name: 'Link Design' }).waitFor();
});

test.each([
  { language: 'en', link: 'Analyse a questionnaire', query: '审核的边界', found: 'Study regions over the years' },
  { language: 'zh', link: '分析问卷', query: 'clean copy', found: '保存和分享项目' },
])('the user guide is read in Help, with its pictures ($language)', async ({ language, link, query, found }) => {
  const window = await freshWindow({ language });
  const article = window.page.locator('.help-page');
  const picture = article.getByRole('img');
  await window.menu('showUserGuide');
  await article.getByRole('button', { name: link }).click();
  await article.getByRole('heading', { name: link }).waitFor();
  await expect.poll(() => picture.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(1000);
  expect(await article.getByRole('listitem').count()).toBe(6);
  expect(await article.innerText()).not.toMatch(/\*\*|\]\(/);
  expect(await article.locator('a[href]').count()).toBe(0);
  expect(await accessibilityFaults(window.page, '.help-page')).toEqual([]);
  await window.screenshot(`user-guide-${language}`);

  await window.dialog.getByRole('combobox').fill(query);
  await article.getByRole('heading', { name: found }).waitFor();
});
