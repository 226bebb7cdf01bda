import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { canUseConda, condaElectron } from './conda.mjs';
import { capture, root, say, SetupError, toolScript } from './process.mjs';
import { once } from './step.mjs';

const packageFolder = join(root, 'node_modules', 'electron');

/** Chromium refuses to start its sandbox as root. */
export const sandboxFlags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

/**
 * The official Electron download or, where it cannot be reached, conda-forge's runtime.
 * Only the latter has `folder` and `libraries`, which packaging needs.
 */
export async function obtainElectron() {
  const pathFile = join(packageFolder, 'path.txt');
  await once(join(packageFolder, '.almanac-tried'), 'tried', () => {
    say('Fetching Electron (first run only)…');
    const downloaded = capture(process.execPath, [toolScript('electron', 'install-electron')]).ok;
    if (!downloaded && !canUseConda()) {
      throw new SetupError('Electron could not be downloaded: set ELECTRON_MIRROR or, on Linux, install micromamba.');
    }
  });
  if (!existsSync(pathFile)) return condaElectron();
  return { binary: join(packageFolder, 'dist', readFileSync(pathFile, 'utf8')) };
}
