import { createRequire } from 'node:module';
import type { Piscina } from 'piscina';

type PoolOptions = NonNullable<ConstructorParameters<typeof Piscina>[0]>;

const IDLE_MS = 60_000;

/** A pool on one of the worker files that the build puts beside this module. */
export function createPool(workerFile: string, options: PoolOptions): Piscina {
  // Loaded here, so that a command that needs no threads does not pay for it.
  const library = createRequire(import.meta.url)('piscina') as { Piscina: typeof Piscina };
  return new library.Piscina({
    filename: new URL(workerFile, import.meta.url).href,
    minThreads: options.maxThreads,
    idleTimeout: IDLE_MS,
    recordTiming: false,
    ...options,
  });
}
