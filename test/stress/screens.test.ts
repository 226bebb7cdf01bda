import { join } from 'node:path';
import { examples, labExamples } from '@shared/examples';
import { GOAL_NAMES } from '@shared/guide/goal-names';
import { catalogue, type MessageKey } from '@shared/locales/catalogue';
import { describe, expect, test } from 'vitest';
import { examples as exampleFolder } from '../support/cli';
import { startLongTraining } from '../support/long-training';
import { openWindow } from '../support/open-window';
import { clippedText, faultsOf, tabbingFaults } from '../support/screen-faults';

const DIALOG = '[role=dialog]:not([aria-hidden=true])';

describe.each([
  ['en', 'dark'],
  ['zh', 'light'],
  ['en', 'light'],
  ['zh', 'dark'],
] as const)('%s, %s', (language, theme) => {
  const word = (key: MessageKey) => catalogue[key][language === 'en' ? 0 : 1];

  async function begin() {
    const window = await openWindow({ language });
    const { page, dialog } = window;
    const faults: string[] = [];
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await window.menu(`theme:${theme}`);
    await page.waitForFunction((scheme) => document.documentElement.style.colorScheme === scheme, theme);

    async function check(name: string, shown?: string) {
      if (shown) await page.locator(shown).first().waitFor();
      const part = (await dialog.count()) > 0 ? DIALOG : 'html';
      // The page stays hidden from screen readers for a moment after a dialog has closed.
      if (part === 'html') await page.locator('#root:not([aria-hidden])').waitFor();
      faults.push(...(await faultsOf(window, `${language}-${theme}-${name}`, part)));
      faults.push(...(await clippedText(page, part)).map((fault) => `${name}: ${fault}`));
    }

    /** Each of its tabs, then by keyboard: round it, out with Escape, and with the focus back in the page. */
    async function checkDialog(name: string, open: () => Promise<unknown>, shown = DIALOG) {
      const origin = page.getByRole('tab', { selected: true }).first();
      await origin.focus();
      await open();
      await check(name, shown);
      for (const [index, tab] of (await dialog.getByRole('tab', { disabled: false }).all()).slice(1).entries()) {
        await tab.click();
        await check(`${name}-${index + 2}`);
      }
      faults.push(...(await tabbingFaults(page)).map((fault) => `${name}: ${fault}`));
      await page.keyboard.press('Escape');
      // A tooltip takes the first Escape.
      if (await dialog.count()) await page.keyboard.press('Escape');
      await dialog.waitFor({ state: 'detached' });
      const returned = page.waitForFunction(() => document.activeElement !== document.body, null, { timeout: 3000 });
      await returned.catch(() => faults.push(`${name}: the focus did not return`));
    }

    async function openExample(id: string) {
      await window.menu('showStart');
      const { title } = [...examples, ...labExamples].find((example) => example.id === id);
      await page.locator('.start-examples .tile').getByText(word(title), { exact: true }).click();
    }
    const checkCommand = (id: string, shown?: string) =>
      checkDialog(id.replace(':', '-'), () => window.menu(id), shown);
    const press = (key: MessageKey) => window.button(word(key)).first().press('Enter');
    return { faults, window, dialog, check, checkDialog, checkCommand, openExample, press };
  }

  test('data, results, charts, reports, models and recipes', async () => {
    const { faults, window, dialog, check, checkDialog, checkCommand, openExample, press } = await begin();
    await openExample('building-cost');
    await window.confirm(word('button.run'));
    await check('result', '.chart svg');
    await checkDialog('chart-editor', () => press('chart.edit'));
    await checkDialog('export-figure', () => press('chart.export'));
    await window.menu('showReport');
    await check('report', '.report-picture img');
    await window.menu('showModel');
    await check('what-if', '[data-block=answer]');
    for (const id of ['applyModel', 'exportReport', 'exportFigures', 'newFigure', 'refresh', 'gesturePad'])
      await checkCommand(id);
    await checkCommand('showRecipe', '.recipe-editor pre:has-text("10")');
    await checkCommand('showHelp', '.help-page dl');
    await checkCommand('run:network', '[role=listbox]');
    await checkCommand('chart:scatter', '[role=listbox]');
    await window.willChoose(join(exampleFolder, 'land-use.csv'));
    await checkCommand('importData', '.import-panes');

    await window.menu('showVariables');
    await check('variables', '.opens-list');
    await window.menu('find');
    await check('find', '.is-active');
    await checkDialog('filter', () => press('grid.filter'));
    await window.menu('guide');
    for (const goal of GOAL_NAMES) {
      await dialog
        .getByText(word(`goal.${goal}`))
        .first()
        .click();
      await check(`goal-${goal}`);
    }
    await dialog.getByText(word('goal.chart')).first().click();
    await press('help.open');
    await check('chart-builder', `${DIALOG} img, ${DIALOG} .chart svg`);
    await window.confirm(word('button.ok'));
    await check('chart', 'main img, main .chart svg');
    expect(faults).toEqual([]);
  });

  test('labs, pictures and training', async () => {
    const { faults, window, check, checkDialog, openExample, press } = await begin();
    await openExample('digits');
    await check('cnn-wizard', '[role=listbox]');
    await window.confirm(word('button.run'), 600_000);
    await check('cnn-result', '[data-block]');
    await window.menu('showModel');
    await check('try-drawing', '.pad');
    await window.menu('showData');
    await checkDialog('gallery', () => press('gallery.title'), '.gallery img');
    for (const { id } of labExamples) await checkDialog(id, () => openExample(id), `${DIALOG} .chart svg`);

    await window.menu('language:en');
    await window.importFile(join(exampleFolder, 'building-cost.csv'));
    await startLongTraining(window);
    await window.menu(`language:${language}`);
    await check('training', '.gauges');
    expect(faults).toEqual([]);
  });
});
