import { availableParallelism } from 'node:os';
import { unwrap, type Attempt } from '@shared/errors';
import type { JobContext, Monitor, Progress, Task } from '@shared/jobs/context';
import type { Text } from '@shared/locales/text';
import type { Piscina } from 'piscina';
import { FINISHED, sharedIntegers, workThrough, type Batch } from './task-lanes';
import { createPool } from './thread-pool';

const UPDATE_INTERVAL_MS = 50;
const DEFAULT_THREADS = Math.min(availableParallelism(), 8);

export interface JobSettings {
  threads?: number;
  /** Shared with whoever may ask the job to stop. */
  stopFlag?: Int32Array;
  onProgress(progress: Progress): void;
}

/** Updates are gathered and sent from the calls themselves, since a busy thread runs no timers. */
function createMonitor(onProgress: JobSettings['onProgress'], stopFlag: Int32Array): Monitor {
  let pending: Progress = { epochs: [] };
  let lastSent = -Infinity;
  const sendIfDue = (): void => {
    if (performance.now() - lastSent < UPDATE_INTERVAL_MS) return;
    onProgress(pending);
    pending = { epochs: [] };
    lastSent = performance.now();
  };
  return {
    stage(label, fraction) {
      pending.stage = { label, fraction };
      sendIfDue();
    },
    epoch(report) {
      if (pending.epochs.at(-1)?.fit !== report.fit) pending.epochs = [];
      pending.epochs.push(report);
      sendIfDue();
    },
    shouldStop: () => Atomics.load(stopFlag, 0) !== 0,
  };
}

let helperPool: Piscina | undefined;

export function createJobContext(settings: JobSettings): JobContext {
  const { threads = DEFAULT_THREADS, stopFlag = sharedIntegers(1) } = settings;
  const monitor = createMonitor((progress) => settings.onProgress(progress), stopFlag);

  // This thread works through the inputs too, so a quick batch never waits for a helper to start.
  async function map<S, I, O>(task: Task<S, I, O>, shared: S, inputs: I[], label: Text): Promise<O[]> {
    const batch: Batch = { task: task.name, shared, inputs, counters: sharedIntegers(2), stopFlag };
    const helpers = Array.from({ length: Math.min(threads, inputs.length) - 1 }, () => {
      helperPool ??= createPool('task-worker.js', { maxThreads: threads - 1, concurrentTasksPerWorker: 64 });
      return helperPool.run(batch) as Promise<Attempt<[number, unknown][]>>;
    });
    const advance = (fraction = 0): void =>
      monitor.stage(label, (Atomics.load(batch.counters, FINISHED) + fraction) / inputs.length);
    const outputs = new Map<number, unknown>();
    return new Promise((resolve, reject) => {
      const collect = (lane: Attempt<[number, unknown][]>): void => {
        for (const [index, output] of unwrap(lane)) outputs.set(index, output);
        if (outputs.size === inputs.length) resolve(inputs.map((_, index) => outputs.get(index) as O));
      };
      for (const lane of [...helpers, workThrough(task, batch, { ...monitor, advance }, advance)])
        lane.then(collect).catch(reject);
    });
  }

  return { ...monitor, map, show: (standings) => settings.onProgress({ standings, epochs: [] }) };
}
