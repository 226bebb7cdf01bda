import { hash } from 'node:crypto';
import { ownLabel } from '@shared/table/captions';
import type { Blobs } from '../blobs';
import { EMPTY_CHUNK, type Layout } from './layout';

const digest = (value: unknown): string => hash('sha256', JSON.stringify(value), 'base64').slice(0, 22);

/**
 * Changes when the rows do, or the values or meaning of the named columns. It is made from the chunks' checksums,
 * so no value is read, and typing the old value back restores it. `inAnyOrder`, it has a part for each column.
 */
export function fingerprint(blobs: Blobs, layout: Layout, names: string[], inAnyOrder = false): string {
  const { rowCount, slotCount, order, flags, columns } = layout;
  const sums = (chunks: number[]): unknown[] =>
    chunks.flatMap((id, place) => (id === EMPTY_CHUNK ? [] : [place, blobs.checksum(id)]));
  const byName = new Map(columns.map((column) => [column.variable.name, column]));
  const described = names.map((name) => {
    const column = byName.get(name);
    if (!column) return null;
    const { unit, type, level, dateUnit, valueLabels, missingCodes, missingRange } = column.variable;
    // Almanac's own label changes with the language, and the column's meaning does not.
    return [
      ownLabel(column.variable),
      unit,
      type,
      level,
      dateUnit,
      valueLabels,
      missingCodes,
      missingRange,
      sums(column.chunks),
    ];
  });
  if (!inAnyOrder) return digest([rowCount, sums(order ?? []), sums(flags), described]);
  return [[rowCount, slotCount, sums(flags)], ...described].map(digest).join(' ');
}

/** Whether two fingerprints `inAnyOrder` agree on the rows, and on the columns at the places that count. */
export function agreeWhere(first: string, second: string, counts: (place: number) => boolean): boolean {
  const others = second.split(' ');
  return first.split(' ').every((part, index) => part === others[index] || (index > 0 && !counts(index - 1)));
}
