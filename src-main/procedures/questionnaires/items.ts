// What the procedures on rating items share.
import { extent } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { withAnswersScored } from '@shared/table/scored-answers';
import type { NumericColumn, Table } from '@shared/table/table';
import { columnsNamed } from '../common/variables';

export const MOST_POINTS = 11;

export function itemsNamed(table: Table, names: string[]): NumericColumn[] {
  const items = withAnswersScored(columnsNamed(table, names));
  const text = items.find(({ type }) => type === 'text');
  if (text) throw new UserError('items.notScored', { name: text.name });
  return items as NumericColumn[];
}

/** The labels of an item's answers, without those of its missing codes. */
export const answerLabels = ({
  valueLabels = [],
  missingCodes = [],
  missingRange,
}: NumericColumn): { value: number; label: string }[] =>
  valueLabels.flatMap(({ value, label }) => {
    const isInRange =
      missingRange &&
      Number(value) >= (missingRange.low ?? -Infinity) &&
      Number(value) <= (missingRange.high ?? Infinity);
    return isInRange || missingCodes.includes(value) ? [] : { value: Number(value), label };
  });

/** The lowest and highest answer that the items have or label. A rating starts at 1, though nobody may have given that. */
export function rangeOf(items: NumericColumn[]): [low: number, high: number] {
  const ends = items.flatMap((item) => {
    const { min, max } = extent(item.values);
    return [...(min <= max ? [min, max] : []), ...answerLabels(item).map(({ value }) => value)];
  });
  const { min, max } = extent(ends);
  return [min > 1 && max <= MOST_POINTS ? 1 : min, max];
}
