import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

export const root = join(import.meta.dirname, '..', '..');
export const shared = join(root, '..', 'shared');
export const examples = join(root, 'resources', 'examples');

/** Runs the built command line, in English unless the arguments say otherwise. */
export function almanac(...args: string[]) {
  const cli = join(root, 'out', 'main', 'cli.js');
  const { status, stdout, stderr } = spawnSync(process.execPath, [cli, '--language', 'en', ...args], {
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
  return { status, stdout, stderr };
}

export function almanacJson(...args: string[]) {
  const { status, stdout, stderr } = almanac(...args, '--json');
  if (status !== 0) throw new Error(`almanac ${args.join(' ')} exited with ${status}: ${stderr}`);
  return JSON.parse(stdout);
}
