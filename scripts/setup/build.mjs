import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { writeLists } from '../build/lists.mjs';
import { writeNotices } from '../build/notices.mjs';
import { capture, root, say, SetupError, toolScript } from './process.mjs';
import { digest, once } from './step.mjs';

const SOURCES = {
  main: ['src-shared', 'src-main', 'scripts/build'],
  window: ['src-shared', 'src-main/shell', 'src-renderer', 'scripts/build', 'docs/pictures'],
};
const GUIDES = { main: [], window: ['docs/user-guide.md', 'docs/user-guide.zh-CN.md'] };
const SETTINGS = ['package.json', 'package-lock.json', 'electron.vite.config.mjs'];

const stampOf = (part) => join(root, 'out', `.${part}-built`);

function fingerprintOf(part) {
  const sources = SOURCES[part].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((file) => join(folder, file)),
  );
  return digest(
    [...sources, ...GUIDES[part], ...SETTINGS]
      .map((file) => `${file} ${statSync(join(root, file)).mtimeMs}`)
      .join('\n'),
  );
}

/** Builds each part into out/ if a source file has changed since it was last built. */
export async function build(parts = Object.keys(SOURCES)) {
  writeLists();
  for (const part of parts) {
    await once(stampOf(part), fingerprintOf(part), () => {
      say(`Building (${part})…`);
      const args = [toolScript('electron-vite'), 'build', '--logLevel', 'error', '--ignoreConfigWarning'];
      const result = capture(process.execPath, args, { env: { ...process.env, ALMANAC_PART: part } });
      if (!result.ok) throw new SetupError(`The build failed:\n${result.stdout}${result.stderr}`);
    });
  }
  if (parts.includes('window')) await writeNotices();
}

export function forgetBuild() {
  for (const part of Object.keys(SOURCES)) rmSync(stampOf(part), { force: true });
}
