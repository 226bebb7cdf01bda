import type { Command } from 'commander';
import { checkOutputs } from './paths';
import type { Terminal } from './terminal';

async function copyProject(path: string, out: string, terminal: Terminal): Promise<void> {
  await checkOutputs([out], [], path);
  const { saveCleanCopy } = await import('@main/project/clean-copy');
  const { cleanCopyCaveats } = await import('@main/project/stale-notes');
  const { usingProject } = await import('./project');
  await usingProject(path, async (project) => {
    terminal.warn(cleanCopyCaveats(project));
    await saveCleanCopy(project, out);
  });
}

export function addCleanCopyCommand(program: Command, terminal: Terminal): void {
  program
    .command('clean-copy <project> <out>')
    .description(terminal.word('cli.cleanCopy'))
    .action((project: string, out: string) => copyProject(project, out, terminal));
}
