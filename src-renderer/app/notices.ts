import { toFailure } from '@shared/errors';
import { message, type Text } from '@shared/locales/text';
import { create } from 'zustand';
import { noteFault } from './faults';

export interface Notice {
  id: number;
  intent: 'success' | 'info' | 'warning' | 'error';
  text: Text;
}

const MOST_NOTICES = 4;
const GOOD_NEWS_MS = 5000;

export const useNotices = create<{ notices: Notice[] }>(() => ({ notices: [] }));
let lastId = 0;

export function dismiss(id: number): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.id !== id) }));
}

export function dismissAll(): void {
  useNotices.setState({ notices: [] });
}

/** Good news fades; warnings and errors stay until dismissed. */
export function notify(intent: Notice['intent'], text: Text): void {
  const id = ++lastId;
  useNotices.setState(({ notices }) => {
    const others = notices.filter((notice) => JSON.stringify(notice.text) !== JSON.stringify(text));
    return { notices: [...others, { id, intent, text }].slice(-MOST_NOTICES) };
  });
  if (intent === 'success' || intent === 'info') setTimeout(() => dismiss(id), GOOD_NEWS_MS);
}

/** An error about the last attempt is stale once the next one has worked. */
export function dismissErrors(): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter(({ intent }) => intent !== 'error') }));
}

export function reportError(error: unknown): void {
  const failure = toFailure(error);
  noteFault('page', failure);
  if (failure.kind !== 'cancelled') notify('error', failure.detail);
}

export function reportWritten(path: string | undefined): void {
  if (path) notify('success', message('notice.written', { path }));
}
