// What a map adds to a chart. Lengths are in the map's own units, from its top left.
import { textSchema } from '../locales/text-schema';
import { z } from '../validation';

const pair = z.tuple([z.number(), z.number()]);
/** SVG's path data, of moves and straight lines alone. */
const path = z.string().regex(/^[-\d Mlz]*$/);

const baseMapSchema = z.object({
  width: z.number().positive(),
  height: z.number().positive(),
  /** `room` is the width and height that a label has around `centre`. */
  places: z.array(
    z.object({ name: textSchema, short: textSchema.optional(), outline: path, centre: pair, room: pair }),
  ),
  lines: path.optional(),
  /** The length of a unit, where one scale holds for the whole map. */
  kilometres: z.number().positive().optional(),
  /** Its places are tiles. */
  isSchematic: z.boolean().optional(),
});

const mapLookSchema = z.object({
  /** `clusters` are high-high, high-low, low-high, low-low and none. */
  palette: z.enum(['rising', 'diverging', 'categories', 'clusters']),
  /** Without them, fills are continuous. */
  classes: z.array(textSchema).max(30).optional(),
  /** The first class of a diverging palette that is not below zero. */
  zeroClass: z.int().min(1).optional(),
  sizeTitle: textSchema.optional(),
  names: z.boolean(),
  scaleBar: z.boolean(),
  northArrow: z.boolean(),
});

export const mapSchema = z.object({ ...baseMapSchema.shape, ...mapLookSchema.shape });

export type BaseMap = z.infer<typeof baseMapSchema>;
export type MapLook = z.infer<typeof mapLookSchema>;
export type ChartMap = z.infer<typeof mapSchema>;
