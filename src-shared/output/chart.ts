import { textSchema } from '../locales/text-schema';
import { z } from '../validation';

/** JSON has no NaN, so a gap that is stored comes back as null. */
const measure = z.union([z.number(), z.nan(), z.null()]);
const positions = z.array(z.union([measure, textSchema]));

const axisSchema = z.object({
  title: textSchema,
  /** A `category` axis takes text positions and keeps their order; the others take numbers. */
  scale: z.enum(['linear', 'log', 'category', 'date']).optional(),
  range: z.tuple([z.number(), z.number()]).optional(),
  reversed: z.boolean().optional(),
});

const styled = {
  name: textSchema.optional(),
  /** An index into the palette, so that a subset keeps its colour from chart to chart. */
  colour: z.int().min(0).optional(),
};

const seriesSchema = z.discriminatedUnion('mark', [
  z.object({
    ...styled,
    mark: z.enum(['line', 'points', 'line-points', 'bars']),
    x: positions,
    y: positions,
    dashed: z.boolean().optional(),
    /** Bars run along x from categories on y. */
    horizontal: z.boolean().optional(),
    /** Half-lengths of error bars along the value axis. */
    errors: z.array(measure).optional(),
    /** A name beside each point. */
    labels: z.array(textSchema).optional(),
    /** Drawn in the strip above the plot, against `upperY`. */
    upper: z.boolean().optional(),
  }),
  z.object({ ...styled, mark: z.literal('band'), x: positions, low: z.array(measure), high: z.array(measure) }),
  z.object({
    ...styled,
    mark: z.enum(['heatmap', 'contour']),
    x: positions,
    y: positions,
    /** One array per y position. */
    z: z.array(z.array(measure)),
  }),
]);

/** A reference line: at an x or y value, or along y = x. */
const guideSchema = z.object({
  along: z.enum(['x', 'y', 'diagonal']),
  at: z.number().optional(),
  label: textSchema.optional(),
});

export const chartSchema = z.object({
  type: z.literal('chart'),
  id: z.string(),
  title: textSchema,
  x: axisSchema,
  y: axisSchema,
  /** The axis of a strip above the plot that shares its x, such as rainfall over a hydrograph. */
  upperY: axisSchema.optional(),
  series: z.array(seriesSchema),
  guides: z.array(guideSchema).optional(),
  /** Bars stand side by side unless stacked; a histogram's are stacked and touch. */
  bars: z.enum(['stacked', 'histogram']).optional(),
  notes: z.array(textSchema).optional(),
});

export type ChartBlock = z.infer<typeof chartSchema>;
export type Axis = z.infer<typeof axisSchema>;
export type Series = z.infer<typeof seriesSchema>;
export type Guide = z.infer<typeof guideSchema>;
