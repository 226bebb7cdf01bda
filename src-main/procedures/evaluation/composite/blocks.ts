import { pick } from '@shared/arrays/indices';
import { message, sentenceIf } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import { periodInWords } from '@shared/structure/period-text';
import { compareText } from '@shared/table/row-order';
import { keyedTable, labelled, titleOf, under, type Heading } from '../../common/tables';
import { shownValue } from '../../transforms/groups';
import { scored } from '../by-period';
import type { Index, Trend } from './scoring';

const MOST = { listed: 500, bars: 40, lines: 12, points: 500, periods: 40 };

export const nameHeading = ({ region, time }: Index): Heading =>
  labelled((region ?? time) ? titleOf((region ?? time)!) : message('stat.row'));

/** The rows from the best down; with regions and periods, the latest period first. */
export function listing({ values, rows, region, time, nameOf }: Index): Int32Array {
  const later = (a: number, b: number): number => (region && time ? time.values[b] - time.values[a] : 0);
  const byName = (a: number, b: number): number => (region || time ? compareText(nameOf(a), nameOf(b)) : a - b);
  return rows.toSorted((a, b) => later(a, b) || values[b] - values[a] || byName(a, b));
}

/** With regions and periods, the rows of a listing that are in the latest period; otherwise all of them. */
export const latestRows = ({ region, time }: Index, order: Int32Array): Int32Array =>
  region && time ? order.filter((row) => Object.is(time.values[row], time.values[order[0]])) : order;

/** A panel as papers print it: regions down, the periods across, and the latest rank and grade. */
function byPeriod(index: Index, order: Int32Array, ranks: Float64Array): Block[] {
  const { values, region, time, gradeAt, nameOf } = index;
  if (!region || !time) return [];
  const dated = [...order].filter((row) => !Number.isNaN(time.values[row]));
  const periods = [...new Set(dated.map((row) => shownValue(time, row)))].slice(0, MOST.periods).reverse();
  if (periods.length === 0) return [];
  const rows = [...Map.groupBy(dated, nameOf)].slice(0, MOST.listed).map(([name, own]) => {
    const rowsIn = Map.groupBy(own, (row) => shownValue(time, row));
    const found = periods.map((period) => rowsIn.get(period)?.[0]);
    const latest = found.at(-1);
    const standing = latest === undefined ? [null, null] : [ranks[latest], gradeAt(latest)];
    return { name, values: found.map((row) => (row === undefined ? null : values[row])), standing };
  });
  const columns = {
    name: labelled(titleOf(region)),
    values: under('composite.index', ...periods.map(scored)),
    standing: under(
      message('composite.latest', { period: periodInWords(periods.at(-1)!) }),
      'rank',
      message('composite.grade'),
    ),
  };
  return [
    keyedTable('by-period', 'composite.byPeriod', columns, rows, {
      notes: sentenceIf(index.isFuzzy, 'composite.fuzzyNote'),
    }),
  ];
}

export function indexBlocks(index: Index, order: Int32Array, ranks: Float64Array, trends: Trend[]): Block[] {
  const { values, parts, working, region, time, inYears, bands, gradeAt, nameOf } = index;
  const title = message('composite.index');
  const both = region && time;
  const latest = [...latestRows(index, order).subarray(0, MOST.bars)];
  const blocks: Block[] = [
    ...byPeriod(index, order, ranks),
    keyedTable(
      'index',
      'composite.table',
      {
        name: nameHeading(index),
        period: !!both && labelled(titleOf(time)),
        parts: parts.map(({ name }) => scored(name)),
        working: under(
          typeof working[0]?.name === 'string' ? 'composite.membership' : 'composite.distance',
          ...working.map(({ name }) => scored(name)),
        ),
        value: scored(title),
        rank: 'rank',
        grade: message('composite.grade'),
      },
      Array.from(order.subarray(0, MOST.listed), (row) => ({
        name: nameOf(row),
        period: time ? shownValue(time, row) : '',
        parts: parts.map((part) => part.values[row]),
        working: working.map((own) => own.values[row]),
        value: values[row],
        rank: ranks[row],
        grade: gradeAt(row),
      })),
      {
        notes: [...sentenceIf(!!both, 'composite.rankNote'), ...sentenceIf(index.isFuzzy, 'composite.fuzzyNote')],
        folded: Boolean(both) || order.length > 60,
      },
    ),
    {
      type: 'chart',
      id: 'ranking',
      title: both
        ? message('composite.rankingIn', { period: periodInWords(shownValue(time, order[0])) })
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
    keyedTable(
      'trend',
      'composite.trend',
      {
        name: !!region && labelled(titleOf(region)),
        first: scored(message('composite.first')),
        last: scored(message('composite.last')),
        slope: scored(message(inYears ? 'composite.yearlySlope' : 'composite.slope')),
      },
      trends
        .slice(0, MOST.listed)
        .map(({ name, rows, slope }) => ({ name, first: values[rows[0]], last: values[rows.at(-1)!], slope })),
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
