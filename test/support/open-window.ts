import { expect, onTestFinished } from 'vitest';
import { scratchFolder } from './scratch';
import { AppWindow } from './window';

/** Launches the app for one test, which fails if the page reports any error. */
export async function openWindow(options: Partial<Parameters<typeof AppWindow.launch>[0]> = {}) {
  const window = await AppWindow.launch({ ...options, profile: options.profile ?? scratchFolder() });
  onTestFinished(async () => {
    await window.kill();
    expect(window.errors).toEqual([]);
  });
  return window;
}
