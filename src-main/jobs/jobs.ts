import { runProcedure } from '@main/procedures/run-procedure';

/** Everything that the window has done off its main thread. */
export const jobs = {
  procedure: runProcedure,
};

export type JobName = keyof typeof jobs;
