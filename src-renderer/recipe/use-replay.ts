import { toFailure, type Failure } from '@shared/errors';
import type { ReplaySummary } from '@shared/ipc/recipe-requests';
import type { Text } from '@shared/locales/text';
import { useEffect, useRef, useState } from 'react';
import { runJob, useJobs, type Job } from '../app/jobs';
import { reportError } from '../app/notices';
import { closeDialog } from '../app/store';
import { reportReplay } from './actions';

interface Replay {
  job?: Job;
  failure?: Failure;
  /** Shows a failure of other work in the dialog, where a notice would be out of reach. */
  guard: (work: () => Promise<unknown>) => void;
  start: (
    work: (jobId: string) => Promise<ReplaySummary | undefined>,
    onDone?: (summary: ReplaySummary) => void,
  ) => void;
}

/** A dialog's replay job, which closes the dialog when it succeeds and goes on if the dialog is closed first. */
export function useReplay(title: Text): Replay {
  const [jobId, setJobId] = useState<string>();
  const [failure, setFailure] = useState<Failure>();
  const job = useJobs(({ jobs }) => jobs.find(({ id }) => id === jobId));
  const isOpen = useRef(true);
  useEffect(() => () => void (isOpen.current = false), []);

  const guard: Replay['guard'] = (work) => {
    setFailure(undefined);
    work().catch((error: unknown) => (isOpen.current ? setFailure(toFailure(error)) : reportError(error)));
  };
  const start: Replay['start'] = (work, onDone) =>
    guard(async () => {
      const summary = await runJob(title, (id) => {
        setJobId(id);
        return work(id);
      });
      if (!summary) return;
      if (isOpen.current) {
        closeDialog();
        onDone?.(summary);
      }
      reportReplay(summary);
    });
  return { job, failure: failure?.kind === 'cancelled' ? undefined : failure, guard, start };
}
