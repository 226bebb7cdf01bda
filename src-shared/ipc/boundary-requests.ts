import type { Message } from '../locales/text';
import { z } from '../validation';
import { answers } from './request';

export const boundaryRequests = {
  /** The datasets that hold outlines, each with the place of that column. */
  'boundaries.list': answers<{ id: number; name: string; column: number; approval: string }[]>()(z.undefined()),
  /** Asks for a file and imports it, unless the user backs out. */
  'boundaries.load': answers<{ name: string; warnings: Message[] } | undefined>()(z.object({ jobId: z.string() })),
};
