import { crc32 } from 'node:zlib';
import type { z } from '@shared/validation';
import type { Database, Statement } from 'better-sqlite3';
import { LRUCache } from 'lru-cache';
import { DamageError, parseStored } from './database';

const CACHE_BYTES = 256 * 2 ** 20;

/** A project's contents: values that are written once and never changed, so they can be cached by id. */
export class Blobs {
  private readonly cache = new LRUCache<number, object>({ maxSize: CACHE_BYTES });
  private readonly insert: Statement<[number, Uint8Array]>;
  private readonly select: Statement<[number], { checksum: number; data: Buffer }>;
  private readonly erase: Statement<[number]>;

  constructor(database: Database) {
    this.insert = database.prepare('INSERT INTO blobs (checksum, data) VALUES (?, ?)');
    this.select = database.prepare('SELECT checksum, data FROM blobs WHERE id = ?');
    this.erase = database.prepare('DELETE FROM blobs WHERE id = ?');
  }

  write(data: Uint8Array): number {
    return Number(this.insert.run(crc32(data), data).lastInsertRowid);
  }

  /** The decoded value is shared between callers, who must not change it. */
  read<T extends object>(id: number, decode: (data: Buffer) => T): T {
    const cached = this.cache.get(id);
    if (cached) return cached as T;
    const row = this.select.get(id);
    if (!row || crc32(row.data) !== row.checksum) throw new DamageError(`Blob ${id} is lost or altered`);
    const value = decode(row.data);
    this.cache.set(id, value, { size: row.data.length + 1 });
    return value;
  }

  readJson<T extends object>(id: number, schema: z.ZodType<T>): T {
    return this.read(id, (data) => parseStored(data.toString(), schema));
  }

  remove(ids: Iterable<number>): void {
    for (const id of ids) {
      this.erase.run(id);
      this.cache.delete(id);
    }
  }

  /** After a rollback, whose ids will be given out again. */
  forget(ids: Iterable<number>): void {
    for (const id of ids) this.cache.delete(id);
  }
}
