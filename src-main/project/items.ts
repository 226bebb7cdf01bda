import { textSchema } from '@shared/locales/text-schema';
import { ITEM_KINDS, type Item, type ItemKind } from '@shared/project/items';
import { z } from '@shared/validation';
import type { Database } from 'better-sqlite3';
import type { Blobs } from './blobs';
import { DamageError, parseStored } from './damage';

const STORED_KINDS = [...ITEM_KINDS, 'journal'] as const;

/** The journal is stored and undone like an item, but is not shown as one. */
export type StoredItem = Omit<Item, 'kind'> & { kind: ItemKind | 'journal' };

const journalSchema = z.array(z.int());

export const isShown = (item: StoredItem): item is Item => item.kind !== 'journal';

export function journalIn(blobs: Blobs, items: StoredItem[]): number[] {
  const journal = items.find((item) => !isShown(item));
  return journal ? blobs.readJson(journal.revision, journalSchema) : [];
}

export const itemSchema: z.ZodType<StoredItem> = z.object({
  id: z.int(),
  kind: z.enum(STORED_KINDS),
  name: textSchema,
  revision: z.int(),
  createdAt: z.int(),
});

export function readItems(database: Database): StoredItem[] {
  const rows = database
    .prepare<[], Omit<StoredItem, 'name'> & { name: string }>('SELECT * FROM items ORDER BY id')
    .all();
  if (rows.some(({ kind }) => !STORED_KINDS.includes(kind))) throw new DamageError('An item is of an unknown kind');
  return rows.map((row) => ({ ...row, name: parseStored(row.name, textSchema) }));
}

/** Null removes the item. */
export function writeItem(database: Database, id: number, item: StoredItem | null): void {
  if (item) {
    database
      .prepare('REPLACE INTO items VALUES (:id, :kind, :name, :revision, :createdAt)')
      .run({ ...item, name: JSON.stringify(item.name) });
  } else {
    database.prepare('DELETE FROM items WHERE id = ?').run(id);
  }
}
