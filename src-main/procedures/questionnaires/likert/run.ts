import { casesAt } from '@main/core/statistics/cases';
import { momentsOf } from '@main/core/statistics/group-tests';
import { indices } from '@shared/arrays/indices';
import { sum } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { ChartBlock } from '@shared/output/chart';
import type { likert } from '@shared/procedures/questionnaires/likert/declaration';
import { weightsOf } from '@shared/structure/weights';
import { itemSets } from '@shared/table/item-sets';
import type { NumericColumn } from '@shared/table/table';
import { rowsWith } from '../../common/arrangement';
import { inPercent, keyedTable, measuresOf, numbered, percentText, titleOf } from '../../common/tables';
import type { Procedure } from '../../procedure';
import { answerLabels, itemsNamed, MOST_POINTS, rangeOf } from '../items';

const MANY_ITEMS = 8;

interface Item extends Record<'n' | 'mean' | 'sd' | 'above' | 'below', number> {
  name: string;
  title: string;
  shares: number[];
}

function itemOf(column: NumericColumn, points: number[], weights?: Float64Array): Item {
  const cases = casesAt({ values: column.values, weights }, rowsWith(indices(column.values.length), column.values));
  const counts = points.map(() => 0);
  cases.values.forEach((value, at) => (counts[value - points[0]] += cases.weights?.[at] ?? 1));
  const { n, mean, squares } = momentsOf(cases);
  const shares = counts.map((count) => count / n);
  const half = Math.floor(points.length / 2);
  const [below, above] = [shares.slice(0, half), shares.slice(points.length - half)].map(sum);
  return { name: column.name, title: titleOf(column), n, mean, sd: Math.sqrt(squares / (n - 1)), shares, below, above };
}

/** A point's label, where the items that label it agree. */
function labelOf(columns: NumericColumn[], point: number): string {
  const labels = new Set(columns.flatMap(answerLabels).flatMap(({ value, label }) => (value === point ? label : [])));
  return labels.size === 1 ? [...labels][0] : String(point);
}

/** Each bar is centred on the middle of the scale, so that agreement runs right and disagreement left. */
function chartOf(items: Item[], labels: string[], title: Message): ChartBlock {
  const starts = items.map(({ below, above }) => -below - (1 - below - above) / 2);
  return {
    type: 'chart',
    id: 'likert',
    title,
    x: { title: '', hidden: true },
    y: { title: '', scale: 'category', reversed: true },
    bars: 'stacked',
    series: labels.map((name, point) => ({
      mark: 'bars',
      horizontal: true,
      name,
      tone: point / (labels.length - 1),
      x: items.map(({ shares }) => shares[point]),
      y: items.map((own) =>
        items.some((other) => other !== own && other.title === own.title) ? `${own.title} (${own.name})` : own.title,
      ),
      bases: items.map(({ shares }, at) => starts[at] + sum(shares.slice(0, point))),
      labels: items.map(({ shares }) => (shares[point] >= 0.05 ? `${Math.round(100 * shares[point])}%` : '')),
    })),
    large: items.length > MANY_ITEMS,
    notes: [message('likert.chartNote')],
  };
}

function readingOf(items: Item[]): Message[] {
  const [high, low] = [0, -1].map((end) => items.toSorted((a, b) => b.mean - a.mean).at(end)!);
  const about = ({ title, mean, above }: Item): Message =>
    message('likert.item', { title, mean: mean.toFixed(2), share: percentText(above) });
  return [
    message(high.mean > low.mean ? 'likert.reading' : 'likert.reading.one', { high: about(high), low: about(low) }),
  ];
}

export const run: Procedure<typeof likert> = (table, options) => {
  const columns = itemsNamed(table, options.variables);
  const [low, high] = options.range ?? rangeOf(columns);
  const unfit = columns.find(({ values }) =>
    values.some((value) => (value % 1 !== 0 && !Number.isNaN(value)) || value < low || value > high),
  );
  if (unfit) throw new UserError('likert.notPoints', { name: unfit.name, low, high });
  if (!(high > low && high - low < MOST_POINTS)) throw new UserError('likert.wrongPoints', { max: MOST_POINTS });
  const points = Array.from({ length: high - low + 1 }, (_, at) => low + at);
  const all = columns.map((column) => itemOf(column, points, weightsOf(table)));
  const answered = all.filter(({ n }) => n > 0);
  if (answered.length === 0) throw new UserError('describe.allMissing', { names: options.variables });
  const items = options.order === 'mean' ? answered.toSorted((a, b) => b.mean - a.mean) : answered;
  const labels = points.map((point) => labelOf(columns, point));
  const sets = itemSets(columns);
  const question = sets.length === 1 ? sets[0].question : undefined;
  const title = question ? message('likert.titleOf', { question }) : message('likert.title');
  const unanswered = all.flatMap(({ n, title: name }) => (n > 0 ? [] : name));
  const shares = labels.map(inPercent);
  return {
    blocks: [
      keyedTable('answers', title, { title: message('items.item'), n: 'n', shares, mean: 'mean', sd: 'sd' }, items),
      chartOf(items, labels, title),
    ],
    measures: measuresOf(items.map((own) => [own.name, { ...own, ...numbered('share', own.shares) }])),
    warnings: sentenceIf(unanswered.length > 0, 'describe.allMissing', { names: unanswered }),
    methods: [
      message('likert.methods.range', { low, high }),
      ...sentenceIf(options.order === 'mean', 'likert.methods.sorted'),
    ],
    reading: readingOf(items),
  };
};
