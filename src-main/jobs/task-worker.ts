import { tasks } from '@main/procedures/tasks';
import type { Attempt } from '@shared/errors';
import { silentContext } from '@shared/jobs/context';
import { workThrough, type Batch } from './task-lanes';

export default async function helpWith(batch: Batch): Promise<Attempt<[number, unknown][]>> {
  const monitor = { ...silentContext, shouldStop: () => Atomics.load(batch.stopFlag, 0) !== 0 };
  return workThrough(await tasks[batch.task](), batch, monitor);
}
