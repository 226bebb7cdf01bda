import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { UserError } from '@shared/errors';
import type { Press, Print } from '@shared/report/press';

/** An installed command line is the app's own runtime, run as Node. In a checkout, the launcher names one. */
function runtime(): [program: string, ...args: string[]] {
  if (process.versions.electron) return [process.execPath];
  if (!process.env.ALMANAC_ELECTRON) throw new UserError('cli.noRuntime');
  return [process.env.ALMANAC_ELECTRON, join(import.meta.dirname, '..', '..')];
}

/** Has the app draw, with no window and no need of a display. */
export const press: Press = async (order) => {
  if ('figures' in order && order.figures.length === 0) return [];
  const [program, ...args] = runtime();
  const folder = await mkdtemp(join(tmpdir(), 'almanac-press-'));
  try {
    await writeFile(join(folder, 'order.json'), JSON.stringify(order));
    const flags = [
      `--press=${folder}`,
      `--user-data-dir=${join(folder, 'profile')}`,
      '--disable-gpu',
      ...(process.platform === 'linux' ? ['--ozone-platform=headless'] : []),
      // Chromium refuses to start its sandbox as root.
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ];
    const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
    await promisify(execFile)(program, [...args, ...flags], { env, windowsHide: true }).catch((error: Error) => {
      // Chromium's own chatter comes before the reason.
      throw new Error(error.message.trim().split('\n').at(-1));
    });
    return JSON.parse(await readFile(join(folder, 'prints.json'), 'utf8')) as Print[];
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  }
};
