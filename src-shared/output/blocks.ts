import { textSchema } from '../locales/text-schema';
import { z } from '../validation';
import { chartSchema } from './chart';
import { NUMBER_FORMATS } from './format-number';

const format = z.enum(NUMBER_FORMATS);
/** Where several columns or rows must agree in them. The user's own choice still comes first. */
const decimals = z.int().min(0).max(15).optional();
const number = z.union([z.number(), z.nan(), z.null()]);

const valuedSchema = z.object({
  value: number,
  format,
  decimals,
  /** It stands among signs and `others`, as in "{0} ± {1}", where {0} is the value. */
  pattern: z.string().optional(),
  others: z.array(z.object({ value: number, format })).optional(),
});

/** A number takes its column's format unless it brings its own. Null shows a dash; '' shows nothing. */
const cellSchema = z.union([z.number(), textSchema, z.nan(), z.null(), valuedSchema]);

const tableSchema = z.object({
  type: z.literal('table'),
  id: z.string(),
  title: textSchema,
  /** Neighbouring columns with the same `group` share an upper heading. */
  columns: z.array(z.object({ label: textSchema, group: textSchema.optional(), format: format.optional(), decimals })),
  rows: z.array(z.array(cellSchema)),
  notes: z.array(textSchema).optional(),
  /** Reference material, closed until asked for. */
  folded: z.boolean().optional(),
});

const noteSchema = z.object({
  type: z.literal('note'),
  id: z.string(),
  tone: z.enum(['plain', 'good', 'warning', 'bad']),
  text: textSchema,
});

const equationSchema = z.object({
  type: z.literal('equation'),
  id: z.string(),
  title: textSchema,
  lines: z.array(z.string()),
  notes: z.array(textSchema).optional(),
  folded: z.boolean().optional(),
});

export const blockSchema = z.discriminatedUnion('type', [tableSchema, chartSchema, noteSchema, equationSchema]);

/** A block's `id` is unique in its result and the same on every run. */
export type Block = z.infer<typeof blockSchema>;
export type Cell = z.infer<typeof cellSchema>;
export type TableBlock = z.infer<typeof tableSchema>;
export type NoteBlock = z.infer<typeof noteSchema>;
