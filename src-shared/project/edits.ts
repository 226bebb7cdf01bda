import { structureChoiceSchema } from '../structure/structure';
import { variableSchema } from '../table/variable';
import { z } from '../validation';

const index = z.int().min(0);

/** Inclusive, and counted among the rows that the filters leave on screen. */
export const rangeSchema = z.object({ top: index, left: index, bottom: index, right: index });
export type Range = z.infer<typeof rangeSchema>;

export const COMPARISONS = ['=', '<>', '>', '>=', '<', '<=', 'contains'] as const;

export const columnFilterSchema = z.union([
  z.object({ column: z.string(), values: z.array(z.union([z.number(), z.string(), z.null()])) }),
  z.object({ column: z.string(), comparison: z.enum(COMPARISONS), text: z.string() }),
]);
/** Rows picked in a chart: a bit for each slot, in base64, so that sorting or deleting rows does not move it. */
const pickedRowsSchema = z.object({ column: z.undefined().optional(), slots: z.string() });
const filterSchema = z.union([columnFilterSchema, pickedRowsSchema]);
export type ColumnFilter = z.infer<typeof columnFilterSchema>;
export type Filter = z.infer<typeof filterSchema>;

/** A dataset as the grid shows it. Filters hide rows from the grid, not from analyses. */
export const viewSchema = z.object({ datasetId: z.int(), filters: z.array(filterSchema) });
export type View = z.infer<typeof viewSchema>;

export const searchSchema = z.object({ text: z.string().min(1), matchCase: z.boolean(), wholeCell: z.boolean() });
export type Search = z.infer<typeof searchSchema>;

/** A key that is present but undefined removes that property. */
const variablePatchSchema = variableSchema.extend({ name: z.string() }).partial();
export type VariablePatch = z.infer<typeof variablePatchSchema>;

const edit = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.object({ kind: z.literal(kind), ...shape });

export const editSchema = z.discriminatedUnion('kind', [
  edit('type', { row: index, column: index, text: z.string() }),
  /** Tab-separated text. A single value fills the range; a block starts at its corner. */
  edit('paste', { range: rangeSchema, text: z.string() }),
  edit('clear', { range: rangeSchema }),
  /** Continues `source` over the rest of `target`: as a series where it is one, otherwise by repeating it. */
  edit('fill', { source: rangeSchema, target: rangeSchema }),
  edit('replace', { search: searchSchema, replacement: z.string(), range: rangeSchema.optional() }),
  edit('insertRows', { at: index, count: index }),
  edit('deleteRows', { range: rangeSchema }),
  edit('moveRows', { range: rangeSchema, by: z.literal([-1, 1]) }),
  edit('markTotals', { range: rangeSchema, total: z.boolean() }),
  /** Makes the rows on screen the only ones that analyses use. */
  edit('selectShown', {}),
  edit('sort', { column: index, descending: z.boolean() }),
  edit('insertColumns', { at: index, count: index }),
  edit('deleteColumns', { columns: z.array(index) }),
  edit('moveColumns', { range: rangeSchema, by: z.literal([-1, 1]) }),
  edit('setStructure', structureChoiceSchema.shape),
  edit('changeVariables', { columns: z.array(index), patch: variablePatchSchema }),
]);
export type Edit = z.infer<typeof editSchema>;
export type EditOf<Kind extends Edit['kind']> = Extract<Edit, { kind: Kind }>;
