import { UserError } from '@shared/errors';
import { message } from '@shared/locales/text';
import type { SeriesOf } from '@shared/output/chart';
import type { NumericColumn } from '@shared/table/table';
import { isCategorical } from '@shared/table/variable';
import { shownValue } from '../transforms/groups';
import {
  CHART_LIMITS,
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
import { MOST_MARKS, peaksOf } from './thinning';

const MOST_MARKED_POINTS = 30;
const MOST_SLICES = 9;
const NO_ROWS = new Int32Array();

interface Course {
  subset: Subset;
  y?: NumericColumn;
  /** The rows at each level of x. */
  runs: Int32Array[];
  values: number[];
}

/** With `everyLevel`, a level that the subset lacks gets no rows, so that all courses line up. */
function runsAlong(rows: Int32Array, levels: Levels, everyLevel: boolean): Int32Array[] {
  const runs = runsOf(rows, levels);
  if (!everyLevel) return runs;
  const aligned = levels.examples.map((): Int32Array => NO_ROWS);
  for (const run of runs) aligned[levels.indexOf[run[0]]] = run;
  return aligned;
}

function toShares(courses: Course[]): void {
  if (courses.some(({ values }) => values.some((value) => value < 0))) throw new UserError('builder.negativeShare');
  for (const together of Map.groupBy(courses, ({ subset }) => subset.facet).values()) {
    const totals = together[0].values.map((_, at) => together.reduce((sum, { values }) => sum + (values[at] || 0), 0));
    for (const course of together) course.values = course.values.map((value, at) => value / totals[at]);
  }
}

/** Lines, bars, areas, and bars with a line: one value at each level of x. */
export function sequenceChart(frame: Frame): Sketch {
  const { spec, ys, secondYs } = frame;
  const x = frame.x!;
  const hasBars = spec.type === 'bar' || spec.type === 'bar-line';
  const stack = spec.type === 'bar' || spec.type === 'area' ? spec.stacking : 'none';
  const asCategories = isCategorical(x) || (hasBars && x.dateUnit !== 'day' && x.dateUnit !== 'second');
  const levels = frame.levels(x, asCategories || hasBars ? CHART_LIMITS.categories : Infinity);
  const { axis, at } = frame.scaleOf(x, asCategories);
  const linesUp = asCategories || stack !== 'none';
  const summarise = summariser(frame);
  const courses = frame.subsets().flatMap((subset) => {
    const runs = runsAlong(subset.rows, levels, linesUp);
    return (ys.length > 0 ? [...ys, ...secondYs] : [undefined]).map((y): Course => ({
      subset,
      y,
      runs,
      values: runs.map((run) => summarise(y, run)),
    }));
  });
  if (stack === 'percent') toShares(courses);

  const most = Math.max(200, Math.floor((2 * MOST_MARKS) / courses.length));
  const longest = Math.max(...courses.map(({ runs }) => runs.length));
  const thins = longest > most && !asCategories && !hasBars;
  if (thins) frame.notes.push(message('builder.thinnedLine', { count: longest }));
  // Stacked areas must keep the same positions.
  const commonPeaks = thins && linesUp ? peaksOf(courses[0].values, most) : undefined;
  const horizontal = spec.type === 'bar' && spec.horizontal;
  const layers = courses.map(({ subset, y, runs, values }): Layer => {
    const kept = commonPeaks ?? (thins && runs.length > most ? peaksOf(values, most) : [...runs.keys()]);
    const second = y !== undefined && secondYs.includes(y);
    const line = longest <= MOST_MARKED_POINTS ? 'line-points' : 'line';
    const mark: SeriesOf<'bars'>['mark'] = spec.type === 'area' ? 'area' : hasBars && !second ? 'bars' : line;
    const along = kept.map((point) => at(linesUp ? levels.examples[point] : runs[point][0]));
    const heights = kept.map((point) => values[point]);
    const places = horizontal ? { x: heights, y: along, horizontal } : { x: along, y: heights };
    // Vermilion stands out on blue bars, as the next colour does not.
    const overBars = second && hasBars && { colour: Math.max(2, ys.length) + secondYs.indexOf(y) };
    return {
      series: { mark, ...places, ...frame.identity(subset, y ?? x), ...overBars, ...(second && { second }) },
      members: () =>
        kept.map((point, i) => (thins ? runs.slice(point, kept[i + 1]).flatMap((run) => [...run]) : runs[point])),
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
  const x = ys.map((y) => (rescales ? y.label || y.name : titlesOf([y])));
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
