import { UserError } from '@shared/errors';
import type { Range } from '@shared/project/edits';
import type { Dataset } from '../dataset/dataset';

/** The most cells that one copy, paste or fill handles. */
export const MOST_RANGE_CELLS = 2_000_000;

/** A dataset together with the rows of it that are on screen, which is what ranges count. */
export interface Sheet<D extends Dataset = Dataset> {
  dataset: D;
  shown: Int32Array;
}

export function rowsIn({ shown }: Sheet, { top, bottom }: Pick<Range, 'top' | 'bottom'>): Int32Array {
  return shown.subarray(top, bottom + 1);
}

export function columnsIn({ dataset }: Sheet, { left, right }: Pick<Range, 'left' | 'right'>): number[] {
  const count = Math.min(right + 1, dataset.columnCount) - left;
  return Array.from({ length: Math.max(0, count) }, (_, offset) => left + offset);
}

export function checkRangeSize(rows: number, columns: number): void {
  if (rows * columns > MOST_RANGE_CELLS) throw new UserError('edit.tooManyCells', { max: MOST_RANGE_CELLS });
}
