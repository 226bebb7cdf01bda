import { pick } from '@shared/arrays/indices';
import { mean } from '@shared/arrays/numbers';
import type { MessageKey } from '@shared/locales/catalogue';
import { message, type Message, type MessageValues } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import { periodInWords } from '@shared/structure/period-text';
import { keyedTable, labelled, titleOf, under } from '../../common/tables';
import { scored, scoreText, titleIn, trendChart, whenOf, type Layout, type Period } from '../by-period';

const MOST = { listed: 500, periods: 40, bars: 40 };

export const GRADES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** In steps of 0.1, with a value on a limit taking the higher grade. */
export const gradeOf = (d: number): number => Math.min(GRADES.length, Math.floor(10 * d + 1e-11) + 1);
export const gradeName = (grade: number): Message => message(`coupling.grade${grade}` as MessageKey);

/** Arrays are by the table's rows. */
export interface Coupling extends Layout, Record<'c' | 't' | 'd' | 'lagging', Float64Array> {
  titles: string[];
  systems: Float64Array[];
  nameOf(this: void, row: number): string;
}

const meanIn = (values: Float64Array, { rows }: Period): number => mean(pick(values, rows));
const fromBest = ({ d }: Coupling, { rows }: Period): Int32Array => rows.toSorted((a, b) => d[b] - d[a] || a - b);
const FIGURES = {
  c: scored(message('coupling.c')),
  t: scored(message('coupling.t')),
  d: scored(message('coupling.d')),
  grade: message('coupling.grade'),
};

/** Regions down and periods across, as papers print it. */
function panelTable(found: Coupling): Block[] {
  const { region, periods, d, nameOf } = found;
  if (!region || periods.length < 2) return [];
  const shown = periods.slice(-MOST.periods);
  const lookups = shown.map(({ rows }) => new Map(Array.from(rows, (row) => [nameOf(row), d[row]])));
  const names = new Set(shown.toReversed().flatMap((period) => Array.from(fromBest(found, period), nameOf)));
  const rows = [...names].slice(0, MOST.listed).map((name) => {
    const values = lookups.map((own) => own.get(name) ?? null);
    return { name, values, grade: values.at(-1) === null ? null : gradeName(gradeOf(values.at(-1)!)) };
  });
  const columns = {
    name: labelled(titleOf(region)),
    values: under('coupling.d', ...shown.map(({ label }) => scored(label))),
    grade: titleIn(shown.at(-1)!, message('coupling.grade')),
  };
  return [keyedTable('by-period', 'coupling.byPeriod', columns, rows)];
}

export function couplingBlocks(found: Coupling, map: Block[]): Block[] {
  const { region, time, periods, titles, systems, c, t, d, lagging, nameOf } = found;
  const latest = periods.at(-1)!;
  const isSeries = periods.length > 1 && periods.every(({ rows }) => rows.length === 1);
  const listed = isSeries ? periods.map(({ rows }) => rows[0]) : [...fromBest(found, latest)];
  const marker = isSeries ? time : (region ?? time);
  const cases = keyedTable(
    'coupling',
    isSeries ? 'coupling.table' : titleIn(latest, message('coupling.table')),
    {
      name: marker ? labelled(titleOf(marker)) : 'row',
      systems: titles.map(scored),
      ...FIGURES,
      lagging: message('coupling.lagging'),
    },
    listed.slice(0, MOST.listed).map((row, at) => ({
      name: isSeries ? periods[at].label : nameOf(row),
      systems: systems.map((own) => own[row]),
      c: c[row],
      t: t[row],
      d: d[row],
      grade: gradeName(gradeOf(d[row])),
      lagging: titles[lagging[row]] ?? null,
    })),
  );
  const means = periods.map((period) => {
    const [own, grade] = [meanIn(d, period), gradeName(gradeOf(meanIn(d, period)))];
    return { period: period.label, n: period.rows.length, c: meanIn(c, period), t: meanIn(t, period), d: own, grade };
  });
  const summary = keyedTable(
    'means',
    'coupling.means',
    { period: !!time && labelled(titleOf(time)), n: 'n', ...FIGURES },
    means,
  );
  const lines = (['d', 'c', 't'] as const).map((name): [Message, number[]] => [
    message(`coupling.${name}`),
    means.map((own) => own[name]),
  ]);
  const drawn = listed.slice(0, MOST.bars);
  const bars: Block = {
    type: 'chart',
    id: 'ranking',
    title: titleIn(latest, message('coupling.ranking')),
    x: { title: message('coupling.d') },
    y: { title: '', scale: 'category', reversed: true },
    series: [{ mark: 'bars', horizontal: true, x: drawn.map((row) => d[row]), y: drawn.map(nameOf) }],
    large: drawn.length > 15,
  };
  return [
    ...panelTable(found),
    cases,
    ...(isSeries ? [] : [summary]),
    ...map,
    ...(time && periods.length > 1
      ? trendChart(
          'trend',
          message('coupling.trend'),
          time,
          periods,
          { title: message(isSeries ? 'stat.value' : 'stat.mean') },
          lines,
        )
      : [bars]),
  ];
}

export function couplingReading(found: Coupling): Message[] {
  const { periods, d, nameOf, region } = found;
  const [first, latest] = [periods[0], periods.at(-1)!];
  const level = (period: Period): MessageValues => ({
    d: scoreText(meanIn(d, period)),
    grade: gradeName(gradeOf(meanIn(d, period))),
    period: periodInWords(period.label),
  });
  const order = fromBest(found, latest);
  const [best, worst] = [order[0], order.at(-1)!];
  const named = (row: number): Message | string =>
    region ? nameOf(row) : message('composite.row', { row: nameOf(row) });
  const subject = message(order.length > 1 ? 'coupling.meanDegree' : 'coupling.degree');
  return [
    periods.length > 1
      ? message('coupling.fromTo', {
          subject,
          first: message('coupling.at', level(first)),
          last: message('coupling.at', level(latest)),
        })
      : message('coupling.level', { subject, ...level(latest) }),
    ...(d[best] > d[worst]
      ? [
          message('coupling.extremes', {
            when: whenOf(latest),
            best: named(best),
            high: scoreText(d[best]),
            worst: named(worst),
            low: scoreText(d[worst]),
          }),
        ]
      : []),
  ];
}
