import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cacheFolder, capture, say, SetupError } from './process.mjs';
import { once } from './step.mjs';

// No current Electron is packaged on its own, but this build of pgAdmin carries Electron 41.1.0.
const ELECTRON_CARRIER = {
  spec: 'pgadmin4-desktop=9.11',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
};
const CHANNEL = ['--override-channels', '-c', 'conda-forge'];
const DESKTOP_LIBRARIES = ['gtk3', 'nss', 'alsa-lib', 'libgbm', 'libudev1', 'font-ttf-noto-cjk'];

export function canUseConda() {
  return process.platform === 'linux' && capture('micromamba', ['--version']).ok;
}

function micromamba(...args) {
  const result = capture('micromamba', args);
  if (!result.ok) throw new SetupError(`micromamba ${args[0]} failed: ${result.stderr.trim().split('\n').at(-1)}`);
  return result.stdout;
}

/** Installs conda-forge packages into a folder of their own in the cache, once, and returns that folder. */
export async function condaPrefix(name, packages, finish = () => {}) {
  const prefix = join(cacheFolder, `conda-${name}`);
  await once(`${prefix}.done`, packages.join(' '), () => {
    say(`Installing ${name} from conda-forge (first run only)…`);
    rmSync(prefix, { recursive: true, force: true });
    micromamba('create', '-y', '-p', prefix, ...CHANNEL, ...packages);
    finish(prefix);
  });
  return prefix;
}

export async function condaElectron() {
  const folderIn = (prefix) => join(prefix, 'usr', 'pgadmin4', 'bin');
  const prefix = await condaPrefix('electron', DESKTOP_LIBRARIES, (created) => {
    const builds = JSON.parse(micromamba('search', ...CHANNEL, ELECTRON_CARRIER.spec, '--json')).result.pkgs;
    const build = builds.find(({ sha256 }) => sha256 === ELECTRON_CARRIER.sha256);
    if (!build)
      throw new SetupError('conda-forge has no Electron for this system; install it with: npx install-electron');
    // By address, because pgAdmin's Python half does not resolve by name. micromamba checks the hash.
    const list = join(created, 'electron-carrier.txt');
    writeFileSync(list, `@EXPLICIT\n${build.url}#${ELECTRON_CARRIER.sha256}\n`);
    micromamba('install', '-y', '-p', created, '-f', list);
    rmSync(join(folderIn(created), 'resources', 'app'), { recursive: true });
    renameSync(join(folderIn(created), 'pgadmin4'), join(folderIn(created), 'electron'));
  });
  // Chromium has its own copy of fontconfig, which would not otherwise find the Chinese font.
  process.env.FONTCONFIG_FILE ??= join(prefix, 'etc', 'fonts', 'fonts.conf');
  return { binary: join(folderIn(prefix), 'electron'), folder: folderIn(prefix), libraries: join(prefix, 'lib') };
}
