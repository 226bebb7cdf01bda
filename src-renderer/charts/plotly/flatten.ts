import { extentOf, positionsAlong, styledAxis } from '@shared/charts/apply-style';
import { roundStep, roundTicks } from '@shared/charts/round-step';
import type { ChartStyle } from '@shared/charts/style';
import type { Text } from '@shared/locales/text';
import type { ChartBlock, Series, SeriesOf } from '@shared/output/chart';
import { formatNumber } from '@shared/output/format-number';

type Point = [x: number, y: number];

/** Text that stands off a point, in the direction of `away`. */
export interface Caption {
  at: Point;
  away: Point;
  text: Text;
  /** How far, in heights of the type. */
  distance: number;
  /** In radians, for text that lies along an edge. */
  slope?: number;
}

/** A radar or 3D chart redrawn as plain lines and points, which need no WebGL and export as vectors. */
export interface Flat {
  chart: ChartBlock;
  captions: Caption[];
}

export const USUAL_VIEW = { turn: 35, tilt: 22 };

function frame(strokes: Point[][]): Series {
  const along = (index: number): (number | null)[] =>
    strokes.flatMap((stroke) => [...stroke.map((at) => at[index]), null]);
  return { mark: 'line', faint: true, x: along(0), y: along(1) };
}

/** The paper is the frame, with a margin for its captions. */
function onPaper(chart: ChartBlock, series: Series[], strokes: Point[][], margins: Point): ChartBlock {
  const [x, y] = [0, 1].map((along) => {
    const [low, high] = extentOf(strokes.flat().map((at) => at[along]));
    return { title: '', hidden: true, range: [low - margins[along], high + margins[along]] as Point };
  });
  return { ...chart, x, y, equalScales: true, series: [...series, frame(strokes)] };
}

function flattenRadar(chart: ChartBlock, webs: SeriesOf<'radar'>[]): Flat {
  const spokes = webs[0].x as Text[];
  const [least, most] = extentOf([0, ...positionsAlong(webs, 'y')]);
  const step = roundStep((most - least || 1) / 5);
  const [low, high] = [Math.floor(least / step) * step, Math.ceil(most / step - 1e-9) * step || step];
  const at = (spoke: number, value: number): Point => {
    const [angle, radius] = [(2 * Math.PI * spoke) / spokes.length, (value - low) / (high - low)];
    return [radius * Math.sin(angle), radius * Math.cos(angle)];
  };
  const around = [...spokes.keys(), 0];
  const rings = roundTicks(low, high, 5).slice(1);
  const lines = webs.map(({ name, colour, y }): Series => {
    const points = around.map((spoke) => at(spoke, y[spoke] ?? NaN));
    return { mark: 'line-points', name, colour, x: points.map(([x]) => x), y: points.map(([, up]) => up) };
  });
  const web = [
    ...rings.map((ring) => around.map((spoke) => at(spoke, ring))),
    ...spokes.map((_, spoke) => [at(spoke, low), at(spoke, high)]),
  ];
  const ringText = (ring: number): string => (chart.y.percent ? `${Math.round(ring * 100)}%` : formatNumber(ring));
  return {
    chart: onPaper(chart, lines, web, [0.06, 0.06]),
    captions: [
      ...spokes.map((text, spoke) => ({ at: at(spoke, high), away: at(spoke, high), text, distance: 0.5 })),
      ...rings.map((ring) => ({ at: at(0, ring), away: [0.7, -0.7] as Point, text: ringText(ring), distance: 0.1 })),
    ],
  };
}

function flattenSpace(chart: ChartBlock, clouds: SeriesOf<'space'>[], style: ChartStyle): Flat {
  const { turn, tilt } = style.view ?? USUAL_VIEW;
  const [around, above] = [turn, tilt].map((degrees) => (degrees * Math.PI) / 180);
  const project = ([x, y, z]: number[]): Point => [
    x * Math.cos(around) - y * Math.sin(around),
    (x * Math.sin(around) + y * Math.cos(around)) * Math.sin(above) + z * Math.cos(above),
  ];
  const axes = (['x', 'y', 'z'] as const).map((name) => {
    const [low, high] = extentOf(clouds.flatMap((cloud) => cloud[name]));
    const inBox = (value: number | null): number =>
      high > low ? (1.9 * ((value ?? NaN) - low)) / (high - low) - 0.95 : 0;
    return {
      inBox,
      ticks: roundTicks(low, high, 5),
      title: styledAxis(chart[name] ?? { title: '' }, style[name]).title,
    };
  });
  // The walls are the three sides of the box that face away from the viewer.
  const far = [Math.sin(around) >= 0 ? 1 : -1, Math.cos(around) >= 0 ? 1 : -1, tilt >= 0 ? -1 : 1];
  const strokes = axes.flatMap(({ inBox, ticks }, axis) =>
    [-1, ...ticks.map(inBox), 1].map((place) => {
      const [corner, one, other] = [far.with(axis, place), (axis + 1) % 3, (axis + 2) % 3];
      return [corner.with(one, -far[one]), corner, corner.with(other, -far[other])].map(project);
    }),
  );
  const leftEdge = [far.with(0, -far[0]), far.with(1, -far[1])].toSorted((a, b) => project(a)[0] - project(b)[0])[0];
  const captions = axes.flatMap(({ inBox, ticks, title }, axis): Caption[] => {
    const edge = axis === 2 ? leftEdge : far.with(1 - axis, -far[1 - axis]);
    const outward = axis === 2 ? [-1, 0] : project([0, 0, 0].with(1 - axis, -far[1 - axis]));
    const away = [outward[0], outward[1] + (axis === 2 ? 0 : 0.2 * far[2])].map(
      (part, _, [a, b]) => part / Math.hypot(a, b),
    ) as Point;
    const [run, rise] = project([0, 0, 0].with(axis, 1));
    const slope = run === 0 ? Math.PI / 2 : Math.atan(rise / run);
    return [
      ...ticks.map((tick) => ({
        at: project(edge.with(axis, inBox(tick))),
        away,
        text: formatNumber(tick),
        distance: 0.3,
      })),
      { at: project(edge.with(axis, 0)), away, text: title, distance: 1.6 + 2.2 * Math.abs(Math.sin(slope)), slope },
    ];
  });
  const points = clouds.map(({ name, colour, labels, x, y, z }): Series => {
    const places = x.map((_, i) => project([x[i], y[i], z[i]].map((value, axis) => axes[axis].inBox(value))));
    return { mark: 'points', name, colour, labels, x: places.map(([across]) => across), y: places.map(([, up]) => up) };
  });
  return { chart: onPaper(chart, points, strokes, [0.05, 0.08]), captions };
}

/** Each series keeps its place in the list, and the frame comes last. */
export function flatten(chart: ChartBlock, style: ChartStyle): Flat {
  const webs = chart.series.filter((series): series is SeriesOf<'radar'> => series.mark === 'radar');
  const clouds = chart.series.filter((series) => series.mark === 'space');
  if (webs.length > 0) return flattenRadar(chart, webs);
  return clouds.length > 0 ? flattenSpace(chart, clouds, style) : { chart, captions: [] };
}
