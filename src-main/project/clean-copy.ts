import { createReadStream } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { removingAfter } from '@main/formats/leftovers';
import { writeWhole } from '@main/formats/write-file';
import { message } from '@shared/locales/text';
import { withDatasetsNamed } from './dataset-names';
import { eraseHistory } from './erase-history';
import { Project } from './project';

async function clean(project: Project): Promise<void> {
  // A project of format 1 may have a path in a result's methods.
  await project.act(message('command.clearHistory'), (action) => {
    for (const item of project.items().filter(({ kind }) => kind === 'result')) {
      const stored = project.result(item.id);
      const result = withDatasetsNamed(stored.result);
      if (result !== stored.result) action.update(item, { content: { ...stored, result } });
    }
  });
  await eraseHistory(project);
}

/** Writes the project without its history. It is cleaned elsewhere, so that the history never touches a stick or a shared folder. */
export async function saveCleanCopy(project: Project, path: string): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'almanac-copy-'));
  await removingAfter(folder, async () => {
    const draft = join(folder, 'copy');
    await project.copyTo(draft);
    const copy = Project.open(draft);
    await clean(copy).finally(() => copy.close());
    await writeWhole(path, createReadStream(draft));
  });
}
