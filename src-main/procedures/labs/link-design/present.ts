import { profitOf, type Link, type LinkProblem } from '@main/core/links/problem';
import { CURVE_POINTS } from '@main/core/links/searches';
import { mean } from '@shared/arrays/numbers';
import { message, type Text } from '@shared/locales/text';
import type { ChartBlock, Series } from '@shared/output/chart';
import { captionedTable } from '@shared/table/captions';
import { numberColumn, textColumn } from '@shared/table/table';
import { tableBlock } from '../../common/tables';
import type { Outcome } from '../../procedure';
import type { Design, Options } from './search';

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

export function present(
  { isGenerated, names, problem, methods, ranked, chosen, profit, spent }: Design,
  options: Options,
): Outcome {
  const { existing, candidates } = problem;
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
        series: methods.map(({ id, ledgers }) => ({
          mark: 'line',
          name: message(`links.${id}`),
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
        methods.map(({ id, found, best, average, effort, milliseconds }) => [
          message(`links.${id}`),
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
        name: message(`links.${ranked[0].id}`),
        average: ranked[0].average,
      }),
    ],
    methods: [
      message(isGenerated ? 'links.generated' : 'links.given', {
        nodes: names.length,
        existing: existing.length,
        count: candidates.length,
      }),
      message(problem.connected ? 'links.joined' : 'links.unjoined', { budget: problem.budget }),
    ],
    table: captionedTable([
      ...(['from', 'to'] as const).map((end) =>
        textColumn(
          end,
          [...existing, ...candidates].map((link) => names[link[end]]),
        ),
      ),
      ...(['cost', 'revenue'] as const).map((amount) =>
        numberColumn(amount, [...existing.map(() => NaN), ...candidates.map((link) => link[amount])]),
      ),
      numberColumn('existing', [...existing.map(() => 1), ...candidates.map(() => 0)]),
      numberColumn('chosen', [...existing.map(() => 0), ...chosen]),
    ]),
  };
}
