import { join } from 'node:path';
import { Project } from '@main/project/project';
import { examples, labExamples } from '@shared/examples';
import { GOAL_NAMES } from '@shared/guide/goal-names';
import { GOALS } from '@shared/guide/goals';
import { catalogue } from '@shared/locales/catalogue';
import { storedResultSchema } from '@shared/project/items';
import { expect, test } from 'vitest';
import { almanacJson } from '../support/cli';
import { openWindow } from '../support/open-window';
import { scratchFile, scratchFolder } from '../support/scratch';
import type { AppWindow } from '../support/window';

const ask = (window: AppWindow, name: string, input?: unknown) =>
  window.page.evaluate(async (asked) => (await globalThis.almanac.request(...asked)).value, [name, input]);

/** The window runs in Electron and this command line in Node, whose sines and cosines can differ in the last bit. */
const rounded = (measures) => Object.entries(measures).map(([name, value]) => [name, value?.toPrecision?.(8) ?? value]);

test.each([...examples, ...labExamples])(
  '$id opens from the gallery, runs, and replays to the same figures',
  async ({ title }) => {
    const window = await openWindow();
    await window.page.locator('.start-examples .tile').getByText(catalogue[title][0], { exact: true }).click();
    await window.confirm('Run', 300_000);
    const path = join(scratchFolder(), 'example.almanac');
    await window.willChoose(path);
    await ask(window, 'project.saveAs');
    const project = Project.open(path);
    const { revision } = project.items().findLast(({ kind }) => kind === 'result');
    const { result } = project.blobs.readJson(revision, storedResultSchema);
    await project.close();
    const recipe = scratchFile('example.yaml', await ask(window, 'recipe.read'));
    expect(Object.keys(result.measures)).not.toEqual([]);
    expect(rounded(almanacJson('replay', recipe, '--allow-files').measures)).toEqual(rounded(result.measures));
  },
);

test.each(GOAL_NAMES.filter((goal) => GOALS[goal].example))(
  'with no data, the goal %s leads through its example to a result',
  async (goal) => {
    const window = await openWindow();
    const { page, dialog } = window;
    await window.button(catalogue[`goal.${goal}`][0]).click();
    await dialog.getByRole('listitem').getByRole('button').click();
    await dialog.getByRole('button', { name: 'Open the wizard' }).first().click();
    await window.confirm(/^(Run|OK)$/, 300_000);
    const list = page.getByRole('region', { name: goal === 'chart' ? 'Charts' : 'Results' });
    await expect.poll(() => list.locator('.entry').count()).toBeGreaterThan(0);
  },
);
