import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { AppWindow } from './window';

let running: { window: AppWindow; profile: string } | undefined;

export async function endSharedApp() {
  if (!running) return;
  const { window, profile } = running;
  running = undefined;
  await window.kill();
  rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
}

/**
 * An empty project in a new window of this worker's app, for a test that fails if the page reports any error.
 * A test that ends the app or reads its profile takes `openWindow` instead.
 */
export async function freshWindow({ language = 'en' } = {}) {
  if (running) {
    rmSync(join(running.profile, 'import-choices.json'), { force: true });
    await running.window.menu('theme:system');
    await running.window.menu(`language:${language}`);
    running.window = await running.window.replace();
  } else {
    const profile = mkdtempSync(join(tmpdir(), 'almanac-test-'));
    running = { profile, window: await AppWindow.launch({ profile, language }) };
  }
  const { window } = running;
  onTestFinished(async ({ task }) => {
    if (task.result?.state === 'fail') await endSharedApp();
    expect(window.errors).toEqual([]);
  });
  return window;
}
