import { examples } from '@shared/examples';
import { catalogue } from '@shared/locales/catalogue';
import { expect, test } from 'vitest';
import { accessibilityFaults } from '../support/accessibility';
import { scratchFile } from '../support/scratch';
import { freshWindow } from '../support/shared-window';

async function openExample(id: string) {
  const window = await freshWindow();
  const { title } = examples.find((example) => example.id === id);
  await window.page.locator('.start-examples .tile').getByText(catalogue[title][0], { exact: true }).click();
  return window;
}

test('a cluster model answers what-if questions and is applied to columns matched by hand', async () => {
  const window = await openExample('iris-starts');
  await window.confirm('Run');
  await window.page.getByRole('heading', { name: 'Comparison of initialisation methods' }).first().waitFor();
  await window.menu('showModel');
  await expect.poll(() => window.page.locator('[data-block=answer] h2').innerText()).toMatch(/^Cluster \d$/);
  await window.button('Result').click();
  await window.page.getByRole('heading', { name: 'k-Means', exact: true }).waitFor();
  await window.importFile(
    scratchFile('new.csv', 'sepal_length,sepal_width,petal_length,width\n5,3.4,1.5,0.2\n6.5,3,5.5,2\n'),
  );
  await window.menu('applyModel');
  await window.dialog.getByText('1 input has no column').waitFor();
  expect(await accessibilityFaults(window.page, '.input-matches')).toEqual([]);
  await window.dialog.getByLabel('Petal width').selectOption('width');
  await window.confirm('Apply');
  await window.page.locator('.column-label').getByText('Cluster', { exact: true }).waitFor();
  await window.page
    .getByText(/predicted, nearest_label, distance/)
    .first()
    .waitFor();
});

test('compare shows its leaderboard while it runs, and Stop keeps the learners so far', async () => {
  const window = await openExample('telecom-churn');
  await window.dialog.getByRole('tab', { name: 'Method' }).click();
  for (const name of ['Wavelet network', 'RBF network', 'Random forest'])
    await window.dialog.getByRole('checkbox', { name }).check();
  await window.button('Run').click();
  await window.dialog.getByRole('table').getByText('BP network').waitFor();
  await window.screenshot('live-leaderboard');
  await window.confirm('Stop and keep the best');
  await window.page
    .getByText(/time ran out or training was stopped/)
    .first()
    .waitFor();
  expect(await window.items()).toHaveLength(3);
});
