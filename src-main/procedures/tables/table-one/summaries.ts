// How one variable is described in each group, and how the groups are compared on it.
import { CASE_STATISTICS } from '@main/core/statistics/case-statistics';
import { sizeOf, type Cases } from '@main/core/statistics/cases';
import { casesByGroup, momentsOf } from '@main/core/statistics/group-tests';
import { Ordered } from '@main/core/statistics/order-statistics';
import { distinctCount } from '@main/modelling/field';
import { indices } from '@shared/arrays/indices';
import { present, sum } from '@shared/arrays/numbers';
import { message, type Message, type Text } from '@shared/locales/text';
import type { Cell } from '@shared/output/blocks';
import { commonDecimals } from '@shared/output/format-number';
import type { OptionsOf } from '@shared/procedures/declaration';
import type { tableOne } from '@shared/procedures/tables/table-one/declaration';
import type { Column, NumericColumn } from '@shared/table/table';
import { isCategorical } from '@shared/table/variable';
import { groupsOf, type Groups } from '../../common/variables';
import { compareIndependent, type Comparison, type Sampling } from '../../descriptives/compare-groups/comparisons';
import { chooseTest, looksNormal, type Choice } from '../../descriptives/compare-groups/tests';
import { countsOf, cross } from '../../descriptives/crosstabs/crossing';

export type Options = OptionsOf<typeof tableOne>;
const MOST_CATEGORIES = 60;
const SYMBOLS = { t: 't', z: 'Z', h: 'H', f: 'F' };

export interface Test {
  /** For a note, and for Methods. */
  name: Message;
  cited: Message;
  statistic: Cell;
  p: number;
  comparison?: Comparison;
}

export interface Summary {
  column: Column;
  shown: 'mean' | 'median' | 'count';
  /** Its shape decided between the mean and the median. */
  isByShape: boolean;
  /** Each has a cell for all the groups together, and then one for each. */
  lines: { label: Text; cells: Cell[] }[];
  /** The cases that have a value. */
  n: number;
  test?: Test;
}

export interface Design extends Sampling {
  groups: Groups;
  isTested: boolean;
  options: Options;
}

const statisticCell = (symbol: string, value: number): Cell => ({
  value,
  format: 'number',
  decimals: 3,
  pattern: `${symbol} = {0}`,
});

function testOf(comparison: Comparison): Test | undefined {
  const { test, figures } = comparison;
  if (Number.isNaN(figures.p)) return undefined;
  const [figure, symbol] = Object.entries(SYMBOLS).find(([name]) => name in figures)!;
  return {
    name: message(`compareGroups.test.${test}`),
    cited: message(`compareGroups.cited.${test}`),
    statistic: Number.isFinite(figures[figure]) ? statisticCell(symbol, figures[figure]) : null,
    p: figures.p,
    comparison,
  };
}

function associationTest(categories: Groups, { groups, dependence, weights }: Design): Test | undefined {
  const { test, exact, adjusted, p } = cross(categories, groups, dependence, weights);
  if (test.df === 0) return undefined;
  return {
    name: message(adjusted ? `crosstabs.adjusted.${adjusted.by}` : exact ? 'crosstabs.fisher' : 'crosstabs.pearson'),
    cited: message(`tableOne.cited.${adjusted?.by ?? (exact ? 'fisher' : 'pearson')}`),
    statistic: exact ? null : statisticCell('χ²', (adjusted ?? test).chiSquare),
    p,
  };
}

function counted(column: Column, design: Design): Summary {
  const { groups, weights, options } = design;
  const categories = groupsOf(column, MOST_CATEGORIES);
  const counts = countsOf(categories, groups, weights).map((line) => [sum(line), ...line]);
  const totals = counts[0]?.map((_, group) => sum(counts.map((line) => line[group]))) ?? [0];
  const cellOf = (line: number[], group: number): Cell => {
    const whole = options.percent === 'row' && options.group.length > 0 && group > 0 ? line[0] : totals[group];
    const others = [{ value: line[group] / whole, format: 'percent' as const }];
    return { value: line[group], format: 'integer', ...(whole > 0 && { pattern: '{0} ({1})', others }) };
  };
  const isOrdered = column.type === 'number' && column.level === 'ordinal' && counts.length > 2;
  const test = (): Test | undefined =>
    isOrdered ? testOf(compareIndependent(column, groups, 'ranks', design)) : associationTest(categories, design);
  return {
    column,
    shown: 'count',
    isByShape: false,
    lines: counts.map((line, at) => ({
      label: categories.labels[at],
      cells: line.map((_, group) => cellOf(line, group)),
    })),
    n: totals[0],
    test: design.isTested && totals[0] > 0 ? test() : undefined,
  };
}

/** Two decimals at most, unless the spread would then show fewer than two digits. */
const decimalsFor = (spread: number): number =>
  spread >= 10 ? 1 : spread >= 0.1 || !(spread > 0) ? 2 : Math.min(10, 1 - Math.floor(Math.log10(spread)));

function figureCells(samples: Cases[], shown: 'mean' | 'median', chosen: number | null): Cell[] {
  const figures = samples.map((cases) => {
    if (shown === 'mean') return [CASE_STATISTICS.mean(cases), CASE_STATISTICS.sd(cases)];
    const ordered = new Ordered(cases);
    return [0.5, 0.25, 0.75].map((p) => ordered.quantile(p));
  });
  const [, first, second] = figures[0];
  const ofQuartiles = samples[0].values.every(Number.isInteger) ? 1 : Infinity;
  const decimals =
    chosen ??
    (shown === 'mean'
      ? decimalsFor(first)
      : Math.min(decimalsFor(second - first), ofQuartiles, commonDecimals(figures.flat(), 10)));
  return figures.map(([value, ...rest]) => {
    if (Number.isNaN(value)) return null;
    const others = rest.map((own) => ({ value: own, format: 'number' as const }));
    const pattern = shown === 'mean' ? '{0} ± {1}' : '{0} ({1}, {2})';
    return { value, format: 'number', decimals, ...(!Number.isNaN(rest[0]) && { pattern, others }) };
  });
}

function measured(column: NumericColumn, asked: 'mean' | 'median' | undefined, design: Design): Summary {
  const { groups, weights, options } = design;
  const cases = { values: column.values, weights };
  const parts = casesByGroup(cases, groups.values, groups.labels.length);
  const [all] = casesByGroup(
    cases,
    groups.values.map((group) => Math.min(group, 0)),
    1,
  );
  const choices: Record<string, Choice> = { mean: parts.length > 2 ? 'welch-anova' : 'welch', median: 'ranks' };
  const comparison = design.isTested
    ? compareIndependent(column, groups, asked ? choices[asked] : 'auto', design)
    : undefined;
  const isNormal = (): boolean => {
    if (comparison && comparison.test !== 'trend') return !comparison.meanRanks;
    return parts.length > 1 ? chooseTest(parts, parts.map(momentsOf)) !== 'ranks' : looksNormal(all);
  };
  const shown = asked ?? (isNormal() ? 'mean' : 'median');
  return {
    column,
    shown,
    isByShape: !asked,
    lines: [
      { label: message(`tableOne.shown.${shown}`), cells: figureCells([all, ...parts], shown, options.decimals) },
    ],
    n: sizeOf(all),
    test: comparison && testOf(comparison),
  };
}

function namesCategories(column: Column): boolean {
  if (column.type !== 'number' || isCategorical(column)) return true;
  const labelled = new Set(column.valueLabels?.map(({ value }) => value));
  const distinct = distinctCount(column, indices(column.values.length), MOST_CATEGORIES + 1);
  const values = present(column.values);
  if (values.length > 0 && values.every((value) => labelled.has(value))) return true;
  return (
    values.every(Number.isInteger) && values.length > distinct && distinct <= (column.level === 'ordinal' ? 10 : 2)
  );
}

export function summaryOf(column: Column, design: Design): Summary {
  const { asMean, asMedian, asCount } = design.options;
  const asked = asMean.includes(column.name) ? 'mean' : asMedian.includes(column.name) ? 'median' : undefined;
  const isCounted = !asked && (asCount.includes(column.name) || namesCategories(column));
  return isCounted ? counted(column, design) : measured(column as NumericColumn, asked, design);
}
