import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { capture, root, say, SetupError } from './process.mjs';
import { digest, once } from './step.mjs';

export function installPackages() {
  const fingerprint = digest(readFileSync(join(root, 'package-lock.json')));
  return once(join(root, 'node_modules', '.almanac-installed'), fingerprint, () => {
    say('Installing packages (first run only)…');
    const args = ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
    const npm = process.env.npm_execpath;
    const result = npm
      ? capture(process.execPath, [npm, ...args])
      : capture('npm', args, { shell: process.platform === 'win32' });
    if (!result.ok) throw new SetupError(`npm could not install the packages:\n${result.stderr.trim()}`);
  });
}
