import type { MessagePort } from 'node:worker_threads';
import { attempt, type Attempt } from '@shared/errors';
import { createJobContext } from './job-context';
import { jobs, type JobName } from './jobs';

export interface JobMessage {
  name: JobName;
  input: unknown;
  progressPort: MessagePort;
  stopFlag: Int32Array;
}

export default async function runJob({ name, input, progressPort, stopFlag }: JobMessage): Promise<Attempt<unknown>> {
  const context = createJobContext({ stopFlag, onProgress: (progress) => progressPort.postMessage(progress) });
  const result = await attempt<unknown>(() => jobs[name](input as never, context));
  progressPort.close();
  return result;
}
