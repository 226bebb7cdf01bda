import { sum } from '@shared/arrays/numbers';
import { extentOf } from '@shared/charts/apply-style';
import { UserError } from '@shared/errors';
import { message, type Text } from '@shared/locales/text';
import type { Column, NumericColumn } from '@shared/table/table';
import { isCategorical, variableTitle } from '@shared/table/variable';
import { shownValue } from '../transforms/groups';
import { fitCurve, rSquared } from './fits';
import {
  CHART_LIMITS,
  countsWithValues,
  extentOver,
  namesOf,
  presentRows,
  presentValues,
  titlesOf,
  type Frame,
  type Layer,
  type Sketch,
  type Subset,
} from './frame';
import { MOST_MARKS, thinPoints, toppedUp } from './thinning';

const MOST_LABELS = 150;
const MOST_COLOURED_LEVELS = 9;
const MOST_EQUATIONS = 8;
const CURVE_STEPS = 60;
/** However small a group's share, and however many plots a matrix has. */
const FEWEST = { inGroup: 10, inPlot: 500 };

interface Points {
  /** Those drawn. */
  rows: number[];
  /** All that have every coordinate. */
  complete: Int32Array;
  counts: number[];
  members: Layer['members'];
}

/** Thins every set of points by the same share, so that a larger group still looks larger, and has the chart say so. */
class Cloud {
  private total = 0;
  private drawn = 0;
  private readonly share: number;
  private readonly isGrouped: boolean;

  /** Each subset is drawn once for each of the `plots`, which name their coordinates. */
  constructor(
    private readonly frame: Frame,
    subsets: Subset[],
    plots: NumericColumn[][],
    most = MOST_MARKS,
  ) {
    this.share = most / sum(plots.map((columns) => countsWithValues(frame.rows, columns).all));
    this.isGrouped = subsets.length * plots.length > 1;
  }

  points(all: Int32Array, columns: NumericColumn[]): Points {
    const complete = columns.reduce(presentRows, all);
    const quota = Math.max(FEWEST.inGroup, Math.round(this.share * complete.length));
    const cells = thinPoints(
      columns.map((column) => presentValues(column, complete)),
      quota,
    );
    const thinned = this.isGrouped ? toppedUp(cells, complete.length, quota) : cells;
    this.total += complete.length;
    this.drawn += thinned.kept.length;
    const members = (): number[][] => thinned.members().map((list) => list.map((position) => complete[position]));
    return { rows: thinned.kept.map((position) => complete[position]), complete, counts: cells.counts, members };
  }

  labels(rows: number[]): string[] | undefined {
    const { label, rows: all } = this.frame;
    return label && all.length <= MOST_LABELS ? rows.map((row) => shownValue(label, row)) : undefined;
  }

  finish(): void {
    const { notes, label, rows } = this.frame;
    const counts = { drawn: this.drawn, count: this.total };
    if (this.drawn < this.total)
      notes.push(message(this.isGrouped ? 'builder.thinnedAlike' : 'builder.thinned', counts));
    if (label && rows.length > MOST_LABELS) notes.push(message('builder.unlabelled', { most: MOST_LABELS }));
  }
}

/** A category's place among the others stands in for its value. */
function asPositions(frame: Frame, column: Column): NumericColumn {
  if (column.type !== 'text' && !isCategorical(column)) return column;
  return {
    ...column,
    type: 'number',
    values: Float64Array.from(frame.levels(column, CHART_LIMITS.categories).indexOf),
  };
}

function fittedLayer(frame: Frame, x: Float64Array, y: NumericColumn, rows: Int32Array, name: Text): Layer[] {
  const { fit } = frame.spec;
  if (fit === 'none') return [];
  const cases = frame.cases(y, rows);
  const curve = fitCurve(fit, x, cases);
  const isNoted = frame.notes.length < MOST_EQUATIONS;
  if (!curve) {
    if (isNoted) frame.notes.push(message(fit === 'exponential' ? 'builder.noExponential' : 'builder.noFit', { name }));
    return [];
  }
  const isDated = frame.x!.type === 'date' && frame.x!.dateUnit !== 'year';
  if (curve.equation && isNoted && !isDated) {
    frame.notes.push(
      message('builder.equation', {
        name,
        equation: curve.equation,
        r2: rSquared(curve, x, cases),
        count: frame.count(rows),
      }),
    );
  }
  const [low, high] = extentOf(x);
  // Even a straight line, which bends if an axis is made logarithmic.
  const along = Array.from({ length: CURVE_STEPS + 1 }, (_, step) => low + ((high - low) * step) / CURVE_STEPS);
  return [{ series: { mark: 'line', attached: true, x: along, y: along.map((place) => curve.at(place)) } }];
}

/** Scatter and bubble charts. A measured colour variable shades the points, as density does once they are thinned. */
export function scatterChart(frame: Frame): Sketch {
  const { ys, colour, size, spec } = frame;
  const x = frame.x!;
  const { axis, at } = frame.scaleOf(x);
  const fits = spec.type === 'scatter' && spec.fit !== 'none';
  if (fits && axis.scale === 'category') throw new UserError('builder.needsNumber', { name: x.name });
  if (size && extentOver(size, frame.rows)[0] < 0) throw new UserError('builder.negativeSize', { name: size.name });
  const isMeasured =
    colour?.type === 'number' && !isCategorical(colour) && frame.levels(colour).examples.length > MOST_COLOURED_LEVELS;
  const subsets = frame.subsets(!isMeasured);
  const across = asPositions(frame, x);
  const cloud = new Cloud(
    frame,
    subsets,
    ys.map((y) => [across, y]),
  );
  const showsDensity = !colour && !size && ys.length === 1 && subsets.length === 1 && frame.rows.length > MOST_MARKS;
  const layers = subsets.flatMap((subset) =>
    ys.flatMap((y): Layer[] => {
      const { rows, complete, counts, members } = cloud.points(subset.rows, [across, y]);
      const identity = frame.identity(subset, y);
      const valuesOf = ({ values }: NumericColumn): number[] => rows.map((row) => values[row]);
      const shades = isMeasured ? valuesOf(colour) : showsDensity ? counts : undefined;
      const places = { x: rows.map(at), y: valuesOf(y) };
      const name = [frame.facet && shownValue(frame.facet, subset.rows[0]), identity.name as string]
        .filter(Boolean)
        .join(' · ');
      const fitted = fits
        ? fittedLayer(
            frame,
            Float64Array.from(complete, (row) => at(row) as number),
            y,
            complete,
            name || namesOf([y])[0],
          )
        : [];
      return [
        {
          series: {
            mark: 'points',
            ...places,
            ...identity,
            shades,
            sizes: size && valuesOf(size),
            labels: cloud.labels(rows),
          },
          members,
        },
        ...fitted.map(({ series }) => ({
          series: { ...series, colour: showsDensity ? 2 : identity.colour, facet: identity.facet },
        })),
      ];
    }),
  );
  cloud.finish();
  if (fits && spec.fit === 'smooth') frame.notes.push(message('builder.smoothed'));
  if (size)
    frame.notes.push(message('builder.sized', { name: variableTitle(size), most: extentOver(size, frame.rows)[1] }));
  return {
    title: message('builder.title.against', { y: namesOf(ys), x: namesOf([x]) }),
    x: axis,
    y: { title: titlesOf(ys) },
    ...((isMeasured || showsDensity) && {
      z: { title: isMeasured ? variableTitle(colour) : message('builder.rowsPerPoint') },
    }),
    layers,
  };
}

export function matrixChart(frame: Frame): Sketch {
  const { ys } = frame;
  const subsets = frame.subsets();
  const plots = ys.flatMap((y) => ys.map((x) => [x, y]));
  const cloud = new Cloud(frame, subsets, plots, Math.max(MOST_MARKS, FEWEST.inPlot * plots.length));
  const layers = ys.flatMap((y, row) =>
    ys.flatMap((x, column) =>
      subsets.map(({ rows: all, name, colour }): Layer => {
        const { rows, members } = cloud.points(all, [x, y]);
        const [along, up] = [x, y].map(({ values }) => rows.map((at) => values[at]));
        return { series: { mark: 'points', x: along, y: up, name, colour, facet: row * ys.length + column }, members };
      }),
    ),
  );
  cloud.finish();
  return {
    title: message('builder.title.of', { names: namesOf(ys) }),
    x: { title: '' },
    y: { title: '' },
    facets: { columns: ys.length, titles: ys.map((y) => variableTitle(y)), matrix: true },
    layers,
  };
}

export function spaceChart(frame: Frame): Sketch {
  const columns = [frame.x as NumericColumn, frame.ys[0], frame.z!];
  const subsets = frame.subsets();
  // Half as many, since it is redrawn all the while that it turns.
  const cloud = new Cloud(frame, subsets, [columns], MOST_MARKS / 2);
  const layers = subsets.map(({ rows: all, name, colour }): Layer => {
    const { rows, members } = cloud.points(all, columns);
    const [x, y, z] = columns.map(({ values }) => rows.map((row) => values[row]));
    return { series: { mark: 'space', x, y, z, name, colour, labels: cloud.labels(rows) }, members };
  });
  cloud.finish();
  const [x, y, z] = columns.map((column) => ({ title: variableTitle(column) }));
  return { title: message('builder.title.of', { names: namesOf(columns) }), x, y, z, layers };
}
