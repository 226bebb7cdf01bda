import { MessageChannel } from 'node:worker_threads';
import { FailureError, toFailure, unwrap, type Attempt } from '@shared/errors';
import type { Progress } from '@shared/jobs/context';
import { message } from '@shared/locales/text';
import type { Piscina } from 'piscina';
import { tableBuffersOf } from './hand-over';
import type { JobMessage } from './job-worker';
import type { JobName, jobs } from './jobs';
import { sharedIntegers } from './task-lanes';
import { createPool } from './thread-pool';

export type JobInput<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>;

const MOST_JOBS_AT_ONCE = 4;

/** The user's hold on a job, which exists before the job starts and may span several. */
export class JobControl {
  readonly stopFlag = sharedIntegers(1);
  private readonly aborter = new AbortController();
  readonly signal = this.aborter.signal;

  constructor(readonly onProgress: (progress: Progress) => void = () => {}) {}

  /** Finish now, keeping the best so far. */
  stop(): void {
    Atomics.store(this.stopFlag, 0, 1);
  }

  /** End the job's thread, whatever it is doing. */
  cancel(): void {
    this.aborter.abort();
  }
}

/** Runs jobs in worker threads. A thread that dies fails its own job only, and is replaced. */
export class JobRunner {
  private pool?: Piscina;

  constructor(private readonly workerFile = 'job-worker.js') {}

  /** Starts a thread ahead of the first job. */
  warmUp(): Piscina {
    this.pool ??= createPool(this.workerFile, { minThreads: 1, maxThreads: MOST_JOBS_AT_ONCE });
    // A thread that dies while idle has no job to fail.
    if (this.pool.listenerCount('error') === 0) this.pool.on('error', () => {});
    return this.pool;
  }

  /** The input's `table`, if it has one, is given away. */
  async run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    control = new JobControl(),
  ): Promise<JobOutput<Name>> {
    const { port1, port2 } = new MessageChannel();
    port1.on('message', control.onProgress);
    const job: JobMessage = { name, input, progressPort: port2, stopFlag: control.stopFlag };
    const outcome = await this.warmUp()
      .run(job, { signal: control.signal, transferList: [port2, ...tableBuffersOf(input)] as never })
      .catch((error: Error): Attempt<never> => {
        if (control.signal.aborted) return { failure: toFailure(error) };
        throw new FailureError({ kind: 'fault', detail: message('job.crashed', { reason: error.message }) });
      })
      .finally(() => port1.close());
    return unwrap(outcome as Attempt<JobOutput<Name>>);
  }

  async close(): Promise<void> {
    await this.pool?.destroy();
  }
}
