import { existsSync } from 'node:fs';
import { guardOutputs } from '@main/project/output-guard';

type Paths = (string | undefined)[];

const given = (paths: Paths): string[] => paths.filter((path) => path !== undefined);

async function sourcesOf(project: string | undefined): Promise<string[]> {
  if (project === undefined || !existsSync(project)) return [];
  const [{ usingProject }, { sourceFiles }] = await Promise.all([
    import('./project'),
    import('@main/recipes/project-sources'),
  ]);
  return usingProject(project, async (opened) => sourceFiles(opened));
}

/** A slip of the hand must not replace the data with its own results. An unusable project is refused here too, before the work. */
export async function checkOutputs(outputs: Paths, inputs: Paths, project?: string): Promise<void> {
  await guardOutputs(given(outputs), [...given(inputs), ...(await sourcesOf(project))], given([project]));
}
