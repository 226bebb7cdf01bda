// What is left of each variable once the controls are taken out, on the rows that have them all.
import { rank } from '@main/core/statistics/ranks';
import { regress } from '@main/core/statistics/covariance';
import { momentsOf } from '@main/core/statistics/group-tests';
import { indices, pick } from '@shared/arrays/indices';
import { UserError } from '@shared/errors';
import type { Column, NumericColumn } from '@shared/table/table';
import { isCategorical } from '@shared/table/variable';
import { rowsWith } from '../../common/arrangement';
import { groupsOf, onRows } from '../../common/variables';

const MOST_CATEGORIES = 50;
/** Less than this share of a variable's variance is rounding error. */
const NOTHING_LEFT = 1e-12;

export interface Net {
  columns: NumericColumn[];
  /** The variables themselves, on the same rows. */
  given: NumericColumn[];
  /** The controls as numbers, with a column for each category but the first. */
  held: Float64Array[];
  /** The degrees of freedom that the controls took. */
  spent: number;
}

export function netOfControls(
  columns: NumericColumn[],
  controls: Column[],
  isRanked: boolean,
  allWeights?: Float64Array,
): Net {
  const rowCount = columns[0].values.length;
  const codes = controls.map(
    (own) => (isCategorical(own) ? groupsOf(own, MOST_CATEGORIES) : (own as NumericColumn)).values,
  );
  const rows = [...columns.map(({ values }) => values), ...codes].reduce(rowsWith, indices(rowCount));
  const weights = allWeights && pick(allWeights, rows);
  const scored = (values: Float64Array): Float64Array =>
    isRanked ? rank({ values: pick(values, rows), weights }).ranks : pick(values, rows);
  const inputs = controls.flatMap((control, at) => {
    if (!isCategorical(control)) return [scored(codes[at])];
    const own = pick(codes[at], rows);
    return [...new Set(own)].slice(1).map((level) => own.map((code) => Number(code === level)));
  });
  if (rows.length <= inputs.length + 2) throw new UserError('correlate.fewComplete', { count: rows.length });
  let spent = 0;
  const net = columns.map((column) => {
    const values = scored(column.values);
    const { residuals, kept } = regress(values, inputs, { errors: 'classical', weights }).fit;
    spent = kept.length;
    const isLeft =
      momentsOf({ values: residuals, weights }).squares > NOTHING_LEFT * momentsOf({ values, weights }).squares;
    return { ...column, values: onRows(isLeft ? residuals : residuals.map(() => 0), rows, rowCount) };
  });
  const given = columns.map((column) => ({ ...column, values: onRows(pick(column.values, rows), rows, rowCount) }));
  return { columns: net, given, spent, held: inputs.map((values) => onRows(values, rows, rowCount)) };
}
