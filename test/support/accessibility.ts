import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Page } from 'playwright-core';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Contrast can only be judged at rest: a button that is being enabled fades through colours that fail. */
const isSettled = () =>
  !document.querySelector('.live-result[aria-busy=true]') &&
  !document.getAnimations().some((animation) => animation instanceof CSSTransition);

/** What axe finds against WCAG 2 AA in the page, or in one part of it. */
export async function accessibilityFaults(page: Page, part = 'html') {
  if (!(await page.evaluate(() => 'axe' in globalThis))) await page.evaluate(AXE);
  await page.waitForFunction(isSettled);
  return page.evaluate(async (include) => {
    // Fluent's focus sentinels are hidden on purpose, and Data View is reached through its cell input.
    const exclude = ['[data-tabster-dummy]', '.data-grid .ag-root-wrapper'];
    const { violations } = await globalThis.axe.run({ include, exclude }, { runOnly: ['wcag2a', 'wcag2aa'] });
    return violations.map(({ id, nodes }) => `${id} ${nodes[0].html.slice(0, 160)}`);
  }, part);
}
