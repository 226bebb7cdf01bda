import type { MessageKey } from './locales/catalogue';
import { message, type Message, type MessageValues } from './locales/text';
import { translate } from './locales/translate';

/** Something that the user can put right. Any other error is a fault of ours. */
export class UserError extends Error {
  readonly detail: Message;

  constructor(key: MessageKey, values?: MessageValues) {
    super(translate(message(key, values), 'en'));
    this.detail = message(key, values);
  }
}

/** An error in the form that crosses threads and processes. */
export interface Failure {
  kind: 'user' | 'fault' | 'cancelled';
  detail: Message;
  /** For a fault: its kind and where in the program it arose, with none of its words, which may quote the data. */
  trace?: string[];
}

export type Attempt<T> = { value: T } | { failure: Failure };

export class FailureError extends Error {
  constructor(readonly failure: Failure) {
    super(translate(failure.detail, 'en'));
  }
}

const FILE_PROBLEMS: Record<string, MessageKey> = {
  ENOENT: 'file.notFound',
  ENOTDIR: 'file.notFound',
  EISDIR: 'file.isFolder',
  EACCES: 'file.denied',
  EPERM: 'file.denied',
  EROFS: 'file.denied',
  EBUSY: 'file.busy',
  ENOSPC: 'file.diskFull',
  ENAMETOOLONG: 'file.nameTooLong',
};

const STANDARD_ERRORS = [TypeError, RangeError, SyntaxError, ReferenceError, Error];

function traceOf({ stack = '', message: words }: Error): string[] {
  const frames = stack.includes(words) ? stack.slice(stack.indexOf(words) + words.length) : '';
  return Array.from(frames.matchAll(/^ +at .*[/\\]([\w.-]+\.[cm]?[jt]sx?:\d+:\d+)\)?$/gm), ([, place]) => place);
}

export function toFailure(error: unknown): Failure {
  if (error instanceof FailureError) return error.failure;
  if (error instanceof UserError) return { kind: 'user', detail: error.detail };
  const { code = '', path = '', name } = Object(error) as { code?: string; path?: string; name?: string };
  if (name === 'AbortError') return { kind: 'cancelled', detail: message('job.cancelled') };
  if (Object.hasOwn(FILE_PROBLEMS, code)) return { kind: 'user', detail: message(FILE_PROBLEMS[code], { path }) };
  const reason = error instanceof Error ? error.message : String(error);
  const type = STANDARD_ERRORS.find((own) => error instanceof own);
  return {
    kind: 'fault',
    detail: message('error.unexpected', { reason }),
    trace: type && [type.name, ...traceOf(error as Error)],
  };
}

export async function attempt<T>(work: () => T | Promise<T>): Promise<Attempt<T>> {
  try {
    return { value: await work() };
  } catch (error) {
    return { failure: toFailure(error) };
  }
}

export function unwrap<T>(result: Attempt<T>): T {
  if ('failure' in result) throw new FailureError(result.failure);
  return result.value;
}
