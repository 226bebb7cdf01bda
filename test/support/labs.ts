import { grown } from '@main/core/links/problem';
import { runProcedure } from '@main/procedures/run-procedure';
import { silentContext } from '@shared/jobs/context';
import { tableOf } from '@shared/table/table';

export const runLab = (procedure: string, options = {}, table = tableOf([])) =>
  runProcedure({ procedure, options, table }, silentContext);

/** The most profit of any feasible set, by trying every one that fits the budget. */
export function exhaustiveOptimum(problem) {
  const chosen = new Uint8Array(problem.candidates.length);
  let best = -Infinity;
  const decide = (index: number, spent: number, profit: number) => {
    if (spent > problem.budget) return;
    if (index === chosen.length) {
      if (profit > best && grown(problem, chosen).isFeasible) best = profit;
      return;
    }
    const { cost, revenue } = problem.candidates[index];
    chosen[index] = 1;
    decide(index + 1, spent + cost, profit + revenue - cost);
    chosen[index] = 0;
    decide(index + 1, spent, profit);
  };
  decide(0, 0, 0);
  return best;
}
