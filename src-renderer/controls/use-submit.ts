import { attempt, type Failure } from '@shared/errors';
import { useState } from 'react';

/** Does a dialog's work and closes it, or keeps why it failed. */
export function useSubmit(
  work: () => unknown,
  close: () => void,
): { submit: () => Promise<void>; busy: boolean; failure?: Failure } {
  const [failure, setFailure] = useState<Failure>();
  const [busy, setBusy] = useState(false);
  async function submit(): Promise<void> {
    setBusy(true);
    const outcome = await attempt(work);
    setBusy(false);
    if ('failure' in outcome) setFailure(outcome.failure);
    else close();
  }
  return { submit, busy, failure };
}
