import { styledAxis } from '@shared/charts/apply-style';
import { categoriesOf, isRunOfYears, NAMES_SHARE, namesBelow, namesOutward } from '@shared/charts/axis-names';
import { heightOfLines, type Room } from '@shared/charts/lettering';
import type { Text } from '@shared/locales/text';
import type { ChartBlock, Series } from '@shared/output/chart';
import { axisOf, type AxisRequest } from './axes';
import type { Look } from './look';

/** A chart's plotting areas: one, one with a strip above it, or a facet each. */
export interface Grid {
  /** The axes, by their names in the layout. */
  axes: Record<string, object>;
  /** Each above a place in the plot, given as shares of its width and height. */
  headings: { x: number; y: number; lines: string[]; size: number }[];
  /** About how tall the plot is, in pixels. */
  height: number;
  /** How many categories have no room for their names. */
  skippedNames: number;
  /** The axes of each area. */
  areas: { xaxis: string; yaxis: string; second: string }[];
  placeOf(series: Series): { xaxis: string; yaxis: string };
}

const numbered = (letter: string, index: number): string => (index === 0 ? letter : `${letter}${index + 1}`);
const sideOf = (series: Series): 'upper' | 'second' | 'main' =>
  'upper' in series && series.upper ? 'upper' : 'second' in series && series.second ? 'second' : 'main';

/** The share of the chart's height that tilted names may take. */
const DEEPEST_NAMES = 0.42;

/** The room that the axes leave for the plots, and how the names along them are set in it. */
function plotRoom(
  chart: ChartBlock,
  columns: number,
  rows: number,
  room: Room,
  look: Look,
): Room & Record<'x' | 'y', AxisRequest['names']> {
  const { fontSize, type, canvas, style } = look;
  const [below, beside] = (['x', 'y'] as const).map((along) =>
    chart[along].scale === 'category' && !chart[along].hidden
      ? categoriesOf(chart[along], chart.series, along, canvas.language)
      : undefined,
  );
  const headings = chart.facets ? rows * 2 * fontSize : 0;
  const down = (height: number): AxisRequest['names'] =>
    beside && {
      all: beside,
      ...namesOutward(beside, Math.max(1, (height - headings) / rows / beside.length), NAMES_SHARE * room.width, type),
    };
  const titleDepth = (along: 'x' | 'y', length: number): number =>
    look.title(styledAxis(chart[along], style[along]).title, length).depth;
  const tallest = room.height - 4.5 * fontSize;
  const right = chart.z ? 6 : chart.secondY ? 4 : below ? 0.4 : 1.5;
  const left = (down(tallest)?.depth ?? 2.2 * fontSize) + titleDepth('y', 0.8 * tallest) + 1.2 * fontSize;
  const width = Math.max(2 * fontSize, room.width - left - right * fontSize);
  const slot = (width - (columns - 1) * fontSize) / columns / (below?.length ?? 1);
  const x = below && { all: below, ...namesBelow(below, Math.max(0.1, slot), DEEPEST_NAMES * room.height, type) };
  const height = Math.max(2 * fontSize, room.height - (x?.depth ?? fontSize) - titleDepth('x', width) - 2.5 * fontSize);
  return { width, height, x, y: down(height) };
}

function skipped(names: AxisRequest['names']): number {
  return names && !isRunOfYears(names.all) ? names.all.length - Math.ceil(names.all.length / names.stride) : 0;
}

/** `room` is what the legend leaves. */
export function gridOf(chart: ChartBlock, room: Room, look: Look): Grid {
  const { style, fontSize } = look;
  const { facets } = chart;
  const columns = facets?.columns ?? 1;
  const count = facets?.matrix ? columns ** 2 : Math.max(1, facets?.titles.length ?? 1);
  const rows = Math.ceil(count / columns);
  const { width, height, ...names } = plotRoom(chart, columns, rows, room, look);
  const across = Math.min(0.25 / columns, (1.1 * fontSize) / width);
  const down = Math.min(0.2 / rows, (facets?.matrix ? 0.9 : 0.5) * (fontSize / height));
  const headings = look.type.fit(facets && !facets.matrix ? facets.titles.map((title) => look.plain(title)) : [], {
    width: (0.9 * width) / columns,
    height: Math.min(heightOfLines(columns > 2 ? 3 : 2, fontSize), (0.4 * height) / rows),
  });
  const heading = headings.texts.length > 0 ? Math.min(0.5 / rows, (headings.height + 0.6 * fontSize) / height) : 0;
  const cell = { width: (1 - across * (columns - 1)) / columns, height: (1 - down * (rows - 1)) / rows - heading };
  const on = (side: string): Series[] => chart.series.filter((series) => sideOf(series) === side);
  const titled = (text: Text, length: number): object => {
    const { depth: _, ...title } = look.title(text, length, 4);
    return { title: { ...title, standoff: 6 * look.scale } };
  };
  const shared = (name: 'x' | 'y' | 'secondY', series: Series[]): object => {
    const along = name === 'x' ? 'x' : 'y';
    const whole = along === 'x' ? width : height * (chart.upperY ? 0.7 : 1);
    const length = whole * (along === 'x' ? cell.width : cell.height);
    const axis = styledAxis(chart[name]!, style[name]);
    const request = { chart, axis, along, series, edits: style[name], length, names: names[along] } as const;
    // Where the names below are crowded, the numbers give way too.
    const isCrowded = along === 'y' && !names.y && (names.x?.size ?? fontSize) < 0.8 * fontSize;
    return {
      ...axisOf(request, look),
      ...(isCrowded && { tickfont: { size: look.type.sized(0.8) } }),
      ...titled(axis.title, whole + fontSize),
    };
  };
  const [sharedX, sharedY] = [shared('x', chart.series), shared('y', on('main'))];
  const sharedSecond = chart.secondY && shared('secondY', on('second'));

  const grid: Pick<Grid, 'axes' | 'headings' | 'areas'> = { axes: {}, headings: [], areas: [] };
  for (let index = 0; index < count; index++) {
    const [row, column] = [Math.floor(index / columns), index % columns];
    const left = column * (cell.width + across);
    const top = 1 - heading - row * (cell.height + heading + down);
    const [xaxis, yaxis] = [numbered('x', index), numbered('y', index)];
    const own = (along: 'x' | 'y', variable: number, length: number): object => {
      const series = chart.series.filter(({ facet }) => facet === index);
      const title = facets!.titles[variable];
      return { ...axisOf({ chart, axis: { title }, along, series, length }, look), ...titled(title, 0.9 * length) };
    };
    const labelled = (atEdge: boolean, isTitled: boolean): object =>
      atEdge && (isTitled || facets?.matrix) ? {} : { title: { text: '' }, showticklabels: atEdge };
    const follows = (letter: string, leader: number): object =>
      leader === index ? {} : { matches: numbered(letter, leader) };
    grid.axes[numbered('xaxis', index)] = {
      ...(facets?.matrix ? own('x', column, width * cell.width) : sharedX),
      ...labelled(index + columns >= count, row === rows - 1 && column === 0),
      // Equal scales widen a hidden axis, but one that is seen keeps its range.
      ...(chart.equalScales
        ? { constrain: chart.x.hidden ? 'range' : 'domain' }
        : follows('x', facets?.matrix ? column : 0)),
      anchor: yaxis,
      domain: [left, Math.min(1, left + cell.width)],
    };
    grid.axes[numbered('yaxis', index)] = {
      ...(facets?.matrix ? own('y', row, height * cell.height) : sharedY),
      ...labelled(column === 0, row === 0),
      ...(chart.equalScales
        ? { scaleanchor: xaxis, constrain: chart.y.hidden ? 'range' : 'domain' }
        : follows('y', facets?.matrix ? row * columns : 0)),
      anchor: xaxis,
      domain: [Math.max(0, top - cell.height), chart.upperY ? 0.7 : top],
    };
    if (sharedSecond) {
      grid.axes[numbered('yaxis', count + index)] = {
        ...sharedSecond,
        ...labelled(column === columns - 1 || index === count - 1, index === columns - 1),
        ...(index > 0 && { matches: numbered('y', count) }),
        anchor: xaxis,
        overlaying: yaxis,
        side: 'right',
        showgrid: false,
        tickmode: 'auto',
      };
    }
    if (heading)
      grid.headings.push({ x: left + cell.width / 2, y: top, lines: headings.texts[index], size: headings.size });
    grid.areas.push({ xaxis, yaxis, second: numbered('y', count + index) });
  }
  if (chart.upperY) {
    const strip = axisOf({ chart, axis: chart.upperY, along: 'y', series: on('upper'), length: height * 0.3 }, look);
    grid.axes[numbered('yaxis', 2 * count)] = {
      ...strip,
      ...titled(chart.upperY.title, height * 0.28),
      domain: [0.75, 1],
    };
  }
  return {
    ...grid,
    height,
    skippedNames: skipped(names.x) + skipped(names.y),
    placeOf(series) {
      const index = Math.min(series.facet ?? 0, count - 1);
      const y = { main: index, second: count + index, upper: 2 * count }[sideOf(series)];
      return { xaxis: numbered('x', index), yaxis: numbered('y', y) };
    },
  };
}
