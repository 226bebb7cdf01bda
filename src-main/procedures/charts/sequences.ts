import { binOf, type Bins } from '@main/core/statistics/histogram';
import { UserError } from '@shared/errors';
import { message } from '@shared/locales/text';
import type { SeriesOf } from '@shared/output/chart';
import type { NumericColumn } from '@shared/table/table';
import { isCategorical } from '@shared/table/variable';
import { titleOf } from '../common/tables';
import { shownValue } from '../transforms/groups';
import {
  CHART_LIMITS,
  extentOver,
  namesOf,
  runsOf,
  titlesOf,
  type Frame,
  type Layer,
  type Levels,
  type Sketch,
  type Subset,
} from './frame';
import { summariser } from './summaries';
import { peaksOf } from './thinning';

const MOST_MARKED_POINTS = 30;
const MOST_LINE_POINTS = 5000;
const STRETCHES = 1000;
const MOST_SLICES = 9;
const NO_ROWS = new Int32Array();

interface Trace {
  subset: Subset;
  y?: NumericColumn;
  /** For each point, a row with its x, and all the rows behind it. */
  examples: number[];
  runs: Int32Array[];
  values: number[];
}

/** With `everyLevel`, a level that the subset lacks gets no rows, so that all traces line up. */
function runsAlong(rows: Int32Array, levels: Levels, everyLevel: boolean): Int32Array[] {
  const runs = runsOf(rows, levels);
  if (!everyLevel) return runs;
  const aligned = levels.examples.map((): Int32Array => NO_ROWS);
  for (const run of runs) aligned[levels.indexOf[run[0]]] = run;
  return aligned;
}

function hasMoreValues({ x, rows }: Frame, most: number): boolean {
  const distinct = new Set<unknown>();
  return rows.some((row) => distinct.add(x!.values[row]).size > most);
}

/** Bars stand at named places, unless they follow days, or more periods or numbers than can be named. */
function barsAreNamed(frame: Frame): boolean {
  const { dateUnit, type } = frame.x!;
  if (dateUnit === 'day' || dateUnit === 'second') return false;
  return (type === 'number' && frame.ys.length === 0) || !hasMoreValues(frame, CHART_LIMITS.categories);
}

/** Equal stretches of x, where it has more values than can be drawn. This needs no sorting. */
function stretchesOf(frame: Frame): { bins: Bins; levels: Levels } | undefined {
  const [x, { rows }] = [frame.x as NumericColumn, frame];
  if (!hasMoreValues(frame, MOST_LINE_POINTS)) return undefined;
  const [low, high] = extentOver(x, rows);
  const bins = { start: low, width: high / STRETCHES - low / STRETCHES, count: STRETCHES };
  const ranks = new Int32Array(frame.rowCount);
  for (let i = 0; i < rows.length; i++) ranks[rows[i]] = binOf(x.values[rows[i]], bins);
  return { bins, levels: frame.levelsOf({ ranks, count: STRETCHES }) };
}

function toShares(traces: Trace[]): void {
  if (traces.some(({ values }) => values.some((value) => value < 0))) throw new UserError('builder.negativeShare');
  for (const together of Map.groupBy(traces, ({ subset }) => subset.facet).values()) {
    const totals = together[0].values.map((_, at) => together.reduce((sum, { values }) => sum + (values[at] || 0), 0));
    for (const trace of together) trace.values = trace.values.map((value, at) => value / totals[at]);
  }
}

/** Lines, bars, areas, and bars with a line: one value at each level of x. */
export function sequenceChart(frame: Frame): Sketch {
  const { spec, ys, secondYs } = frame;
  const x = frame.x!;
  const hasBars = spec.type === 'bar' || spec.type === 'bar-line';
  const stack = spec.type === 'bar' || spec.type === 'area' ? spec.stacking : 'none';
  const asCategories = isCategorical(x) || x.type === 'text' || (hasBars && barsAreNamed(frame));
  const stretches = asCategories ? undefined : stretchesOf(frame);
  const levels = stretches?.levels ?? frame.levels(x, asCategories ? CHART_LIMITS.categories : Infinity);
  const { axis, at } = frame.scaleOf(x, asCategories);
  const linesUp = asCategories || stack !== 'none' || ys.length === 0;
  const summarise = summariser(frame, stretches !== undefined);
  const traces = frame.subsets().flatMap((subset) => {
    const runs = runsAlong(subset.rows, levels, linesUp);
    return (ys.length > 0 ? [...ys, ...secondYs] : [undefined]).map((y): Trace => {
      if (!stretches || linesUp) {
        const examples = linesUp ? levels.examples : runs.map(([row]) => row);
        return { subset, y, examples, runs, values: runs.map((run) => summarise(y, run)) };
      }
      const examples = peaksOf(subset.rows, x.values as Float64Array, y!.values, stretches.bins);
      const runOf = new Map(runs.map((run) => [levels.indexOf[run[0]], run]));
      return {
        subset,
        y,
        examples,
        runs: examples.map((row) => runOf.get(levels.indexOf[row])!),
        values: examples.map((row) => y!.values[row]),
      };
    });
  });
  if (stretches)
    frame.notes.push(message(linesUp ? 'builder.binned' : 'builder.thinnedLine', { count: frame.rows.length }));
  if (stack === 'percent') toShares(traces);

  const longest = Math.max(...traces.map(({ runs }) => runs.length));
  const horizontal = spec.type === 'bar' && spec.horizontal;
  const layers = traces.map(({ subset, y, examples, runs, values }): Layer => {
    const second = y !== undefined && secondYs.includes(y);
    const line = longest <= MOST_MARKED_POINTS ? 'line-points' : 'line';
    const mark: SeriesOf<'bars'>['mark'] = spec.type === 'area' ? 'area' : hasBars && !second ? 'bars' : line;
    const along = examples.map(at);
    const places = horizontal ? { x: values, y: along, horizontal } : { x: along, y: values };
    // Vermilion stands out on blue bars, as the next colour does not.
    const overBars = second && hasBars && { colour: Math.max(2, ys.length) + secondYs.indexOf(y) };
    return {
      series: { mark, ...places, ...frame.identity(subset, y ?? x), ...overBars, ...(second && { second }) },
      members: () => runs,
    };
  });
  const title = ys.length > 0 ? titlesOf(ys) : message('heading.count');
  const valueAxis =
    stack === 'percent'
      ? { title: message('builder.share'), percent: true, range: [0, 1] as [number, number] }
      : { title };
  return {
    title: message('builder.title.by', { y: ys.length > 0 ? namesOf([...ys, ...secondYs]) : title, x: namesOf([x]) }),
    ...(horizontal ? { x: valueAxis, y: { ...axis, reversed: true } } : { x: axis, y: valueAxis }),
    ...(secondYs.length > 0 && { secondY: { title: titlesOf(secondYs) } }),
    ...(stack !== 'none' && { bars: 'stacked' }),
    layers,
  };
}

/** With more slices than there are colours, the smallest are joined. */
export function pieChart(frame: Frame): Sketch {
  const [x, y] = [frame.x!, frame.ys.at(0)];
  const summarise = summariser(frame);
  const all = runsOf(frame.rows, frame.levels(x, CHART_LIMITS.categories)).map((rows) => ({
    rows,
    value: summarise(y, rows) || 0,
  }));
  if (all.some(({ value }) => value < 0)) throw new UserError('builder.negativeShare');
  const shown = all.length > MOST_SLICES ? all.toSorted((a, b) => b.value - a.value).slice(0, MOST_SLICES - 1) : all;
  const rest = all.filter((slice) => !shown.includes(slice));
  const slices = [
    ...shown.map(({ rows, value }) => ({ name: shownValue(x, rows[0]), value, parts: [rows] })),
    ...(rest.length > 0
      ? [
          {
            name: message('builder.others', { count: rest.length }),
            value: rest.reduce((sum, { value }) => sum + value, 0),
            parts: rest.map(({ rows }) => rows),
          },
        ]
      : []),
  ];
  const title = y ? titlesOf([y]) : message('heading.count');
  return {
    title: message('builder.title.by', { y: y ? namesOf([y]) : title, x: namesOf([x]) }),
    x: { title: titlesOf([x]), scale: 'category', hidden: true },
    y: { title, hidden: true },
    layers: [
      {
        series: { mark: 'pie', x: slices.map(({ name }) => name), y: slices.map(({ value }) => value) },
        members: () => slices.map(({ parts }) => parts.flatMap((rows) => [...rows])),
      },
    ],
  };
}

export function radarChart(frame: Frame): Sketch {
  const { ys, spec } = frame;
  const summarise = summariser(frame);
  const subsets = frame.subsets();
  const values = subsets.map(({ rows }) => ys.map((y) => summarise(y, rows)));
  const rescales = spec.rescale && subsets.length > 1;
  const largest = ys.map((_, spoke) => (rescales && Math.max(...values.map((own) => Math.abs(own[spoke]) || 0))) || 1);
  if (rescales) frame.notes.push(message('builder.rescaled'));
  const x = ys.map((y) => (rescales ? titleOf(y) : titlesOf([y])));
  return {
    title: message('builder.title.of', { names: namesOf(ys) }),
    x: { title: '', scale: 'category' },
    y: { title: '', percent: rescales },
    layers: subsets.map(({ name, colour, rows }, index) => ({
      series: { mark: 'radar', name, colour, x, y: values[index].map((value, spoke) => value / largest[spoke]) },
      members: () => [...ys, ys[0]].map(() => rows),
    })),
  };
}
