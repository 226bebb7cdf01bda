import { binCentres, binOf, roundBins } from '@main/core/statistics/histogram';
import { UserError } from '@shared/errors';
import { message } from '@shared/locales/text';
import type { Axis } from '@shared/output/chart';
import type { Column, NumericColumn } from '@shared/table/table';
import { isCategorical, variableTitle } from '@shared/table/variable';
import { titleOf } from '../common/tables';
import { CHART_LIMITS, extentOver, namesOf, presentRows, runsOf, titlesOf, type Frame, type Sketch } from './frame';
import { summariser } from './summaries';

const MOST_LISTED_NUMBERS = 60;
const NEIGHBOURS = 8;

/** A variable cut into the rows or columns of a map. */
interface Strips {
  axis: Axis;
  places: (number | string)[];
  stripOf(row: number): number;
  isBinned: boolean;
}

/** A few distinct values each get a strip; many are binned. */
function stripsOf(frame: Frame, column: Column, rows: Int32Array, wanted: number, listed: boolean): Strips {
  const hasFew = (): boolean => {
    const seen = new Set<unknown>();
    return rows.every((row) => seen.add(column.values[row]).size <= MOST_LISTED_NUMBERS);
  };
  if (column.type === 'text' || (listed && isCategorical(column)) || hasFew()) {
    const { indexOf, examples } = frame.levels(column, CHART_LIMITS.categories);
    const { axis, at } = frame.scaleOf(column, listed);
    return { axis, places: examples.map(at), stripOf: (row) => indexOf[row], isBinned: false };
  }
  const bins = roundBins(...extentOver(column, rows), wanted);
  const axis = { title: variableTitle(column), scale: column.type === 'date' ? ('date' as const) : undefined };
  return { axis, places: binCentres(bins), stripOf: (row) => binOf(column.values[row], bins), isBinned: true };
}

/** The value of each cell, by rows of the map. */
function crossed(frame: Frame, wanted: number, listed: boolean): { across: Strips; up: Strips; z: number[][] } {
  const y: Column = frame.ys[0];
  const rows = presentRows(frame.rows, y);
  const [across, up] = [frame.x!, y].map((column) => stripsOf(frame, column, rows, wanted, listed));
  const width = across.places.length;
  const indexOf = new Int32Array(frame.rowCount);
  for (let i = 0; i < rows.length; i++) indexOf[rows[i]] = up.stripOf(rows[i]) * width + across.stripOf(rows[i]);
  const z = up.places.map(() => across.places.map((): number => (frame.z ? NaN : 0)));
  const summarise = summariser(frame);
  for (const run of runsOf(rows, { indexOf, examples: new Array<number>(width * up.places.length) })) {
    z[Math.floor(indexOf[run[0]] / width)][indexOf[run[0]] % width] = summarise(frame.z, run);
  }
  if (across.isBinned || up.isBinned) frame.notes.push(message('builder.binned', { count: rows.length }));
  return { across, up, z };
}

function mapOf(frame: Frame, mark: 'heatmap' | 'contour', { across, up, z }: ReturnType<typeof crossed>): Sketch {
  const value = frame.z ? variableTitle(frame.z) : message('heading.count');
  return {
    title: message('builder.title.by', {
      y: frame.z ? namesOf([frame.z]) : value,
      x: namesOf([frame.x!, frame.ys[0]]),
    }),
    x: across.axis,
    y: { ...up.axis, reversed: frame.ys[0].type !== 'number' && up.axis.scale === 'category' },
    z: { title: value },
    layers: [{ series: { mark, x: across.places, y: up.places, z } }],
  };
}

const usualStrips = ({ rows }: Frame): number => Math.min(60, Math.max(8, Math.sqrt(rows.length) / 2));

/** Two variables crossed or, with several for y, a wide table as it stands. */
export function heatmapChart(frame: Frame): Sketch {
  const { ys } = frame;
  if (ys.length === 1) return mapOf(frame, 'heatmap', crossed(frame, usualStrips(frame), true));
  if (frame.z) frame.notes.push(message('builder.zUnused', { name: titleOf(frame.z) }));
  const levels = frame.levels(frame.x!, CHART_LIMITS.categories);
  const { axis, at } = frame.scaleOf(frame.x!, true);
  const runs = runsOf(frame.rows, levels);
  const summarise = summariser(frame);
  const z = ys.map((y) => runs.map((run) => summarise(y, run)));
  return {
    title: message('builder.title.by', { y: namesOf(ys), x: namesOf([frame.x!]) }),
    x: axis,
    y: { title: '', scale: 'category', reversed: true },
    z: { title: titlesOf(ys) },
    layers: [{ series: { mark: 'heatmap', x: levels.examples.map(at), y: ys.map(titleOf), z } }],
  };
}

/** Gives each empty cell the inverse-distance mean of the nearest filled ones. */
function interpolated(z: number[][]): number[][] {
  const known = z.flatMap((row, j) => row.flatMap((value, i) => (Number.isNaN(value) ? [] : [{ i, j, value }])));
  const [width, height] = [z[0].length, z.length];
  return z.map((row, j) =>
    row.map((value, i) => {
      if (!Number.isNaN(value)) return value;
      const squares = Float64Array.from(known, (cell) => ((cell.i - i) / width) ** 2 + ((cell.j - j) / height) ** 2);
      const limit = squares.toSorted()[Math.min(NEIGHBOURS, known.length) - 1];
      let [sum, weight] = [0, 0];
      squares.forEach((square, k) => {
        if (square <= limit) [sum, weight] = [sum + known[k].value / square, weight + 1 / square];
      });
      return sum / weight;
    }),
  );
}

export function contourChart(frame: Frame): Sketch {
  const flat = [frame.x as NumericColumn, frame.ys[0]].find((column) => {
    const [low, high] = extentOver(column, frame.rows);
    return !(high > low);
  });
  if (flat) throw new UserError('builder.constant', { name: flat.name });
  const grid = crossed(frame, frame.z ? 30 : usualStrips(frame), false);
  if (!grid.z.some((row) => row.some(Number.isNaN))) return mapOf(frame, 'contour', grid);
  frame.notes.push(message('builder.interpolated', { count: NEIGHBOURS }));
  return mapOf(frame, 'contour', { ...grid, z: interpolated(grid.z) });
}
