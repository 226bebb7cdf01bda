import { hash, randomBytes } from 'node:crypto';
import { access, constants, readdir, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { removingAfter } from './leftovers';

/** A virus scanner or an indexer lets go of a file within moments. Word and Excel do not. */
const RETRY_WAITS_MS = [20, 50, 100, 200, 400, 700];

const targetOf = (path: string): Promise<string> => realpath(path).catch(() => path);

/** Not the target's own name, which may be too long for a suffix. Every thread of this process works out the same. */
const draftPrefix = (target: string): string => hash('sha1', `${process.pid} ${basename(target)}`).slice(0, 6);

/** Windows reports a rename over an open file as a lack of permission. */
async function renameOver(draft: string, target: string, waits = RETRY_WAITS_MS): Promise<void> {
  try {
    await rename(draft, target);
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (process.platform !== 'win32' || !['EPERM', 'EACCES', 'EBUSY'].includes(code)) throw error;
    if (waits.length === 0) throw Object.assign(error as Error, { code: 'EBUSY' });
    await sleep(waits[0]);
    await renameOver(draft, target, waits.slice(1));
  }
}

/** Fills a draft beside the target and then renames it, so that a failure never leaves half a file in place of a whole one. */
export async function replaceWhole(path: string, fill: (draft: string) => Promise<unknown>): Promise<void> {
  const target = await targetOf(path);
  const draft = join(dirname(target), `${draftPrefix(target)}${randomBytes(3).toString('hex')}.tmp`);
  await removingAfter(draft, async () => {
    await fill(draft);
    await renameOver(draft, target);
  }).catch((error: Error) => Promise.reject(Object.assign(error, { path })));
}

export async function writeWhole(path: string, content: Parameters<typeof writeFile>[1]): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  // A device or pipe, such as /dev/stdout, is written to, not replaced.
  if (existing && !existing.isFile()) return writeFile(path, content);
  if (existing) await access(path, constants.W_OK);
  await replaceWhole(path, (draft) => writeFile(draft, content, { flush: true, mode: existing?.mode }));
}

/** Tidies up after a thread that was ended while it wrote `path`. */
export async function discardDrafts(path: string): Promise<void> {
  const target = await targetOf(path);
  const draft = new RegExp(`^${draftPrefix(target)}[\\da-f]{6}\\.tmp$`);
  for (const name of await readdir(dirname(target)))
    if (draft.test(name)) await rm(join(dirname(target), name), { force: true });
}
