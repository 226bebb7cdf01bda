import { appraiseFlows, PARTS, type Appraisal, type CashFlows } from '@main/core/statistics/cash-flows';
import { indices } from '@shared/arrays/indices';
import { sum } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import type { OptionsOf } from '@shared/procedures/declaration';
import type { appraise } from '@shared/procedures/evaluation/appraise/declaration';
import type { NumericColumn, Table } from '@shared/table/table';
import { numericColumns } from '../../common/variables';
import { groupBy } from '../../transforms/groups';
import { yearsOf } from '../axes';

export interface Project extends Appraisal {
  name: string;
  rows: Int32Array;
  flows: CashFlows;
}

/** A blank is no payment. Outlays may be typed with or without a minus sign, as long as a column keeps to one way. */
function amountsOf(columns: NumericColumn[], isOutlay: boolean): (row: number) => number {
  const signs = columns.map(({ values }) => (isOutlay && sum(values.map((value) => value || 0)) < 0 ? -1 : 1));
  return (row) => sum(columns.map(({ values }, at) => signs[at] * (values[row] || 0)));
}

/** Outflows before the first inflow are the investment, and later ones are costs. */
function splitNet(net: number[], periods: number[]): CashFlows {
  const start = net.findIndex((amount) => amount > 0);
  const outflows = (early: boolean): number[] =>
    net.map((amount, at) => ((start < 0 || at < start) === early ? Math.max(0, -amount) : 0));
  return {
    periods,
    investment: outflows(true),
    costs: outflows(false),
    revenue: net.map((amount) => Math.max(0, amount)),
  };
}

export function readProjects(
  table: Table,
  time: NumericColumn | undefined,
  options: OptionsOf<typeof appraise>,
): Project[] {
  if (time?.values.includes(NaN)) throw new UserError('split.missingValues', { name: time.name });
  const years = time && yearsOf(time);
  const [investment, revenue, costs] = PARTS.map((part) =>
    amountsOf(numericColumns(table, options[part]), part !== 'revenue'),
  );
  const net = amountsOf(numericColumns(table, options.flow), false);
  const { groups, labelOf } =
    options.by.length > 0
      ? groupBy(table, options.by, 'cases')
      : { groups: [indices(table.rowCount)], labelOf: (): string => '' };
  return groups.map((own) => {
    const rows = years ? own.toSorted((a, b) => years[a] - years[b]) : own;
    // The payments of one period are one flow, in whatever order they are listed.
    const byPeriod = Map.groupBy(
      rows,
      (row, place) => options.firstPeriod + (years ? years[row] - years[rows[0]] : place),
    );
    if (time && options.by.length === 0 && byPeriod.size < rows.length)
      throw new UserError('appraise.repeatedPeriods', { name: time.name });
    const periods = [...byPeriod.keys()];
    const amounts = (amountIn: (row: number) => number): number[] =>
      Array.from(byPeriod.values(), (same) => sum(same.map(amountIn)));
    const flows =
      options.flow.length > 0
        ? splitNet(amounts(net), periods)
        : { periods, investment: amounts(investment), revenue: amounts(revenue), costs: amounts(costs) };
    return { name: labelOf(own), rows, flows, ...appraiseFlows(flows, options.rate / 100) };
  });
}
