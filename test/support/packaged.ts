import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { root } from './cli';

const folder = join(root, 'dist', process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`);

export const PACKAGED = { app: join(folder, 'almanac-desktop'), command: join(folder, 'resources', 'bin', 'almanac') };

export function packageForLinux() {
  const args = [join(root, 'scripts', 'launch.mjs'), 'package', '--linux', 'dir'];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  if (status !== 0) throw new Error(`Packaging failed:\n${stdout}${stderr}`);
}
