import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { catalogue } from '@shared/locales/catalogue';
import { declarations } from '@shared/procedures/registry';
import { expect, test } from 'vitest';
import { openWindow } from '../support/open-window';
import type { AppWindow } from '../support/window';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const DOTTED_KEYS = Object.keys(catalogue).filter((key) => key.includes('.'));

/** What is wrong with the screen as it stands. Its picture goes to test-results, to be looked at. */
async function faultsOf(window: AppWindow, name: string, withAxe = true) {
  await window.screenshot(name);
  const text = await window.page.locator('body').innerText();
  const strays = [
    ...DOTTED_KEYS.filter((key) => text.includes(key)),
    ...(text.match(/NaN|undefined|\[object|\{\w+\}/g) ?? []),
  ];
  const violations = await window.page.evaluate(async (enabled) => {
    // Fluent's focus sentinels are hidden on purpose, and Data View is reached through its cell input.
    const exclude = ['[data-tabster-dummy]', '.data-grid .ag-root-wrapper'];
    const found = enabled ? (await globalThis.axe.run({ exclude }, { runOnly: ['wcag2a', 'wcag2aa'] })).violations : [];
    return found.map(({ id, nodes }) => `${id} ${nodes[0].html.slice(0, 160)}`);
  }, withAxe);
  return [...strays, ...violations].map((fault) => `${name}: ${fault}`);
}

test.each([
  ['en', 'light'],
  ['zh', 'dark'],
] as const)(
  'every screen is worded and accessible in %s, %s',
  async (language, theme) => {
    const window = await openWindow({ language });
    const { page, dialog } = window;
    const faults: string[] = [];
    const check = async (name: string, withAxe?: boolean) =>
      faults.push(...(await faultsOf(window, `${language}-${name}`, withAxe)));
    const checkSteps = async (name: string, withAxe?: boolean) => {
      await dialog.getByRole('tab').first().waitFor();
      for (const [index, tab] of (await dialog.getByRole('tab').all()).entries()) {
        await tab.click();
        await check(`${name}-${index + 1}`, withAxe);
      }
    };
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.evaluate(AXE);
    await window.menu(`theme:${theme}`);
    await page.waitForFunction((scheme) => document.documentElement.style.colorScheme === scheme, theme);
    await check('start');

    await page.locator('.start-examples .tile').nth(1).click();
    await checkSteps('network');
    await window.confirm(/^(Run|运行)$/);
    await page.locator('.chart svg').first().waitFor({ state: 'attached' });
    await check('output');
    for (const [command, content] of [
      ['showModel', '[data-block=answer]'],
      ['showVariables', '.opens-list'],
      ['showData', '.is-active'],
      ['palette', '.palette'],
    ]) {
      await window.menu(command);
      await page.locator(content).first().waitFor();
      await check(command);
    }
    await page.keyboard.press('Escape');

    // The other wizards are made of the same controls, so one pass of axe covers them.
    for (const { id } of declarations.filter((declaration) => declaration.id !== 'network')) {
      await dialog.waitFor({ state: 'detached' });
      await window.menu(`run:${id}`);
      await checkSteps(id, language === 'en');
      await page.keyboard.press('Escape');
    }
    expect(faults).toEqual([]);
  },
  240_000,
);
