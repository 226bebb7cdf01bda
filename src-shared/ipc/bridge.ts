import type { Attempt } from '../errors';
import type { Progress } from '../jobs/context';
import type { WindowState } from './project-requests';

export const CHANNELS = { request: 'almanac:request', event: 'almanac:event' };

export type AppEvent =
  | { type: 'state'; state: WindowState }
  | { type: 'progress'; jobId: string; progress: Progress }
  | { type: 'command'; id: string };

/** Everything that the page can reach outside itself. */
export interface Bridge {
  request(name: string, input: unknown): Promise<Attempt<unknown>>;
  listen(listener: (event: AppEvent) => void): void;
  /** The path of a `File` that was dropped on the window. */
  pathOf(file: unknown): string;
}
