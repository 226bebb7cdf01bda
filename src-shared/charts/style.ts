import { z } from '../validation';

export const PRESETS = ['screen', 'slides', 'apa', 'journal'] as const;
export const LEGEND_PLACES = ['top', 'right', 'inside-left', 'inside-right', 'none'] as const;
export const DASHES = ['solid', 'dash', 'dot', 'dashdot', 'longdash'] as const;
export const MARKERS = ['circle', 'diamond', 'square', 'triangle-up', 'cross', 'circle-open', 'square-open'] as const;
export const AXES = ['x', 'y', 'secondY', 'z'] as const;
export const SIZE_LIMITS_MM = { min: 40, max: 400, unit: 'mm' as const };

export type Preset = (typeof PRESETS)[number];

/** Width and height in mm, and type size in points. */
export const PRESET_SIZES: Record<Preset, { width: number; height: number; points: number }> = {
  screen: { width: 160, height: 100, points: 9 },
  slides: { width: 254, height: 143, points: 16 },
  apa: { width: 140, height: 95, points: 9 },
  journal: { width: 130, height: 85, points: 9 },
};

const words = z.string().max(500);
/** A place on an axis as the user typed it: a number, a date or a category. */
const place = z.string().max(100);
const millimetres = z.number().min(SIZE_LIMITS_MM.min).max(SIZE_LIMITS_MM.max);

const axisStyle = z.object({ title: words, min: place, max: place, log: z.boolean() }).partial();

const seriesStyle = z
  .object({
    name: words,
    colour: z.string().regex(/^#[\da-f]{6}$/i),
    dash: z.enum(DASHES),
    marker: z.enum([...MARKERS, 'none']),
    hidden: z.boolean(),
  })
  .partial();

/** The user's edits to a chart. They are kept apart from its data, so that they outlast a refresh. */
export const chartStyleSchema = z
  .object({
    preset: z.enum(PRESETS),
    title: words,
    showTitle: z.boolean(),
    width: millimetres,
    height: millimetres,
    points: z.number().min(5).max(36),
    x: axisStyle,
    y: axisStyle,
    secondY: axisStyle,
    z: axisStyle,
    grid: z.boolean(),
    legend: z.enum(LEGEND_PLACES),
    dataLabels: z.boolean(),
    /** By `seriesKey`. */
    series: z.record(z.string(), seriesStyle),
    guides: z.array(z.object({ along: z.enum(['x', 'y', 'secondY']), at: place, label: words })).max(30),
    /** With both places, an arrow points there. With `second`, its y is on the right axis. */
    annotations: z.array(z.object({ text: words, x: place, y: place, second: z.boolean().optional() })).max(30),
    /** Where a 3D scatter is seen from, in degrees. */
    view: z.object({ turn: z.number(), tilt: z.number().min(-90).max(90) }),
  })
  .partial();

export type ChartStyle = z.infer<typeof chartStyleSchema>;
export type AxisStyle = z.infer<typeof axisStyle>;
export type SeriesStyle = z.infer<typeof seriesStyle>;
