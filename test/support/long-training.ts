import type { AppWindow } from './window';

/** Starts a fit on the building-cost example that would run for hours, and waits for its curve. */
export async function startLongTraining(window: AppWindow) {
  const { page } = window;
  await window.menu('run:network');
  await page
    .getByRole('listbox', { name: 'Variables in the dataset' })
    .getByRole('option', { name: 'cost' })
    .dblclick();
  await page.getByRole('tab', { name: 'Architecture' }).click();
  await window.dialog.getByLabel('Set the layers').check();
  await window.dialog.getByLabel('Layer 1').fill('200');
  await page.getByRole('tab', { name: 'Training' }).click();
  await window.dialog.getByLabel('Trainer').selectOption('adam');
  await window.dialog.getByLabel('Most epochs').fill('1000000');
  await page.getByRole('tab', { name: 'Validation' }).click();
  await window.dialog.getByRole('combobox', { name: 'Validation' }).selectOption('none');
  await window.button('Run').click();
  await page.locator('.job-panel .scatterlayer path').first().waitFor({ state: 'attached' });
}
