import { spawn } from 'node:child_process';
import { once as nextEvent } from 'node:events';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { canUseConda, condaPrefix } from './conda.mjs';
import { capture, SetupError } from './process.mjs';

const MOST_DISPLAYS = 4;

export function hasDisplay() {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

async function obtainXvfb() {
  if (capture('Xvfb', ['-help']).ok) return 'Xvfb';
  if (canUseConda()) return join(await condaPrefix('xvfb', ['xorg-xvfb-server']), 'bin', 'Xvfb');
  throw new SetupError('There is no display: install Xvfb (Debian package xvfb) or micromamba.');
}

async function startDisplay(xvfb) {
  const args = ['-displayfd', '1', '-screen', '0', '1600x1000x24', '-nolisten', 'tcp', '-noreset'];
  const server = spawn(xvfb, args, { stdio: ['ignore', 'pipe', 'ignore'] });
  process.on('exit', () => server.kill());
  const [number] = await Promise.race([nextEvent(server.stdout, 'data'), nextEvent(server, 'exit')]);
  if (!Buffer.isBuffer(number)) throw new SetupError('Xvfb did not start.');
  return `:${String(number).trim()}`;
}

/** Where there is no display, starts a virtual one for each test worker. They last as long as this process. */
export async function ensureDisplays() {
  if (hasDisplay()) return;
  const xvfb = await obtainXvfb();
  const length = Math.min(availableParallelism(), MOST_DISPLAYS);
  const displays = await Promise.all(Array.from({ length }, () => startDisplay(xvfb)));
  process.env.DISPLAY = displays[0];
  process.env.ALMANAC_DISPLAYS = displays.join(',');
}
