import { pick } from '@shared/arrays/indices';
import { message, type Text } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import { compareText } from '@shared/table/row-order';
import { labelled, tableBlock, titleOf, under, type Heading } from '../../common/tables';
import { shownValue } from '../../transforms/groups';
import type { Index, Trend } from './scoring';

const MOST = { listed: 500, bars: 40, lines: 12, points: 500, periods: 6 };

export const scored = (label: Text): Heading => ({ label, format: 'score' });

/** The rows from the best down; with regions and periods, the latest period first. */
export function listing({ values, rows, region, time, nameOf }: Index): Int32Array {
  const later = (a: number, b: number): number => (region && time ? time.values[b] - time.values[a] : 0);
  const byName = (a: number, b: number): number => (region || time ? compareText(nameOf(a), nameOf(b)) : a - b);
  return rows.toSorted((a, b) => later(a, b) || values[b] - values[a] || byName(a, b));
}

/** A panel as papers print it: regions down, the last few periods across, and the latest rank and grade. */
function byPeriod(index: Index, order: Int32Array, ranks: Float64Array): Block[] {
  const { values, region, time, gradeOf, nameOf } = index;
  if (!region || !time) return [];
  const dated = [...order].filter((row) => !Number.isNaN(time.values[row]));
  const periods = [...new Set(dated.map((row) => shownValue(time, row)))].slice(0, MOST.periods).reverse();
  if (periods.length === 0) return [];
  const rows = [...Map.groupBy(dated, nameOf)].slice(0, MOST.listed).map(([name, own]) => {
    const found = periods.map((period) => own.find((row) => shownValue(time, row) === period));
    const latest = found.at(-1);
    const standing = latest === undefined ? [null, null] : [ranks[latest], gradeOf(values[latest])];
    return [name, ...found.map((row) => (row === undefined ? null : values[row])), ...standing];
  });
  const columns = [
    labelled(titleOf(region)),
    ...under('composite.index', ...periods.map(scored)),
    ...under(message('composite.latest', { period: periods.at(-1)! }), 'rank', labelled(message('composite.grade'))),
  ];
  return [tableBlock('by-period', 'composite.byPeriod', columns, rows)];
}

export function indexBlocks(index: Index, order: Int32Array, ranks: Float64Array, trends: Trend[]): Block[] {
  const { values, parts, region, time, bands, gradeOf, nameOf } = index;
  const title = message('composite.index');
  const both = region && time;
  const latest = [
    ...order.filter((row) => !both || Object.is(time.values[row], time.values[order[0]])).subarray(0, MOST.bars),
  ];
  const blocks: Block[] = [
    ...byPeriod(index, order, ranks),
    tableBlock(
      'index',
      'composite.table',
      [
        region || time ? labelled(titleOf((region ?? time)!)) : 'row',
        ...(both ? [labelled(titleOf(time))] : []),
        ...parts.map(({ name }) => scored(name)),
        scored(title),
        'rank',
        labelled(message('composite.grade')),
      ],
      Array.from(order.subarray(0, MOST.listed), (row) => [
        nameOf(row),
        ...(both ? [shownValue(time, row)] : []),
        ...parts.map((part) => part.values[row]),
        values[row],
        ranks[row],
        gradeOf(values[row]),
      ]),
      { notes: both ? [message('composite.rankNote')] : [], folded: Boolean(both) || order.length > 60 },
    ),
    {
      type: 'chart',
      id: 'ranking',
      title: both
        ? message('composite.rankingIn', { period: shownValue(time, order[0]) })
        : message('composite.ranking'),
      x: { title },
      y: { title: '', scale: 'category', reversed: true },
      series: [{ mark: 'bars', horizontal: true, x: latest.map((row) => values[row]), y: latest.map(nameOf) }],
      guides: bands.map((at) => ({ along: 'x', at })),
      large: latest.length > 15,
    },
  ];
  if (!time || trends.length === 0) return blocks;
  const drawn =
    trends.length > MOST.lines ? [...trends.slice(0, MOST.lines / 2), ...trends.slice(-MOST.lines / 2)] : trends;
  return [
    ...blocks,
    tableBlock(
      'trend',
      'composite.trend',
      [
        labelled(region ? titleOf(region) : ''),
        ...(['first', 'last', 'slope'] as const).map((key) => scored(message(`composite.${key}`))),
      ],
      trends.slice(0, MOST.listed).map(({ name, rows, slope }) => [name, values[rows[0]], values[rows.at(-1)!], slope]),
    ),
    {
      type: 'chart',
      id: 'trend-chart',
      title: message(drawn === trends ? 'composite.trendChart' : 'composite.extremeTrends', { count: MOST.lines / 2 }),
      x: { title: titleOf(time), ...(time.type === 'date' && { scale: 'date' }) },
      y: { title },
      series: drawn.map(({ name, rows }) => ({
        mark: 'line-points',
        name: name || title,
        x: [...pick(time.values, rows.subarray(-MOST.points))],
        y: [...pick(values, rows.subarray(-MOST.points))],
      })),
      guides: bands.map((at) => ({ along: 'y', at })),
    },
  ];
}
