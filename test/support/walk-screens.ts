import { declarations } from '@shared/procedures/registry';
import { openWindow } from './open-window';
import { faultsOf } from './screen-faults';

export const LOOKS = [
  ['en', 'light'],
  ['zh', 'dark'],
] as const;

const widgetsOf = ({ options }) =>
  Object.values(options).map(({ kind, widget, eventOf }) => [kind, widget, Boolean(eventOf)].join());
/** The first wizard with each kind of control. test/stress/wizards.test.ts walks them all. */
export const SAMPLE_WIZARDS = [
  ...new Set(
    [...new Set(declarations.flatMap(widgetsOf))].map((widget) =>
      declarations.find((own) => widgetsOf(own).includes(widget)),
    ),
  ),
];

/** What is clipped, unworded or inaccessible on the main screens and in these wizards. */
export async function faultsOnScreens(language, theme, wizards) {
  const window = await openWindow({ language });
  const { page, dialog } = window;
  const faults: string[] = [];
  const check = async (name: string, auditedPart?: string) =>
    faults.push(...(await faultsOf(window, `${language}-${name}`, auditedPart)));
  // Wizards are made of the same few controls, so axe audits only a step that has a new kind of element.
  const audited = new Set<string>();
  const checkSteps = async (name: string) => {
    await dialog.getByRole('tab').first().waitFor();
    for (const [index, tab] of (await page.locator('[role=dialog] [role=tab]').all()).entries()) {
      await tab.dispatchEvent('click');
      const kinds = await page.evaluate(() =>
        Array.from(
          document.querySelectorAll('[role=dialog] *'),
          ({ tagName, role, classList }) => `${tagName} ${role} ${classList[0]}`,
        ),
      );
      const isNew = kinds.some((kind) => !audited.has(kind));
      for (const kind of kinds) audited.add(kind);
      await check(`${name}-${index + 1}`, isNew ? '[role=dialog]' : '');
    }
  };
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await window.menu(`theme:${theme}`);
  await page.waitForFunction((scheme) => document.documentElement.style.colorScheme === scheme, theme);
  await check('start');
  await window.menu('guide');
  await page.locator('.ask-for-data').waitFor();
  await check('guide-empty', '[role=dialog]');
  await page.keyboard.press('Escape');

  await page.locator('.start-examples .tile').nth(1).click();
  await checkSteps('network');
  await window.confirm(/^(Run|运行)$/);
  await page.locator('.chart svg').first().waitFor({ state: 'attached' });
  await check('output');
  for (const [command, content] of [
    ['showModel', '[data-block=answer]'],
    ['showVariables', '.opens-list'],
    ['showData', '.is-active'],
    ['guide', '.advice'],
    ['showHelp', '.help-page dl'],
    ['showEquivalents', '.help-page table'],
  ]) {
    await window.menu(command);
    await page.locator(content).first().waitFor();
    await check(command, (await dialog.count()) > 0 ? '[role=dialog]:not([aria-hidden=true])' : undefined);
  }
  await page.keyboard.press('Escape');
  await page.locator('.help-page').waitFor({ state: 'detached' });
  await window.confirm(/^(Cancel|取消)$/);
  await window.menu('palette');
  await page.locator('.palette').waitFor();
  await check('palette');
  await page.keyboard.press('Escape');

  for (const { id } of wizards.filter((declaration) => declaration.id !== 'network')) {
    await dialog.waitFor({ state: 'detached' });
    await window.menu(`run:${id}`);
    await checkSteps(id);
    await page.keyboard.press('Escape');
  }
  return faults;
}
