import type { Attempt } from '../errors';
import type { Progress } from '../jobs/context';
import type { WindowState } from './project-requests';

export const CHANNELS = { request: 'almanac:request', event: 'almanac:event' };

export type AppEvent =
  | { type: 'state'; state: WindowState }
  | { type: 'progress'; jobId: string; progress: Progress }
  /** The page commits what is being typed, and answers with `window.typingDone`. */
  | { type: 'closing' }
  | { type: 'command'; id: string };

/** Brings the state along if it has changed, so that the page has the items that the answer names. */
export type Reply = Attempt<unknown> & { state?: WindowState };

/** Everything that the page can reach outside itself. */
export interface Bridge {
  request(name: string, input: unknown): Promise<Reply>;
  listen(listener: (event: AppEvent) => void): void;
  /** The path of a `File` that was dropped on the window. */
  pathOf(file: unknown): string;
}
