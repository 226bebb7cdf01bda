import { rename, rm, writeFile } from 'node:fs/promises';

/** Writes beside the target and then renames, so that a failure never leaves half a file in place of a whole one. */
export async function writeWhole(path: string, content: Parameters<typeof writeFile>[1]): Promise<void> {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    await writeFile(draft, content, { flush: true });
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw Object.assign(error as Error, { path });
  }
}
