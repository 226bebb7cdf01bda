import { textSchema } from '../locales/text-schema';
import { z } from '../validation';
import { mapSchema } from './map';

/** JSON has no NaN, so a gap that is stored comes back as null. */
const measure = z.union([z.number(), z.nan(), z.null()]);
const measures = z.array(measure);
const positions = z.array(z.union([measure, textSchema]));

const axisSchema = z.object({
  title: textSchema,
  /** A `category` axis takes text positions and keeps their order; the others take numbers. */
  scale: z.enum(['linear', 'log', 'category', 'date']).optional(),
  range: z.tuple([z.number(), z.number()]).optional(),
  /** A `category` axis's names, where the series do not bring them up in order. */
  order: z.array(textSchema).optional(),
  /** A `linear` axis's only ticks, at 0, 1, 2…, where points stray around named rows. */
  names: z.array(textSchema).optional(),
  reversed: z.boolean().optional(),
  /** Its values are shares, and 0.5 is shown as 50%. */
  percent: z.boolean().optional(),
  /** No line, ticks or grid: for drawings such as trees and maps. */
  hidden: z.boolean().optional(),
});

const styled = {
  name: textSchema.optional(),
  /** An index into the palette, so that a subset keeps its colour from chart to chart. */
  colour: z.int().min(0).optional(),
  /** Which of the chart's facets it is drawn in. */
  facet: z.int().min(0).optional(),
};

const seriesSchema = z.discriminatedUnion('mark', [
  z.object({
    ...styled,
    /** A line breaks at a gap, so one series can hold many separate segments. `steps` hold each y until the next x. */
    mark: z.enum(['line', 'points', 'line-points', 'steps', 'bars', 'area']),
    x: positions,
    y: positions,
    dashed: z.boolean().optional(),
    /** Belongs to the series before it, as a fitted line does, and takes that one's edits. */
    attached: z.boolean().optional(),
    /** Thin and grey, behind the data: a tree's branches, a graph's unused links. */
    faint: z.boolean().optional(),
    /** Bars run along x from categories on y. */
    horizontal: z.boolean().optional(),
    /** Each bar starts here and not at zero, as in a waterfall. */
    bases: measures.optional(),
    /** Where its bars stand among ordered ones, from 0 to 1, which picks their colour from a scale with two ends. */
    tone: z.number().min(0).max(1).optional(),
    /** Half-lengths of error bars along the value axis. */
    errors: measures.optional(),
    /** A name beside each point. */
    labels: z.array(textSchema).optional(),
    /** Each point's area is in proportion to its size. */
    sizes: measures.optional(),
    /** Each point is coloured by this value, on the chart's colour scale. */
    shades: measures.optional(),
    /** The dataset's row behind each point, so that it can be selected. */
    rows: z.array(z.int()).optional(),
    /** Drawn in the strip above the plot, against `upperY`. */
    upper: z.boolean().optional(),
    /** Drawn against `secondY`. */
    second: z.boolean().optional(),
  }),
  z.object({ ...styled, mark: z.literal('band'), x: positions, low: measures, high: measures }),
  z.object({
    ...styled,
    mark: z.enum(['heatmap', 'contour']),
    x: positions,
    y: positions,
    /** One array per y position. */
    z: z.array(measures),
  }),
  z.object({
    ...styled,
    mark: z.literal('box'),
    x: positions,
    /** For each x: the lower whisker, the three quartiles and the upper whisker. */
    boxes: z.array(z.tuple([measure, measure, measure, measure, measure])),
    outliers: z.array(z.array(z.number())),
  }),
  /** One value for each slice or spoke. */
  z.object({ ...styled, mark: z.enum(['pie', 'radar']), x: positions, y: measures }),
  /** Points in three dimensions, seen from the `view` in the chart's style. */
  z.object({
    ...styled,
    mark: z.literal('space'),
    x: measures,
    y: measures,
    z: measures,
    labels: z.array(textSchema).optional(),
    rows: z.array(z.int()).optional(),
  }),
  /** Tiles one unit wide around each (x, y), coloured by their shades or else in the series' colour. */
  z.object({
    ...styled,
    mark: z.enum(['hexagons', 'squares']),
    x: measures,
    y: measures,
    shades: measures.optional(),
    labels: z.array(textSchema).optional(),
  }),
  /** Pictures one unit wide around each (x, y), as their cells hold them, with lines of text below. The axes need ranges. */
  z.object({
    ...styled,
    mark: z.literal('images'),
    x: measures,
    y: measures,
    pictures: z.array(z.string()),
    labels: z.array(z.array(textSchema)),
  }),
  /** Regions by name, with their values, their places in the chart's `map`, their classes and their symbols' sizes. */
  z.object({
    ...styled,
    mark: z.literal('regions'),
    x: z.array(textSchema),
    y: measures,
    places: z.array(z.int()),
    classes: measures.optional(),
    sizes: measures.optional(),
  }),
  /** Framed text at each (x, y), such as a tree's nodes. Each label is a list of lines. */
  z.object({
    ...styled,
    mark: z.literal('nodes'),
    x: measures,
    y: measures,
    labels: z.array(z.array(textSchema)),
    /** Between nodes, by their places. */
    arrows: z
      .array(z.object({ from: z.int().min(0), to: z.int().min(0), label: textSchema, dashed: z.boolean() }))
      .optional(),
  }),
]);

/** A reference line: at an x or y value, or along y = x. */
const guideSchema = z.object({
  along: z.enum(['x', 'y', 'diagonal']),
  at: z.number().optional(),
  label: textSchema.optional(),
});

/** Small plots in a grid, row by row. */
const facetsSchema = z.object({
  columns: z.int().min(1).max(12),
  titles: z.array(textSchema).max(144),
  /** A scatter matrix: `titles` name its columns and rows, each of which has a scale of its own. */
  matrix: z.boolean().optional(),
});

export const chartSchema = z.object({
  type: z.literal('chart'),
  id: z.string(),
  title: textSchema,
  x: axisSchema,
  y: axisSchema,
  /** The third dimension, or the colour scale of shades and heat maps. */
  z: axisSchema.optional(),
  /** The axis on the right. */
  secondY: axisSchema.optional(),
  /** The axis of a strip above the plot that shares its x, such as rainfall over a hydrograph. */
  upperY: axisSchema.optional(),
  series: z.array(seriesSchema),
  guides: z.array(guideSchema).optional(),
  facets: facetsSchema.optional(),
  /** It makes the chart a map, with one series of regions for each facet. */
  map: mapSchema.optional(),
  /** Bars stand side by side unless stacked; a histogram's are stacked and touch. */
  bars: z.enum(['stacked', 'histogram']).optional(),
  /** On screen it can be played: each frame's series in turn, this many seconds apart. */
  motion: z.object({ seconds: z.number().min(0.01), frames: z.array(z.array(seriesSchema)).min(1) }).optional(),
  /** A unit of x is as long as a unit of y. */
  equalScales: z.boolean().optional(),
  /** It needs more room than most, as a tree or a long list of bars does. */
  large: z.boolean().optional(),
  notes: z.array(textSchema).optional(),
});

export type ChartBlock = z.infer<typeof chartSchema>;
export type Axis = z.infer<typeof axisSchema>;
export type Series = z.infer<typeof seriesSchema>;
export type SeriesOf<Mark extends Series['mark']> = Series extends infer S
  ? S extends { mark: infer Marks }
    ? Mark extends Marks
      ? S
      : never
    : never
  : never;
