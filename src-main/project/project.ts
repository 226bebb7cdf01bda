import { statSync, type BigIntStats } from 'node:fs';
import { open, rm, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { replaceWhole } from '@main/formats/write-file';
import { attempt, UserError } from '@shared/errors';
import type { Text } from '@shared/locales/text';
import { storedResultSchema, type Item, type ItemKind, type StoredResult } from '@shared/project/items';
import type { Database } from 'better-sqlite3';
import { Action } from './action';
import { blobsInFile, lastBlobId } from './blob-tables';
import { Blobs } from './blobs';
import { checkPathLength, createDatabaseFile, explainStorageError, openDatabase } from './database';
import { History, type Direction } from './history';
import { isShown, journalIn, readItems } from './items';

const MANY_BLOBS = 256;

interface Connection {
  path: string;
  database: Database;
  blobs: Blobs;
  history: History;
  /** The file as it was when the caches were last known to match it. */
  seen: BigIntStats;
}

function statOf(path: string): BigIntStats | undefined {
  try {
    return statSync(path, { bigint: true });
  } catch {
    return undefined;
  }
}

function connectionOf(path: string, database: Database): Connection {
  const blobs = new Blobs(blobsInFile(database));
  return {
    path: resolve(path),
    database,
    blobs,
    history: new History(database, blobs),
    seen: statSync(path, { bigint: true }),
  };
}

/**
 * One open project file. Between actions another process, such as the command line, may add to it or overwrite it.
 */
export class Project {
  /** Each time, whatever was remembered by revision is void. */
  timesOverwritten = 0;
  private queue: Promise<unknown> = Promise.resolve();

  private constructor(private connection: Connection) {}

  static create(path: string): Project {
    createDatabaseFile(path);
    return Project.open(path);
  }

  static open(path: string, lockWaitMs?: number): Project {
    const database = openDatabase(path, lockWaitMs);
    try {
      const project = new Project(connectionOf(path, database));
      project.items();
      project.nextStep('undo');
      project.nextStep('redo');
      return project;
    } catch (error) {
      database.close();
      throw explainStorageError(error, path);
    }
  }

  get path(): string {
    return this.connection.path;
  }

  get blobs(): Blobs {
    return this.connection.blobs;
  }

  /** Its path no longer leads to it, so it can only be saved elsewhere. */
  get isDetached(): boolean {
    return statOf(this.path)?.ino !== this.connection.seen.ino;
  }

  items(): Item[] {
    this.dropOutdatedCaches();
    return readItems(this.connection.database).filter(isShown);
  }

  journal(): number[] {
    return journalIn(this.blobs, readItems(this.connection.database));
  }

  item(id: number, kind?: ItemKind): Item {
    const item = this.items().find((candidate) => candidate.id === id);
    if (!item || (kind && item.kind !== kind)) throw new UserError('project.itemGone');
    return item;
  }

  result(id: number): StoredResult {
    return this.blobs.readJson(this.item(id, 'result').revision, storedResultSchema);
  }

  nextStep(direction: Direction): Text | undefined {
    return this.connection.history.label(direction);
  }

  /** Runs `work` after everything asked for before it, with no action in between, even while it awaits. */
  inTurn<T>(work: () => T | Promise<T>): Promise<T> {
    const result = this.queue.then(work).catch((error: unknown) => {
      throw explainStorageError(error, this.path);
    });
    this.queue = result.catch(() => {});
    return result;
  }

  /**
   * One transaction and one undo step, on disk when this resolves. If `work` throws, nothing changes. What only follows
   * from the last step may `extend` that instead.
   */
  act<T>(label: Text, work: (action: Action) => T | Promise<T>, how: 'record' | 'extend' = 'record'): Promise<T> {
    return this.transact(async (action) => {
      const value = await work(action);
      const step = action.finish(label);
      if (step) this.connection.history[how](step);
      return value;
    });
  }

  /** Returns the ids of the items that changed. */
  travel(direction: Direction): Promise<number[]> {
    return this.transact(() => this.connection.history.travel(direction));
  }

  /** Also rebuilds the file, so that nothing deleted can be dug out of it. */
  async clearHistory(): Promise<void> {
    await this.transact(() => this.connection.history.forgetBeyond(0));
    await this.inTurn(() => this.connection.database.exec('VACUUM'));
  }

  /** Copies the project, undo history included. */
  copyTo(path: string): Promise<void> {
    return this.inTurn(() => this.backUp(path));
  }

  /** Copies the project, and carries on in the copy. */
  saveAs(path: string): Promise<void> {
    return this.inTurn(async () => {
      await this.backUp(path);
      const previous = this.connection;
      this.connection = connectionOf(path, openDatabase(path));
      previous.database.close();
    });
  }

  async close(): Promise<void> {
    await this.inTurn(() => this.connection.database.close());
  }

  private async backUp(path: string): Promise<void> {
    checkPathLength(path);
    await replaceWhole(path, async (draft) => {
      await writeFile(draft, '');
      await this.connection.database.backup(draft);
      // A journal left by the replaced file would be played back into the copy.
      await rm(`${path}-journal`, { force: true });
    }).catch((error: unknown) => Promise.reject(explainStorageError(error, path)));
  }

  /** In a backup that is copied over the open file, the same ids and page numbers hold other things. */
  private dropOutdatedCaches(): void {
    const { database, blobs, seen } = this.connection;
    const now = database.inTransaction ? undefined : statOf(this.path);
    if (now?.ino !== seen.ino || now.ctimeNs === seen.ctimeNs) return;
    database.pragma('shrink_memory');
    if (blobs.forgetIfRewritten(lastBlobId(database))) this.timesOverwritten++;
    this.connection.seen = now;
  }

  /** A large action's pages are first flushed off this thread, or COMMIT would hold up the window while it waits for the disk. */
  private async commit(action: Action): Promise<void> {
    const file = action.written.size > MANY_BLOBS ? await open(this.path, 'r+') : undefined;
    try {
      await file?.datasync();
      this.connection.database.exec('COMMIT');
    } finally {
      // Not sooner: on POSIX systems, closing any handle on the file drops SQLite's locks.
      await file?.close();
    }
  }

  private transact<T>(work: (action: Action) => T | Promise<T>): Promise<T> {
    return this.inTurn(async () => {
      const { database, blobs } = this.connection;
      let action: Action | undefined;
      this.dropOutdatedCaches();
      database.exec('BEGIN IMMEDIATE');
      try {
        action = new Action(blobs, readItems(database));
        const value = await work(action);
        await this.commit(action);
        const now = statOf(this.path);
        if (now?.ino === this.connection.seen.ino) this.connection.seen = now;
        return value;
      } catch (error) {
        if (database.inTransaction) database.exec('ROLLBACK');
        blobs.forget(action?.written ?? []);
        // After a failed write, SQLite puts the file right only when it is next read.
        await attempt(() => lastBlobId(database));
        throw error;
      }
    });
  }
}
