import { grown, randomLinks, type LinkProblem } from '@main/core/links/problem';
import { Ledger, SEARCHES } from '@main/core/links/searches';
import { createRandom, deriveSeed } from '@main/core/random';
import { mean } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { message } from '@shared/locales/text';
import { LINK_LIMITS, type linkDesign } from '@shared/procedures/labs/link-design/declaration';
import type { OptionsOf } from '@shared/procedures/declaration';
import type { Table } from '@shared/table/table';
import type { ProcedureContext } from '../../procedure';
import { cheapestJoining, checkFeasible, readLinks, type Links } from './link-table';

export type Options = OptionsOf<typeof linkDesign>;

const METHODS = ['meanField', 'annealing', 'genetic'] as const;
const USUAL_BUDGET_SHARE = 0.4;

/** How one method did over all its runs. */
interface Tried {
  id: (typeof METHODS)[number];
  ledgers: Ledger[];
  /** The runs that found a feasible design, the best first. */
  found: Ledger[];
  average: number;
  effort: number;
  best: number;
  milliseconds: number;
}

export interface Design extends Pick<Links, 'names' | 'columns'> {
  isGenerated: boolean;
  problem: LinkProblem;
  methods: Tried[];
  /** Those that found anything, by feasible runs and then by mean profit. */
  ranked: Tried[];
  chosen: Uint8Array;
  profit: number;
  spent: number;
}

export function searchDesign(table: Table, options: Options, context: ProcedureContext): Design {
  const isGenerated = table.columns.length === 0;
  const { names, columns, ...links }: Links = isGenerated
    ? {
        names: Array.from({ length: options.nodes }, (_, node) => String(node + 1)),
        ...randomLinks(options.nodes, options.links, createRandom(options.seed)),
      }
    : readLinks(table, options, context.sourceRows);
  const { candidates } = links;
  if (options.runs * options.evaluations * candidates.length > LINK_LIMITS.work)
    throw new UserError('links.tooLong', {
      count: candidates.length,
      most: Math.floor(LINK_LIMITS.work / candidates.length),
    });
  const open = {
    ...links,
    nodeCount: names.length,
    budget: Infinity,
    maxDegree: options.maxDegree,
    connected: options.connected,
  };
  const usualBudget = Math.max(
    USUAL_BUDGET_SHARE * candidates.reduce((sum, { cost }) => sum + cost, 0),
    1.25 * cheapestJoining(open).spent,
  );
  const problem = { ...open, budget: options.budget ?? usualBudget };
  checkFeasible(problem, names);

  const methods = METHODS.map((id, place) => {
    context.stage(message(`links.${id}`), place / METHODS.length);
    const started = performance.now();
    const ledgers = Array.from({ length: options.runs }, (_, index) => {
      const ledger = new Ledger(options.evaluations);
      SEARCHES[id](problem, ledger, createRandom(deriveSeed(options.seed, index)));
      return ledger;
    });
    const found = ledgers.filter(({ chosen }) => chosen).sort((a, b) => b.profit - a.profit);
    const average = mean(found.map(({ profit }) => profit));
    const effort = mean(found.map(({ foundAfter }) => foundAfter));
    return {
      id,
      ledgers,
      found,
      average,
      effort,
      best: found.at(0)?.profit ?? NaN,
      milliseconds: (performance.now() - started) / options.runs,
    };
  });
  const ranked = methods
    .filter(({ found }) => found.length > 0)
    .sort((a, b) => b.found.length - a.found.length || b.average - a.average || a.effort - b.effort);
  if (ranked.length === 0)
    throw new UserError('links.noneFound', { budget: problem.budget, maxDegree: problem.maxDegree });
  const chosen = ranked.toSorted((a, b) => b.best - a.best)[0].found[0].chosen!;
  const { profit, spent } = grown(problem, chosen);
  return { isGenerated, columns, names, problem, methods, ranked, chosen, profit, spent };
}
