import type { MessagePort } from 'node:worker_threads';
import { attempt } from '@shared/errors';
import { Piscina } from 'piscina';
import { tableBuffersOf } from './hand-over';
import { createJobContext } from './job-context';
import { jobs, type JobName } from './jobs';

export interface JobMessage {
  name: JobName;
  input: unknown;
  progressPort: MessagePort;
  stopFlag: Int32Array;
}

export default async function runJob({ name, input, progressPort, stopFlag }: JobMessage): Promise<unknown> {
  const context = createJobContext({ stopFlag, onProgress: (progress) => progressPort.postMessage(progress) });
  const result = await attempt<unknown>(() => jobs[name](input as never, context));
  progressPort.close();
  const buffers = 'value' in result ? tableBuffersOf(result.value) : [];
  return Piscina.move({ [Piscina.transferableSymbol]: buffers, [Piscina.valueSymbol]: result } as never);
}
