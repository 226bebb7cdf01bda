import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { examples } from '../../support/cli';
import { openWindow } from '../../support/open-window';
import { PACKAGED, packageForLinux } from '../../support/packaged';
import { scratchFolder } from '../../support/scratch';

describe.runIf(process.platform === 'linux')('the packaged Linux app', () => {
  beforeAll(packageForLinux, 300_000);

  test('launches, and trains a worked example in its worker threads', async () => {
    const window = await openWindow({ packaged: PACKAGED.app });
    expect(await window.app.evaluate(({ app }) => app.isPackaged)).toBe(true);
    await window.page.locator('.start-examples .tile').first().click();
    await window.confirm('Run');
    await window.page.locator('[data-block=roc]').scrollIntoViewIfNeeded();
    await window.page.locator('.chart svg').first().waitFor({ state: 'attached' });
    expect(await window.items()).toHaveLength(3);
  });

  test('shows the user guide with its pictures', async () => {
    const window = await openWindow({ packaged: PACKAGED.app });
    await window.menu('showUserGuide');
    const picture = window.page.locator('.help-page img');
    await expect.poll(() => picture.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(1000);
  });

  test('has the command line', () => {
    const args = ['run', 'network', join(examples, 'midges.csv'), '--target', 'species', '--threads', '2', '--json'];
    const env = { ...process.env, LD_LIBRARY_PATH: process.env.ALMANAC_ELECTRON_LIBRARIES };
    const { status, stdout, stderr } = spawnSync(PACKAGED.command, args, { encoding: 'utf8', env });
    expect(status, stderr).toBe(0);
    expect(JSON.parse(stdout).options.target).toEqual(['species']);

    const drawing = join(scratchFolder(), 'wings.svg');
    const chart = ['chart', join(examples, 'midges.csv'), drawing, '--type', 'box', '--y', 'wing'];
    expect(spawnSync(PACKAGED.command, chart, { encoding: 'utf8', env })).toMatchObject({ status: 0 });
    expect(readFileSync(drawing, 'utf8')).toContain('>wing<');
  });
});
