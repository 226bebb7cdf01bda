import Sqlite, { type Database } from 'better-sqlite3';
import { migrateFormat1 } from './migrate-format-1';
import { APPLICATION_ID } from './header';

/** Entry n takes a project from format n to n + 1. A released entry is never changed, not even its spacing. */
const MIGRATIONS: (string | ((database: Database) => void))[] = [
  `CREATE TABLE blobs (id INTEGER PRIMARY KEY AUTOINCREMENT, checksum INTEGER NOT NULL, data BLOB NOT NULL) STRICT;
   CREATE TABLE items (
     id INTEGER PRIMARY KEY, kind TEXT NOT NULL, name TEXT NOT NULL, revision INTEGER NOT NULL, createdAt INTEGER NOT NULL
   ) STRICT;
   CREATE TABLE history (id INTEGER PRIMARY KEY, undone INTEGER NOT NULL, step TEXT NOT NULL) STRICT;`,
  migrateFormat1,
];

export const FORMAT_VERSION = MIGRATIONS.length;

function versionOf(database: Database): number {
  return database.pragma('user_version', { simple: true }) as number;
}

export function migrate(database: Database): void {
  for (let version = versionOf(database); version < FORMAT_VERSION; version++) {
    database.transaction(() => {
      const migration = MIGRATIONS[version];
      if (typeof migration === 'string') database.exec(migration);
      else migration(database);
      database.pragma(`application_id = ${APPLICATION_ID}`);
      database.pragma(`user_version = ${version + 1}`);
    })();
  }
}

function definitionsIn(database: Database): string {
  return database.prepare('SELECT sql FROM sqlite_schema ORDER BY name').pluck().all().join(';');
}

/** A stranger's file could bring triggers or views, which would run with our statements. */
export function hasOurSchema(database: Database): boolean {
  const model = new Sqlite(':memory:');
  try {
    for (const migration of MIGRATIONS.slice(0, versionOf(database)))
      if (typeof migration === 'string') model.exec(migration);
    return definitionsIn(database) === definitionsIn(model);
  } finally {
    model.close();
  }
}
