// The window's latest faults, for a bug report. Their messages are left out, since those may quote the user's data.
import type { Failure } from '@shared/errors';

const MOST_KEPT = 5;

const kept = new Map<Failure, string>();

/** `during` is the name of a request, or of a part of the program. */
export function noteFault(during: string, failure: Failure): void {
  if (failure.kind !== 'fault' || kept.has(failure)) return;
  kept.set(failure, [`Fault during ${during}: ${failure.detail.key}`, ...(failure.trace ?? [])].join('\n  '));
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value!);
}

export const recentFaults = (): string[] => [...kept.values()];
