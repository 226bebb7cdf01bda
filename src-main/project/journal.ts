import type { Item } from '@shared/project/items';
import { stepSchema } from '@shared/recipes/steps';
import { z } from '@shared/validation';
import type { Action } from './action';
import type { Blobs } from './blobs';

const referenceSchema = z.object({ kind: z.enum(['dataset', 'model', 'result']), name: z.string() });
const readingSchema = z.object({
  dataset: z.string(),
  columns: z.array(z.string()),
  fingerprint: z.string(),
  /** Absent from what format 1 recorded. */
  structure: z.string().optional(),
  /** Columns made from these depend on neither their names nor the order of the rows. */
  byValue: z.boolean().optional(),
});

export const entrySchema = z.object({
  step: stepSchema,
  /** The items behind the step's names, which may since have been renamed or deleted. */
  items: z.array(referenceSchema.extend({ id: z.int() })),
  resultId: z.int().optional(),
  /** The release that did a run, and its settings with the defaults of that release. */
  settled: z.object({ release: z.string(), options: z.record(z.string(), z.unknown()) }).optional(),
  /** Whether a run changed the dataset that it read. */
  changesData: z.boolean().optional(),
  /** The columns that it added, and those that a transform changed in place. */
  savedColumns: z.array(z.string()).optional(),
  rewritten: z.array(z.string()).optional(),
  /** A transform's roles as they were resolved, so that doing it again makes the same columns. */
  roles: z.record(z.string(), z.array(z.string())).optional(),
  /** What a run read, to tell when it is stale. */
  read: z.array(readingSchema).optional(),
  /** When the history was erased: it was stale already; what was later done to its product can no longer be repeated. */
  wasChanged: z.boolean().optional(),
  isFinal: z.boolean().optional(),
});

/** A project's journal lists every step taken. Its recipe is those that still matter. */
export type Entry = z.infer<typeof entrySchema>;
export type Reference = z.infer<typeof referenceSchema>;
export type Reading = z.infer<typeof readingSchema>;

/** A project, or an action on one. */
export interface Contents {
  readonly blobs: Blobs;
  items(): Item[];
  /** The blobs of the journal's entries, in order. */
  journal(): number[];
}

export function entryAt({ blobs }: Contents, blob: number): Entry {
  return blobs.readJson(blob, entrySchema);
}

export function entriesOf(contents: Contents): Entry[] {
  return contents.journal().map((id) => entryAt(contents, id));
}

/** The `id` of the step that makes a result or chart. Their names will not do, since they may repeat and are in two languages. */
export const labelOf = ({ kind, id }: Pick<Item, 'kind' | 'id'>): string => `${kind}${id}`;

export function referenceTo(item: Item): Entry['items'][number] {
  const { kind, name, id } = item;
  return { kind: kind as Reference['kind'], name: kind === 'result' ? labelOf(item) : (name as string), id };
}

export function record(action: Action, entries: Entry[]): void {
  if (entries.length > 0) action.setJournal([...action.journal(), ...entries.map((entry) => action.writeJson(entry))]);
}
