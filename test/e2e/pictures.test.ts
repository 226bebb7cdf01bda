import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../support/cli';
import { requestsOf } from '../support/requests';
import { scratchFile, scratchFolder } from '../support/scratch';
import { freshWindow } from '../support/shared-window';
import type { AppWindow } from '../support/window';

/** Touches the pad with one finger for each path, all at once. */
async function touch({ page }: AppWindow, ...paths: number[][][]) {
  const { x, y } = await page.locator('.pad svg').boundingBox();
  const session = await page.context().newCDPSession(page);
  for (const step of paths[0].keys()) {
    const touchPoints = paths.map((path, id) => ({ id, x: x + path[step][0], y: y + path[step][1] }));
    await session.send('Input.dispatchTouchEvent', { type: step === 0 ? 'touchStart' : 'touchMove', touchPoints });
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

const line = (x: number, y: number, dx: number, dy: number) => [0, 1, 2].map((step) => [x + step * dx, y + step * dy]);

test('a folder of images reaches the gallery, and the pad learns gestures of one and two fingers', async () => {
  const window = await freshWindow();
  const { page, dialog } = window;
  const folder = scratchFolder();
  cpSync(join(root, 'test', 'formats', 'fixtures', 'pictures'), join(folder, 'blocks'), { recursive: true });
  await window.willChoose(folder);
  await window.menu('importPictures');
  await window.confirm('Import');
  await window.button('Gallery').click();
  await expect.poll(() => dialog.locator('.gallery img').count()).toBe(11);
  await page.keyboard.press('Escape');
  await dialog.waitFor({ state: 'detached' });

  const gestures = {
    swipe: (slip: number) => [line(50, 100, 80, slip)],
    pinch: (slip: number) => [line(40, 40, 40, 40 + slip), line(260, 260, -40 - slip, -40)],
  };
  await window.menu('gesturePad');
  for (const [name, paths] of Object.entries(gestures)) {
    await dialog.getByRole('textbox').fill(name);
    for (const count of [1, 2, 3]) {
      await touch(window, ...paths(5 * count - 10));
      await window.button('Add Sample').click();
      await window.button(`${name} · ${count}`).waitFor();
    }
  }
  await window.button('Train').click();
  await dialog.locator('.pad-answer').waitFor();
  for (const [name, paths] of [...Object.entries(gestures), ['unknown', () => [line(100, 250, 0, -80)]] as const]) {
    await window.button('Clear').click();
    await touch(window, ...paths(3));
    await expect.poll(() => dialog.locator('output').innerText(), { timeout: 10_000 }).toBe(name);
  }
  await window.screenshot('gesture-pad');

  // A newer model of another kind does not take the pad over.
  const { importFile, run } = requestsOf(window);
  await run('linear', await importFile(scratchFile('line.csv', 'x,y\n1,2\n2,5\n3,5\n4,9\n6,12\n')), {
    target: ['y'],
    inputs: ['x'],
  });
  await expect.poll(() => dialog.getByRole('combobox').locator('option').count()).toBe(2);
  expect(await dialog.getByRole('combobox').evaluate((list) => list.selectedIndex)).toBe(0);
});
