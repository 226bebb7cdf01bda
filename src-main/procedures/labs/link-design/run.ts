import { grown, profitOf, randomLinks, type Link, type LinkProblem } from '@main/core/links/problem';
import { CURVE_POINTS, Ledger, SEARCHES } from '@main/core/links/searches';
import { createRandom, deriveSeed } from '@main/core/random';
import { mean } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { message, type Text } from '@shared/locales/text';
import type { ChartBlock, Series } from '@shared/output/chart';
import { LINK_LIMITS, type linkDesign } from '@shared/procedures/labs/link-design/declaration';
import { numberColumn, tableOf, textColumn } from '@shared/table/table';
import { tableBlock } from '../../common/tables';
import type { Procedure } from '../../procedure';
import { cheapestJoining, checkFeasible, readLinks } from './link-table';

const METHODS = ['meanField', 'annealing', 'genetic'] as const;
const USUAL_BUDGET_SHARE = 0.4;

/** The nodes stand in a ring, since a table of links gives them no places. */
function graphChart({ existing, candidates }: LinkProblem, chosen: Uint8Array, names: string[]): ChartBlock {
  const [x, y] = [Math.sin, Math.cos].map((wave) => names.map((_, node) => wave((2 * Math.PI * node) / names.length)));
  const strokes = (links: Link[], style: { name?: Text; colour?: number; faint?: boolean }): Series => ({
    mark: 'line',
    x: links.flatMap(({ from, to }) => [x[from], x[to], null]),
    y: links.flatMap(({ from, to }) => [y[from], y[to], null]),
    ...style,
  });
  const axis = { title: '', hidden: true };
  return {
    type: 'chart',
    id: 'graph',
    title: message('links.graph'),
    x: axis,
    y: axis,
    equalScales: true,
    series: [
      strokes(existing, { name: message('links.built'), colour: 0 }),
      strokes(
        candidates.filter((_, index) => chosen[index]),
        { name: message('links.added'), colour: 2 },
      ),
      strokes(
        candidates.filter((_, index) => !chosen[index]),
        { name: message('links.passed'), faint: true },
      ),
      { mark: 'nodes', colour: 6, x, y, labels: names.map((name) => [name]) },
    ],
  };
}

export const run: Procedure<typeof linkDesign> = (table, options, context) => {
  const isGenerated = table.columns.length === 0;
  const { names, ...links } = isGenerated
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
      name: message(`links.${id}`),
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
  const added = candidates.filter((_, index) => chosen[index]);

  const marks = Array.from({ length: CURVE_POINTS }, (_, point) => ((point + 1) * options.evaluations) / CURVE_POINTS);
  return {
    blocks: [
      graphChart(problem, chosen, names),
      {
        type: 'chart',
        id: 'convergence',
        title: message('links.convergence'),
        x: { title: message('links.evaluations') },
        y: { title: message('links.mean') },
        series: methods.map(({ name, ledgers }) => ({
          mark: 'line',
          name,
          x: marks,
          y: marks.map((_, point) => mean(ledgers.map(({ curve }) => curve[point]))),
        })),
      },
      tableBlock(
        'methods',
        'links.compared',
        (['method', 'best', 'mean', 'worst', 'feasible', 'effort', 'milliseconds'] as const).map((key) =>
          message(`links.${key}`),
        ),
        methods.map(({ name, found, best, average, effort, milliseconds }) => [
          name,
          best,
          average,
          found.at(-1)?.profit ?? NaN,
          found.length,
          Math.round(effort),
          Math.round(milliseconds),
        ]),
      ),
      tableBlock(
        'added',
        'links.added',
        (['from', 'to', 'cost', 'revenue', 'profit'] as const).map((key) => message(`links.${key}`)),
        added.map((link) => [names[link.from], names[link.to], link.cost, link.revenue, profitOf(link)]),
      ),
    ],
    measures: {
      profitMeanField: methods[0].best,
      profitAnnealing: methods[1].best,
      profitGenetic: methods[2].best,
      profit,
      cost: spent,
      budget: problem.budget,
      added: added.length,
    },
    reading: [
      message('links.reading', {
        count: added.length,
        total: candidates.length,
        profit,
        spent,
        budget: problem.budget,
      }),
      message(ranked[1]?.average === ranked[0].average ? 'links.quickest' : 'links.winner', {
        name: ranked[0].name,
        average: ranked[0].average,
      }),
    ],
    methods: [
      message(isGenerated ? 'links.generated' : 'links.given', {
        nodes: names.length,
        existing: links.existing.length,
        count: candidates.length,
      }),
      message(problem.connected ? 'links.joined' : 'links.unjoined', { budget: problem.budget }),
    ],
    table: tableOf([
      ...(['from', 'to'] as const).map((end) =>
        textColumn(
          end,
          [...links.existing, ...candidates].map((link) => names[link[end]]),
        ),
      ),
      ...(['cost', 'revenue'] as const).map((amount) =>
        numberColumn(amount, [...links.existing.map(() => NaN), ...candidates.map((link) => link[amount])]),
      ),
      numberColumn('existing', [...links.existing.map(() => 1), ...candidates.map(() => 0)]),
      numberColumn('chosen', [...links.existing.map(() => 0), ...chosen]),
    ]),
  };
};
