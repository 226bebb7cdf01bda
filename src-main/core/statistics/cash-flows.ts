import { sum } from '@shared/arrays/numbers';
import { bisect } from '../optimisers/bisect';

/** ln(1 + rate), from −99.9% to about 100,000%. */
const SEARCH = { low: -6.9, high: 6.9, steps: 3000 };

export const PARTS = ['investment', 'revenue', 'costs'] as const;
/** Amounts, each positive as a rule, at ascending `periods` from the present. */
export type CashFlows = Record<(typeof PARTS)[number] | 'periods', number[]>;

export const netFlows = ({ investment, revenue, costs }: CashFlows): number[] =>
  revenue.map((amount, at) => amount - costs[at] - investment[at]);
export const discounted = (amounts: number[], periods: number[], rate: number): number[] =>
  amounts.map((amount, at) => amount / (1 + rate) ** periods[at]);
export const presentValue = (amounts: number[], periods: number[], rate: number): number =>
  sum(discounted(amounts, periods, rate));

/** Every rate at which the present value changes sign, ascending. */
function internalRates(net: number[], periods: number[]): number[] {
  const used = [...net.keys()].filter((at) => net[at] !== 0);
  const changes = used.filter((at, place) => place > 0 && net[at] > 0 !== net[used[place - 1]] > 0).length;
  if (changes === 0) return [];
  const isPositive = (growth: number): boolean => {
    // Valued at whichever end keeps every factor at most 1, so that long series cannot overflow.
    const origin = periods[growth > 0 ? used[0] : used.at(-1)!];
    return used.reduce((total, at) => total + net[at] * Math.exp(growth * (origin - periods[at])), 0) > 0;
  };
  // By Descartes's rule of signs, one change of sign gives one root.
  const steps = changes === 1 ? 1 : SEARCH.steps;
  const grid = Array.from({ length: steps + 1 }, (_, step) => SEARCH.low + (step * (SEARCH.high - SEARCH.low)) / steps);
  const signs = grid.map(isPositive);
  return grid.slice(1).flatMap((end, step) => {
    if (signs[step] === signs[step + 1]) return [];
    return [Math.expm1(bisect((growth) => isPositive(growth) === signs[step], grid[step], end))];
  });
}

export function runningTotals(amounts: number[]): number[] {
  let total = 0;
  return amounts.map((amount) => (total += amount));
}

/** Whether the investment is recovered for good, never or only for a while, or there is none to recover. */
type Recovery = 'paidBack' | 'neverBack' | 'lostAgain' | 'noOutlay';

/** When the running total turns positive for good, by straight interpolation. NaN unless it is paid back. */
function paybackOf(amounts: number[], periods: number[]): { payback: number; recovery: Recovery } {
  const totals = runningTotals(amounts);
  const rounding = roundingOf(amounts);
  const owing = totals.map((total) => total < -rounding);
  const last = owing.lastIndexOf(true);
  const [firstOut, lastIn] = [amounts.findIndex((amount) => amount < 0), amounts.findLastIndex((amount) => amount > 0)];
  if (last < 0 || (lastIn >= 0 && lastIn < firstOut)) return { payback: NaN, recovery: 'noOutlay' };
  if (last === totals.length - 1)
    return { payback: NaN, recovery: owing.includes(false, owing.indexOf(true)) ? 'lostAgain' : 'neverBack' };
  const payback = periods[last] - (totals[last] / amounts[last + 1]) * (periods[last + 1] - periods[last]);
  return { payback, recovery: 'paidBack' };
}

/** A sum of these amounts that is smaller than this is zero but for rounding. */
function roundingOf(amounts: number[]): number {
  return 1e-12 * sum(amounts.map(Math.abs));
}

export interface Appraisal {
  /** `irr` is NaN unless there is exactly one. `breakEven` is the share of revenue at which the NPV is 0. */
  figures: Record<'npv' | 'presentCost' | 'npvIndex' | 'roi' | 'irr' | 'payback' | 'breakEven', number>;
  rates: number[];
  recovery: Recovery;
  /** Money comes in first and goes out last, so that the internal rate is a cost. */
  isLoan: boolean;
  present: Record<(typeof PARTS)[number], number>;
}

export function appraiseFlows(flows: CashFlows, rate: number): Appraisal {
  const { periods } = flows;
  const [investment, revenue, costs] = PARTS.map((part) => presentValue(flows[part], periods, rate));
  const net = netFlows(flows);
  const amounts = discounted(net, periods, rate);
  const total = presentValue(net, periods, rate);
  const npv = Math.abs(total) < roundingOf(amounts) ? 0 : total;
  const rates = internalRates(net, periods);
  const operating = periods.filter((_, at) => flows.revenue[at] !== 0 || flows.costs[at] !== 0).length;
  const { payback, recovery } = paybackOf(amounts, periods);
  const moves = net.filter((amount) => amount !== 0);
  const figures = {
    npv,
    presentCost: investment + costs,
    npvIndex: npv / investment,
    roi: (sum(flows.revenue) - sum(flows.costs)) / (operating || 1) / sum(flows.investment),
    irr: rates.length === 1 ? rates[0] : NaN,
    payback,
    breakEven: (investment + costs) / revenue,
  };
  return {
    figures,
    rates,
    recovery,
    isLoan: moves[0] > 0 && moves.at(-1)! < 0,
    present: { investment, revenue, costs },
  };
}
