import { textSchema } from '@shared/locales/text-schema';
import { ITEM_KINDS, type Item } from '@shared/project/items';
import { z } from '@shared/validation';
import type { Database } from 'better-sqlite3';
import { DamageError, parseStored } from './database';

export const itemSchema: z.ZodType<Item> = z.object({
  id: z.int(),
  kind: z.enum(ITEM_KINDS),
  name: textSchema,
  revision: z.int(),
  createdAt: z.int(),
});

export function readItems(database: Database): Item[] {
  const rows = database.prepare<[], Omit<Item, 'name'> & { name: string }>('SELECT * FROM items ORDER BY id').all();
  if (rows.some(({ kind }) => !ITEM_KINDS.includes(kind))) throw new DamageError('An item is of an unknown kind');
  return rows.map((row) => ({ ...row, name: parseStored(row.name, textSchema) }));
}

/** Null removes the item. */
export function writeItem(database: Database, id: number, item: Item | null): void {
  if (item) {
    database
      .prepare('REPLACE INTO items VALUES (:id, :kind, :name, :revision, :createdAt)')
      .run({ ...item, name: JSON.stringify(item.name) });
  } else {
    database.prepare('DELETE FROM items WHERE id = ?').run(id);
  }
}
