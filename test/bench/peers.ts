import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { shared } from '../support/cli';

/** The peer's seconds: measured now if PEERS names a folder in which `shared/peers/setup` put it, or else as recorded. */
export function peerSeconds(recorded: number, program: string, script: string, ...args: string[]) {
  const path = process.env.PEERS && join(process.env.PEERS, program);
  if (!path || !existsSync(path)) return recorded;
  const env = { ...process.env, OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' };
  return JSON.parse(execFileSync(path, [join(shared, 'peers', script), ...args], { env, encoding: 'utf8' })).cpu;
}
