import { NO_STRUCTURE, structureColumns, structureSchema } from '@shared/structure/structure';
import { TABLE_LIMITS } from '@shared/table/table';
import { variableSchema } from '@shared/table/variable';
import { z } from '@shared/validation';

export const CHUNK_ROWS = 4096;

/** Stands for a chunk in which every value is missing. So do chunks past the end of the list. */
export const EMPTY_CHUNK = 0;

const chunksSchema = z.array(z.int());

/** Where a dataset's values are. Sorting, inserting and deleting rows rewrite only `order`. */
export const layoutSchema = z
  .object({
    rowCount: z.int().min(0).max(TABLE_LIMITS.rows),
    /** Deleted rows keep their slots. */
    slotCount: z
      .int()
      .min(0)
      .max(2 * TABLE_LIMITS.rows),
    /** Each row's slot in the columns; null while row n is in slot n. */
    order: chunksSchema.nullable(),
    flags: chunksSchema,
    columns: z.array(z.object({ variable: variableSchema, chunks: chunksSchema })).max(TABLE_LIMITS.columns),
    notes: z.array(z.string()),
    structure: structureSchema.default(NO_STRUCTURE),
  })
  .refine(({ structure, columns }) =>
    structureColumns(structure).every((name) => columns.some(({ variable }) => variable.name === name)),
  )
  .refine(({ rowCount, columns }) => rowCount * columns.length <= TABLE_LIMITS.cells)
  .refine(({ rowCount, slotCount, order }) => (order ? rowCount <= slotCount : rowCount === slotCount));

export type Layout = z.infer<typeof layoutSchema>;

export const EMPTY_LAYOUT: Layout = {
  rowCount: 0,
  slotCount: 0,
  order: null,
  flags: [],
  columns: [],
  notes: [],
  structure: NO_STRUCTURE,
};

export function chunksOf({ order, flags, columns }: Layout): number[] {
  return [order ?? [], flags, ...columns.map(({ chunks }) => chunks)].flat().filter((id) => id !== EMPTY_CHUNK);
}
