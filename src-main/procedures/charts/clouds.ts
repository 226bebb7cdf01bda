import { extentOf } from '@shared/charts/apply-style';
import { UserError } from '@shared/errors';
import { message, type Text } from '@shared/locales/text';
import type { Column, NumericColumn } from '@shared/table/table';
import { isCategorical, variableTitle } from '@shared/table/variable';
import { shownValue } from '../transforms/groups';
import { fitCurve, rSquared } from './fits';
import {
  CHART_LIMITS,
  extentOver,
  namesOf,
  presentRows,
  presentValues,
  titlesOf,
  type Frame,
  type Layer,
  type Sketch,
} from './frame';
import { MOST_MARKS, thinPoints } from './thinning';

const MOST_LABELS = 150;
const MOST_COLOURED_LEVELS = 9;
const MOST_EQUATIONS = 8;
const CURVE_STEPS = 60;

/** Thins each set of points to its share of the marks, and has the chart say so. */
class Cloud {
  private total = 0;
  private drawn = 0;

  constructor(
    private readonly frame: Frame,
    private readonly sets: number,
  ) {}

  /** `rows` are those drawn, and `complete` all that have every coordinate. */
  points(
    all: Int32Array,
    columns: NumericColumn[],
  ): { rows: number[]; complete: Int32Array; counts: number[]; members: Layer['members'] } {
    const complete = columns.reduce(presentRows, all);
    const most = Math.max(40, Math.floor(MOST_MARKS / this.sets));
    const thinned = thinPoints(
      columns.map((column) => presentValues(column, complete)),
      most,
    );
    this.total += complete.length;
    this.drawn += thinned.kept.length;
    const members = (): number[][] => thinned.members().map((list) => list.map((position) => complete[position]));
    return { rows: thinned.kept.map((position) => complete[position]), complete, counts: thinned.counts, members };
  }

  labels(rows: number[]): string[] | undefined {
    const { label, rows: all } = this.frame;
    return label && all.length <= MOST_LABELS ? rows.map((row) => shownValue(label, row)) : undefined;
  }

  get isThinned(): boolean {
    return this.drawn < this.total;
  }

  finish(): void {
    const { notes, label, rows } = this.frame;
    if (this.isThinned) notes.push(message('builder.thinned', { drawn: this.drawn, count: this.total }));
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
  const cloud = new Cloud(frame, subsets.length * ys.length);
  const across = asPositions(frame, x);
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
  const cloud = new Cloud(frame, subsets.length * ys.length ** 2);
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
  const cloud = new Cloud(frame, 2 * subsets.length);
  const layers = subsets.map(({ rows: all, name, colour }): Layer => {
    const { rows, members } = cloud.points(all, columns);
    const [x, y, z] = columns.map(({ values }) => rows.map((row) => values[row]));
    return { series: { mark: 'space', x, y, z, name, colour, labels: cloud.labels(rows) }, members };
  });
  cloud.finish();
  const [x, y, z] = columns.map((column) => ({ title: variableTitle(column) }));
  return { title: message('builder.title.of', { names: namesOf(columns) }), x, y, z, layers };
}
