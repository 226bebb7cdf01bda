import { hash } from 'node:crypto';
import type { Blobs } from '../blobs';
import { EMPTY_CHUNK, type Layout } from './layout';

/**
 * Changes when the rows do, or the values or meaning of the named columns. It is made from the chunks' checksums,
 * so no value is read, and typing the old value back restores it.
 */
export function fingerprint(blobs: Blobs, layout: Layout, names: string[], inAnyOrder = false): string {
  const { rowCount, slotCount, order, flags, columns } = layout;
  const sums = (chunks: number[]): unknown[] =>
    chunks.flatMap((id, place) => (id === EMPTY_CHUNK ? [] : [place, blobs.checksum(id)]));
  const byName = new Map(columns.map((column) => [column.variable.name, column]));
  const described = names.map((name) => {
    const column = byName.get(name);
    if (!column) return null;
    const { label, unit, type, level, dateUnit, valueLabels, missingCodes, missingRange } = column.variable;
    return [label, unit, type, level, dateUnit, valueLabels, missingCodes, missingRange, sums(column.chunks)];
  });
  return hash(
    'sha256',
    JSON.stringify([rowCount, inAnyOrder ? slotCount : sums(order ?? []), sums(flags), described]),
    'base64',
  ).slice(0, 22);
}
