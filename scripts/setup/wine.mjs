import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { canUseConda, condaPrefix } from './conda.mjs';
import { forwardingDll } from './forwarding-dll.mjs';
import { cacheFolder, capture, packageFolder, SetupError } from './process.mjs';
import { once } from './step.mjs';

const windowsPath = (path) => `Z:${path.replaceAll('/', '\\')}`;

/** Vite's compiler is native, and npm has installed only this system's build of it. */
async function windowsCompiler() {
  const manifest = createRequire(join(packageFolder('vite'), 'package.json')).resolve('rolldown/package.json');
  const spec = `@rolldown/binding-win32-x64-msvc@${JSON.parse(readFileSync(manifest, 'utf8')).version}`;
  const folder = join(cacheFolder, 'windows-modules');
  await once(`${folder}.done`, spec, () => {
    if (!capture('npm', ['install', '--prefix', folder, '--force', '--no-save', spec]).ok)
      throw new SetupError(`npm could not fetch ${spec}`);
  });
  return join(folder, 'node_modules');
}

/** That compiler takes its random numbers from a library which Wine 8 lacks. An older function does the same. */
function addRandomLibrary(winePrefix) {
  const library = 'bcryptprimitives.dll';
  const path = join(winePrefix, 'drive_c', 'windows', 'system32', library);
  if (!existsSync(path)) writeFileSync(path, forwardingDll(library, 'ProcessPrng', 'advapi32.SystemFunction036'));
}

/** Windows' build of Node, and the environment in which `wine` runs it. A `SetupError` says why there is none. */
export async function windowsNode() {
  if (process.arch !== 'x64' || !capture('wine', ['--version']).ok)
    throw new SetupError('Wine is not installed (on Debian: apt-get install wine wine64)');
  if (!canUseConda()) throw new SetupError('micromamba, which fetches Node for Windows, is not installed');
  const prefix = await condaPrefix('windows-node', ['--platform', 'win-64', 'nodejs=22']);
  const env = {
    ...process.env,
    WINEPREFIX: join(cacheFolder, 'wine'),
    WINEDEBUG: '-all',
    // Wine spells file names in the locale's encoding.
    LC_ALL: 'C.UTF-8',
    NODE_PATH: windowsPath(await windowsCompiler()),
  };
  await once(`${env.WINEPREFIX}.done`, 'win10', () => {
    if (!capture('wine', ['winecfg', '-v', 'win10'], { env, stdio: 'ignore' }).ok)
      throw new SetupError('Wine does not start');
  });
  addRandomLibrary(env.WINEPREFIX);
  return { node: join(prefix, 'node.exe'), env };
}
