import type { ClipboardContent } from '../output/clipboard';
import type { DataOutline } from '../procedures/declaration';
import { editSchema, rangeSchema, searchSchema, viewSchema } from '../project/edits';
import type { StructureInWords } from '../structure/describe-structure';
import { structureChoiceSchema } from '../structure/structure';
import type { CellValue } from '../table/table';
import { z } from '../validation';
import { answers } from './request';

export interface SheetOutline extends DataOutline {
  /** How many rows the filters leave. */
  shownCount: number;
  totalCount: number;
  deselectedCount: number;
  notes: string[];
}

export interface ShownRow {
  /** Its place in the unfiltered dataset. */
  row: number;
  flags: number;
  cells: CellValue[];
}

export interface RangeSummary {
  filled: number;
  numbers: number;
  sum: number;
  min: number;
  max: number;
}

export type DistinctValues = { value: CellValue; count: number }[] | null;

const index = z.int().min(0);
const view = viewSchema;

export const dataRequests = {
  'dataset.create': answers<number>()(z.undefined()),
  'dataset.outline': answers<SheetOutline>()(view),
  'dataset.structure': answers<StructureInWords>()(
    z.object({ datasetId: z.int(), choice: structureChoiceSchema.required().optional() }),
  ),
  'dataset.rows': answers<ShownRow[]>()(z.object({ view, top: index, count: index.max(1000) })),
  'dataset.edit': answers<number | undefined>()(z.object({ view, edit: editSchema })),
  'dataset.copy': answers<ClipboardContent>()(z.object({ view, range: rangeSchema, withNames: z.boolean() })),
  'dataset.summary': answers<RangeSummary | undefined>()(z.object({ view, range: rangeSchema })),
  'dataset.distinct': answers<DistinctValues>()(z.object({ view, column: index })),
  'dataset.find': answers<{ row: number; column: number } | undefined>()(
    z.object({ view, search: searchSchema, from: z.object({ row: index, column: z.int() }) }),
  ),
  /** Resolves to the path written, unless the user backs out. */
  'dataset.export': answers<string | undefined>()(z.object({ jobId: z.string(), datasetId: z.int() })),
};
