import { attempt, type Failure } from '@shared/errors';
import { useState } from 'react';

/** Takes the focus to a box whose text was refused, and says whether the open dialog has one. */
export function showRefusedBox(): boolean {
  const box = document.querySelector<HTMLElement>('.modal input[aria-invalid=true]');
  box?.focus();
  return box !== null;
}

/** Does a dialog's work and closes it, or keeps why it failed. */
export function useSubmit(
  work: () => unknown,
  close: () => void,
): { submit: () => Promise<void>; busy: boolean; failure?: Failure } {
  const [failure, setFailure] = useState<Failure>();
  const [busy, setBusy] = useState(false);
  async function submit(): Promise<void> {
    if (showRefusedBox()) return;
    setBusy(true);
    const outcome = await attempt(work);
    setBusy(false);
    if ('failure' in outcome) setFailure(outcome.failure);
    else close();
  }
  return { submit, busy, failure };
}
