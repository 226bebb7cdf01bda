import type { Result } from '@shared/output/result';
import { placeholdersOf } from '@shared/locales/translate';
import { expect } from 'vitest';

function unfilled(value): string[] {
  if (Array.isArray(value)) return value.flatMap(unfilled);
  if (typeof value !== 'object') return [];
  return [...placeholdersOf(value.key)].flatMap((name) => {
    const given = value.values?.[name];
    return given === undefined || given.length === 0 ? [`${value.key}: ${name}`] : unfilled(given);
  });
}

/** The result has a methods paragraph and a reading, and no placeholder in them is left empty. */
export function expectWrittenUp({ methods, reading }: Result): void {
  expect(Math.min(methods.length, reading.length)).toBeGreaterThan(0);
  expect(unfilled([...methods, ...reading])).toEqual([]);
}
