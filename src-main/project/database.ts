import { accessSync, constants, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { UserError } from '@shared/errors';
import type { MessageKey } from '@shared/locales/catalogue';
import Sqlite, { type Database } from 'better-sqlite3';
import { DamageError } from './damage';
import { formatVersionOf } from './header';
import { FORMAT_VERSION, hasOurSchema, migrate } from './schema';

const LOCK_WAIT_MS = 750;
/** In bytes: what SQLite and file systems allow, less the journal's suffix. Windows counts differently. */
const LONGEST = { path: 504, name: 247 };

const SQLITE_PROBLEMS: [prefix: string, key: MessageKey][] = [
  ['SQLITE_BUSY', 'project.locked'],
  ['SQLITE_CORRUPT', 'project.damaged'],
  ['SQLITE_NOTADB', 'project.damaged'],
  ['SQLITE_FULL', 'file.diskFull'],
  ['SQLITE_READONLY_DBMOVED', 'project.moved'],
  ['SQLITE_READONLY', 'project.readOnly'],
  ['SQLITE_CANTOPEN', 'project.unreachable'],
  ['SQLITE_IOERR', 'project.unreachable'],
];

/** Puts a storage failure in the user's terms; any other error is returned as it is. */
export function explainStorageError(error: unknown, path: string): unknown {
  if (error instanceof DamageError) return new UserError('project.damaged', { path });
  const problem = error instanceof Sqlite.SqliteError && SQLITE_PROBLEMS.find(([code]) => error.code.startsWith(code));
  return problem ? new UserError(problem[1], { path }) : error;
}

function checkHeader(path: string): void {
  const version = formatVersionOf(path);
  if (version === undefined) throw new UserError('project.foreign', { path });
  if (version > FORMAT_VERSION) throw new UserError('project.newer', { path });
  if (version < 1) throw new UserError('project.damaged', { path });
}

/** SQLite would only say that it cannot open the file, or fail at the first change. */
export function checkPathLength(path: string): void {
  if (process.platform === 'win32') return;
  const real = join(realpathSync(dirname(path)), basename(path));
  if (Buffer.byteLength(real) > LONGEST.path || Buffer.byteLength(basename(real)) > LONGEST.name) {
    throw new UserError('project.pathTooLong', { path });
  }
}

function checkWritable(path: string): void {
  try {
    accessSync(path, constants.W_OK);
    // The journal is written beside the file.
    accessSync(dirname(path), constants.W_OK);
  } catch {
    throw new UserError('project.readOnly', { path });
  }
  // An administrator passes the test above, but the file was still marked read-only on purpose.
  if ((statSync(path).mode & 0o222) === 0) throw new UserError('project.readOnly', { path });
}

/** Written in one piece, so that neither a crash nor another process meets half a project. */
export function createDatabaseFile(path: string): void {
  checkPathLength(path);
  const empty = new Sqlite(':memory:').exec('PRAGMA page_size = 8192; PRAGMA auto_vacuum = FULL');
  migrate(empty);
  const bytes = empty.serialize();
  empty.close();
  try {
    writeFileSync(path, bytes, { flag: 'wx', flush: true });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall !== 'open') rmSync(path, { force: true });
    throw error;
  }
}

/** Changes nothing in a file that it refuses. */
export function openDatabase(path: string, lockWaitMs = LOCK_WAIT_MS): Database {
  checkHeader(path);
  checkPathLength(path);
  checkWritable(path);
  let database: Database | undefined;
  try {
    database = new Sqlite(path, { fileMustExist: true, timeout: lockWaitMs });
    database.pragma('trusted_schema = OFF');
    database.exec('BEGIN IMMEDIATE; ROLLBACK');
    if (!hasOurSchema(database) || database.pragma('quick_check(1)', { simple: true }) !== 'ok') {
      throw new DamageError('The file fails its integrity check');
    }
    // A rollback journal, not WAL: between actions the one file is the whole project, and can be copied.
    database.pragma('journal_mode = DELETE');
    database.pragma('synchronous = FULL');
    migrate(database);
    return database;
  } catch (error) {
    database?.close();
    throw explainStorageError(error, path);
  }
}
