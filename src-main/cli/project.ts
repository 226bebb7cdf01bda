import { existsSync } from 'node:fs';
import type { ImportedTable } from '@main/formats/read-table';
import type { ProcedureRun } from '@main/procedures/run-procedure';
import { addDataset, findDataset, recordRun } from '@main/project/contents';
import { Project } from '@main/project/project';
import { message } from '@shared/locales/text';
import { declarationOf } from '@shared/procedures/registry';
import { DEFAULT_KEEP } from '@shared/project/items';

/** Refuses an unusable project before the work is done, not after. */
export async function checkProject(path: string): Promise<void> {
  if (existsSync(path)) await Project.open(path).close();
}

/** Adds a run as one undo step. Runs on the same data share one dataset. */
export async function addToProject(path: string, { name, table }: ImportedTable, run: ProcedureRun): Promise<void> {
  const project = existsSync(path) ? Project.open(path) : Project.create(path);
  try {
    await project.act(message(declarationOf(run.result.procedure).title), async (action) => {
      const dataset = (await findDataset(project, table)) ?? (await addDataset(action, name, table));
      await recordRun(action, run, dataset, DEFAULT_KEEP);
    });
  } finally {
    await project.close();
  }
}
