import { attempt, type Attempt } from '@shared/errors';
import type { Monitor, Task } from '@shared/jobs/context';

/** One `map` call, as each thread receives it. */
export interface Batch {
  task: string;
  shared: unknown;
  inputs: unknown[];
  /** Shared between threads: how many inputs have been claimed, then how many are finished. */
  counters: Int32Array;
  stopFlag: Int32Array;
}

export const FINISHED = 1;
const CLAIMED = 0;

export function sharedIntegers(count: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer(count * Int32Array.BYTES_PER_ELEMENT));
}

/** Claims and runs inputs until none is left. Returns each output with its input's index. */
export function workThrough(
  task: Task<never, never, unknown>,
  { shared, inputs, counters }: Batch,
  monitor: Monitor,
  beforeEach?: () => void,
): Promise<Attempt<[number, unknown][]>> {
  return attempt(() => {
    const outputs: [number, unknown][] = [];
    try {
      for (let index; (index = Atomics.add(counters, CLAIMED, 1)) < inputs.length;) {
        beforeEach?.();
        outputs.push([index, task.run(shared as never, inputs[index] as never, monitor)]);
        Atomics.add(counters, FINISHED, 1);
      }
      return outputs;
    } finally {
      // After a failure, the other threads should not start on what remains.
      Atomics.store(counters, CLAIMED, inputs.length);
    }
  });
}
