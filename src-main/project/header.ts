import { closeSync, openSync, readSync } from 'node:fs';

/** "ALMA", in the SQLite header of every project. */
export const APPLICATION_ID = 0x41_4c_4d_41;
const HEADER = { size: 100, magic: 'SQLite format 3\0', userVersionAt: 60, applicationIdAt: 68 };

/** Undefined if the file is no project. It is read without SQLite, which may write to a file just by opening it. */
export function formatVersionOf(path: string): number | undefined {
  const header = Buffer.alloc(HEADER.size);
  const file = openSync(path, 'r');
  try {
    readSync(file, header);
  } finally {
    closeSync(file);
  }
  const isSqlite = header.toString('latin1', 0, HEADER.magic.length) === HEADER.magic;
  return isSqlite && header.readUInt32BE(HEADER.applicationIdAt) === APPLICATION_ID
    ? header.readInt32BE(HEADER.userVersionAt)
    : undefined;
}
