import { rmSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { constants } from 'node:os';

const REMOVAL = { recursive: true, force: true, maxRetries: 5 };
const paths = new Set<string>();
let signals: NodeJS.Signals[] = [];

/** For the command line. The signals are caught only while there is something to remove, as a busy thread hears none. */
export function tidyUpOnSignals(): void {
  signals = ['SIGINT', 'SIGTERM', 'SIGHUP'];
}

function tidyUpAndExit(signal: NodeJS.Signals): void {
  try {
    for (const path of paths) rmSync(path, REMOVAL);
  } finally {
    process.exit(128 + constants.signals[signal]);
  }
}

/** Removes a file or folder when `work` ends, however it ends. */
export async function removingAfter<T>(path: string, work: () => Promise<T>): Promise<T> {
  if (paths.add(path).size === 1) for (const signal of signals) process.on(signal, tidyUpAndExit);
  try {
    return await work();
  } finally {
    await rm(path, REMOVAL).catch(() => {});
    paths.delete(path);
    if (paths.size === 0) for (const signal of signals) process.off(signal, tidyUpAndExit);
  }
}
