import { createReadStream } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { removingAfter } from '@main/formats/leftovers';
import { writeWhole } from '@main/formats/write-file';
import { eraseHistory } from './erase-history';
import { Project } from './project';

/** Writes the project without its history. It is cleaned elsewhere, so that the history never touches a stick or a shared folder. */
export async function saveCleanCopy(project: Project, path: string): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'almanac-copy-'));
  await removingAfter(folder, async () => {
    const draft = join(folder, 'copy');
    await project.copyTo(draft);
    const copy = Project.open(draft);
    await eraseHistory(copy).finally(() => copy.close());
    await writeWhole(path, createReadStream(draft));
  });
}
