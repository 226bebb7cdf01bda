import { execFile } from 'node:child_process';
import { mkdtemp, readFile, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { removingAfter } from '@main/formats/leftovers';
import type { Printer, Print } from '@shared/report/printer';
import { appProcess } from './app-process';

/** Has the app draw, with no window and no need of a display. */
export const printer: Printer = async (order) => {
  if ('figures' in order && order.figures.length === 0) return [];
  const folder = await mkdtemp(join(tmpdir(), 'almanac-print-'));
  return removingAfter(folder, async () => {
    await writeFile(join(folder, 'order.json'), JSON.stringify(order));
    const { program, args, env } = appProcess(
      `--print-job=${folder}`,
      `--user-data-dir=${join(folder, 'profile')}`,
      '--disable-gpu',
      ...(process.platform === 'linux' ? ['--ozone-platform=headless'] : []),
    );
    await promisify(execFile)(program, args, { env, windowsHide: true }).catch((error: Error) => {
      // Chromium's own chatter comes before the reason.
      throw new Error(error.message.trim().split('\n').at(-1));
    });
    return JSON.parse(await readFile(join(folder, 'prints.json'), 'utf8')) as Print[];
  });
};
