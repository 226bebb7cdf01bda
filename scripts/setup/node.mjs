import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { canUseConda, condaPrefix } from './conda.mjs';
import { cacheFolder, capture, say, SetupError } from './process.mjs';
import { digest, once } from './step.mjs';

const RELEASE = 'v24.16.0';

/** The releases on which Electron's installer, better-sqlite3 and vitest all run. */
export function isSupportedNode(version) {
  const [major, minor] = version.split('.').map(Number);
  return (major === 22 && minor >= 12) || major === 24 || major >= 26;
}

/** Fetches Node 24 into the cache and returns its executable. */
export async function obtainNode() {
  if (canUseConda()) return join(await condaPrefix('node', ['nodejs=24']), 'bin', 'node');
  try {
    return await officialNode();
  } catch (cause) {
    throw new SetupError('Install Node.js 24 (or micromamba, on Linux) and run this again.', { cause });
  }
}

async function download(file) {
  const site = process.env.NODEJS_ORG_MIRROR ?? 'https://nodejs.org/dist';
  const response = await fetch(`${site.replace(/\/$/, '')}/${RELEASE}/${file}`);
  if (!response.ok) throw new Error(`${file}: HTTP ${response.status}`);
  return Buffer.from(await response.arrayBuffer());
}

async function officialNode() {
  const windows = process.platform === 'win32';
  const name = `node-${RELEASE}-${windows ? 'win' : process.platform}-${process.arch}`;
  const archive = `${name}.${windows ? 'zip' : 'tar.gz'}`;
  await once(join(cacheFolder, `${name}.done`), RELEASE, async () => {
    const checksums = String(await download('SHASUMS256.txt'));
    say(`Downloading Node.js ${RELEASE} (first run only)…`);
    const bytes = await download(archive);
    if (!checksums.includes(`${digest(bytes)}  ${archive}`)) throw new Error(`${archive} fails its checksum`);
    mkdirSync(cacheFolder, { recursive: true });
    writeFileSync(join(cacheFolder, archive), bytes);
    // Windows' own tar reads zip; the GNU tar that Git puts on the PATH does not.
    const tar = windows ? join(process.env.SystemRoot, 'System32', 'tar.exe') : 'tar';
    const unpacked = capture(tar, ['-xf', archive], { cwd: cacheFolder });
    rmSync(join(cacheFolder, archive));
    if (!unpacked.ok) throw new Error(unpacked.stderr);
  });
  return windows ? join(cacheFolder, name, 'node.exe') : join(cacheFolder, name, 'bin', 'node');
}
