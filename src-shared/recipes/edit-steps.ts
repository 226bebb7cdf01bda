import { columnFilterSchema, searchSchema } from '../project/edits';
import { MOST_KEYS } from '../structure/structure';
import { variableSchema } from '../table/variable';
import { z } from '../validation';

/** In YAML a bare 2019 is a number, but people mean the column or dataset of that name. */
export const nameSchema = z.union([z.string(), z.number().transform(String)]);
const names = z.array(nameSchema);
const keys = names.max(MOST_KEYS).optional();
const values = z.array(z.union([z.number(), z.string(), z.null()]));
const direction = z.literal([-1, 1]);

/** The row whose `key` columns hold the values `at`. Where `of` rows hold them, it is the `nth`. */
const row = { at: values, nth: z.int().min(1).optional(), of: z.int().min(2).optional() };
/** `figures` is how many a deleted row had, if it was mostly empty. */
const rowSchema = z.strictObject({ ...row, figures: z.int().min(0).optional() });
/** Too many rows to name. Their numbers, from first to last, hold only for data with the same fingerprint. */
const positionsSchema = z.strictObject({
  spans: z.array(z.tuple([z.int().min(1), z.int().min(1)])),
  fingerprint: z.string(),
});
const someRows = { key: names.optional(), rows: z.union([z.array(rowSchema), positionsSchema]) };

/** Rows were meant to share their labels with others, so that is no sign of the file now having them too. */
const repeats = z.boolean().optional();

const edit = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.strictObject({ do: z.literal(kind), data: nameSchema, ...shape });

/** Edits made by hand. They name rows and columns by content, not by position, which another edition would shift. */
export const editStepSchemas = [
  edit('setCells', {
    key: names,
    columns: names,
    rows: z.array(z.strictObject({ ...row, was: values, now: values })),
    repeats,
  }),
  edit('addRows', {
    columns: names,
    values: z.array(values),
    before: z.strictObject({ key: names, ...row }).optional(),
    repeats,
  }),
  edit('deleteRows', someRows),
  /** Rotates the rows among their places. */
  edit('moveRows', { ...someRows, by: direction }),
  edit('markTotals', { ...someRows, total: z.boolean() }),
  edit('selectRows', someRows),
  edit('selectWhere', { filters: z.array(columnFilterSchema) }),
  edit('sort', { column: nameSchema, descending: z.boolean().optional() }),
  edit('replace', { search: searchSchema, replacement: z.string(), columns: names.optional() }),
  edit('insertColumns', { columns: names, before: nameSchema.optional() }),
  /** Those that were `empty` stay once they have figures. */
  edit('deleteColumns', { columns: names, empty: names.optional() }),
  edit('clearColumns', { columns: names }),
  edit('moveColumns', { columns: names, by: direction }),
  edit('setStructure', { unit: keys, time: keys, weight: names.max(1).optional() }),
  edit('changeVariables', {
    columns: names,
    set: variableSchema.partial().strict(),
    unset: z.array(z.enum(['decimals', 'valueLabels', 'missingCodes', 'missingRange', 'formula'])).optional(),
  }),
] as const;

export type EditStep = z.infer<(typeof editStepSchemas)[number]>;
export type EditStepOf<Kind extends EditStep['do']> = Extract<EditStep, { do: Kind }>;
export type SomeRows = Pick<EditStepOf<'deleteRows'>, 'key' | 'rows'>;
export type RowReference = z.infer<typeof rowSchema>;
