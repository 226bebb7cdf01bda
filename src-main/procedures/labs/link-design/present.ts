import { profitOf, type Link, type LinkProblem } from '@main/core/links/problem';
import { CURVE_POINTS, POPULATION } from '@main/core/links/searches';
import { mean } from '@shared/arrays/numbers';
import { message, sentenceIf, type Message, type Text } from '@shared/locales/text';
import type { ChartBlock, Series } from '@shared/output/chart';
import { captionedTable } from '@shared/table/captions';
import { numberColumn, textColumn } from '@shared/table/table';
import { keyedTable } from '../../common/tables';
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

function leaderSentence(ranked: Design['ranked']): Message {
  const average = Math.max(...ranked.map((method) => method.average));
  const leaders = ranked.filter((method) => method.average >= average - 1e-9 * Math.abs(average));
  return message('links.winner', { names: leaders.map(({ id }) => message(`links.name.${id}`)), average });
}

export function present(
  { isGenerated, columns, names, problem, methods, ranked, chosen, profit, spent }: Design,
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
      keyedTable(
        'methods',
        'links.compared',
        {
          name: message('links.method'),
          best: message('links.best'),
          average: message('links.mean'),
          worst: message('links.worst'),
          feasible: message('links.feasible'),
          effort: message('links.effort'),
          milliseconds: message('links.milliseconds'),
        },
        methods.map(({ id, found, best, average, effort, milliseconds }) => ({
          name: message(`links.${id}`),
          best,
          average,
          worst: found.at(-1)?.profit ?? NaN,
          feasible: found.length,
          effort: Math.round(effort),
          milliseconds: Math.round(milliseconds),
        })),
      ),
      keyedTable(
        'added',
        'links.added',
        {
          from: message('links.from'),
          to: message('links.to'),
          cost: message('links.cost'),
          revenue: message('links.revenue'),
          profit: message('links.profit'),
        },
        added.map((link) => ({ ...link, from: names[link.from], to: names[link.to], profit: profitOf(link) })),
      ),
      keyedTable(
        'design',
        'links.design',
        {
          candidates: message('links.candidates'),
          added: message('links.added'),
          budget: message('links.budget'),
          spent: message('links.cost'),
          profit: message('links.profit'),
        },
        [{ candidates: candidates.length, added: added.length, budget: problem.budget, spent, profit }],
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
      leaderSentence(ranked),
    ],
    methods: [
      message(isGenerated ? 'links.generated' : 'links.given', {
        nodes: names.length,
        existing: existing.length,
        count: candidates.length,
        ...columns,
      }),
      message(problem.connected ? 'links.joined' : 'links.unjoined', {
        budget: options.budget === null ? problem.budget : String(options.budget),
      }),
      ...sentenceIf(options.budget === null, problem.connected ? 'links.joiningBudget' : 'links.usualBudget'),
      message('links.tuned', { population: POPULATION }),
      message('writeUp.seed', { seed: String(options.seed) }),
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
