import { isMissingAt, numbersOf, textsOf } from '@shared/formula/vector';
import { matchesAsNumber, type Matcher } from '@shared/procedures/transforms/value-rules';
import { withoutMissingCodes } from '@shared/table/rows';
import type { Column } from '@shared/table/table';

/** For each row, the rule that covers it, or -1. */
export function matchRules(column: Column, match: Matcher): Int32Array {
  const values = matchesAsNumber(column) ? numbersOf(column) : textsOf(column);
  const clean = withoutMissingCodes(column);
  return new Int32Array(values.length).map((_, row) => match(values[row], isMissingAt(clean, row)));
}
