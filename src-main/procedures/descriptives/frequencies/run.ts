import { categoryField } from '@main/modelling/field';
import { ascendingOrder } from '@shared/arrays/ascending';
import { pick } from '@shared/arrays/indices';
import { sum } from '@shared/arrays/numbers';
import { message, sentenceIf, type Message, type Text } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import type { frequencies } from '@shared/procedures/descriptives/frequencies/declaration';
import { weightsOf } from '@shared/structure/weights';
import { ranksOf } from '@shared/table/row-order';
import { takeValues } from '@shared/table/rows';
import { isMissing, type Column } from '@shared/table/table';
import { variableTitle } from '@shared/table/variable';
import { keyedTable, measuresOf, percentText, titleOf } from '../../common/tables';
import { columnsNamed } from '../../common/variables';
import type { Procedure } from '../../procedure';

const MOST = { values: 200, bars: 40, charts: 24, sentences: 6, tied: 5 };

interface Tally {
  column: Column;
  entries: { label: Text; count: number }[];
  /** Several values may tie. */
  commonest?: { labels: string[]; count: number };
  figures: Record<'valid' | 'missing' | 'distinct', number>;
}

/** For each distinct value, a row that holds it and how many do. */
function distinctValues(column: Column, weights?: Float64Array): { rows: number[]; counts: number[] } {
  const text = column.type === 'text' ? ranksOf(column) : undefined;
  const values = text
    ? Float64Array.from(text.ranks, (rank) => (rank < text.count ? rank : NaN))
    : (column.values as Float64Array);
  const [rows, counts]: number[][] = [[], []];
  const order = ascendingOrder(values);
  for (let from = 0, to = 1; from < order.length; from = to++) {
    while (to < order.length && values[order[to]] === values[order[from]]) to++;
    rows.push(order[from]);
    counts.push(weights ? sum(pick(weights, order.subarray(from, to))) : to - from);
  }
  return { rows, counts };
}

/** The positions of the largest counts. */
function largest(counts: number[], most: number): number[] {
  const least = Float64Array.from(counts).sort().at(-most) ?? 0;
  const [above, level]: number[][] = [[], []];
  counts.forEach((count, position) => {
    if (count > least) above.push(position);
    else if (count === least && level.length < most) level.push(position);
  });
  return [...above, ...level].slice(0, most);
}

function tally(column: Column, byCount: boolean, weights?: Float64Array): Tally {
  const { rows, counts } = distinctValues(column, weights);
  const shown = largest(counts, MOST.values);
  const field = categoryField(
    takeValues(
      column,
      shown.map((position) => rows[position]),
    ),
  );
  const entries = (field.labels ?? field.categories!).map((label) => ({ label, count: 0 }));
  shown.forEach((position, place) => (entries[field.values[place]].count += counts[position]));
  const ranked = entries.toSorted((a, b) => b.count - a.count);
  const valid = sum(counts);
  const missing = weights
    ? sum(weights.filter((_, row) => isMissing(column.values[row])))
    : column.values.length - valid;
  const others = {
    label: message('frequencies.others', { count: counts.length - shown.length }),
    count: valid - sum(entries.map(({ count }) => count)),
  };
  return {
    column,
    entries: [...(byCount ? ranked : entries), ...(counts.length > shown.length ? [others] : [])],
    commonest: ranked[0] && {
      labels: ranked.filter(({ count }) => count === ranked[0].count).map(({ label }) => label),
      count: ranked[0].count,
    },
    figures: { valid, missing, distinct: counts.length },
  };
}

function blocksOf({ column, entries, figures: { valid, missing } }: Tally, index: number): Block[] {
  const total = valid + missing;
  const name = titleOf(column);
  let running = 0;
  const apart = (label: Text, count: number) => ({
    label,
    count,
    share: count / total,
    validShare: '',
    cumulative: '',
  });
  const table = keyedTable(
    `frequencies:${column.name}`,
    message('frequencies.of', { name }),
    { label: 'value', count: 'count', share: 'percent', validShare: 'validPercent', cumulative: 'cumulative' },
    [
      ...entries.map(({ label, count }) => ({
        ...apart(label, count),
        validShare: count / valid,
        cumulative: (running += count) / valid,
      })),
      ...(missing > 0 ? [apart(message('describe.missing'), missing)] : []),
      apart(message('stat.total'), total),
    ],
    { folded: entries.length > MOST.bars },
  );
  if (valid === 0 || entries.length > MOST.bars || index >= MOST.charts) return [table];
  return [
    table,
    {
      type: 'chart',
      id: `bars:${column.name}`,
      title: message('frequencies.chart', { name }),
      x: { title: variableTitle(column), scale: 'category' },
      y: { title: message('stat.count') },
      series: [{ mark: 'bars', x: entries.map(({ label }) => label), y: entries.map(({ count }) => count) }],
    },
  ];
}

function sentenceOf({ column, commonest, figures: { valid, distinct } }: Tally): Message {
  const name = titleOf(column);
  if (!commonest) return message('describe.allMissing', { names: [name] });
  const { labels, count } = commonest;
  if (count === 1 && distinct === valid) return message('frequencies.allDiffer', { name });
  return message(labels.length === 1 ? 'frequencies.reading' : 'frequencies.tied', {
    name,
    distinct,
    labels: labels.length > MOST.tied ? [...labels.slice(0, MOST.tied), '…'] : labels,
    count,
    share: percentText(count / valid),
  });
}

export const run: Procedure<typeof frequencies> = (table, options) => {
  const weights = weightsOf(table);
  const tallies = columnsNamed(table, options.variables).map((column) =>
    tally(column, options.order === 'count', weights),
  );
  return {
    blocks: tallies.flatMap(blocksOf),
    measures: measuresOf(
      tallies.map(({ column, entries, figures }) => [
        column.name,
        {
          ...figures,
          ...Object.fromEntries(
            entries.flatMap(({ label, count }) =>
              typeof label === 'string' && entries.length <= MOST.bars ? [[`count.${label}`, count]] : [],
            ),
          ),
        },
      ]),
    ),
    methods: sentenceIf(options.order === 'count', 'frequencies.byCount'),
    reading: tallies.slice(0, MOST.sentences).map(sentenceOf),
  };
};
