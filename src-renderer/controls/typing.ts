// Text that is typed in place, and has yet to reach the project.
import { useEffect, useEffectEvent } from 'react';

/** Typing is stored once it has paused for this long. */
export const TYPING_REST_MS = 1500;

const openBoxes = new Set<() => unknown>();
const underWay = new Set<Promise<boolean>>();

/** Has `commit` called before anything that would otherwise go on without the box's text. */
export function useCommitOnDemand(commit: () => unknown): void {
  const commitLatest = useEffectEvent(commit);
  useEffect(() => {
    const own = (): unknown => commitLatest();
    openBoxes.add(own);
    return () => void openBoxes.delete(own);
  }, []);
}

/** Marks a request as one that stores typed text. */
export function storing<T>(work: Promise<T>): Promise<T> {
  const outcome = work.then(
    () => true,
    () => false,
  );
  underWay.add(outcome);
  void outcome.then(() => underWay.delete(outcome));
  return work;
}

/** Commits any open box. Resolves once all that was typed is stored, or to false if some of it is refused. */
export async function finishTyping(): Promise<boolean> {
  for (const commit of openBoxes) commit();
  return (await Promise.all(underWay)).every(Boolean);
}
