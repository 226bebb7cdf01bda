import { createJobContext } from '@main/jobs/job-context';
import type { JobContext } from '@shared/jobs/context';
import { toNumber } from '@shared/procedures/option-text';
import { checkNumber } from '@shared/procedures/resolve-options';
import type { Command, OptionValues } from 'commander';
import type { Terminal } from './terminal';

const MOST_THREADS = 64;

function threadCount(flag: string | undefined): number | undefined {
  if (flag === undefined) return undefined;
  return Math.min(checkNumber(toNumber(flag), { min: 1, integer: true }, '--threads'), MOST_THREADS);
}

/** The flags of the commands that run procedures. */
export function addJobFlags(command: Command, terminal: Terminal): Command {
  return command
    .option('--threads <n>', terminal.word('cli.run.threads'))
    .option('--full', terminal.word('cli.run.full'))
    .option('--json', terminal.word('cli.json'));
}

export function jobContextFor(flags: OptionValues, terminal: Terminal): JobContext {
  return createJobContext({
    threads: threadCount(flags.threads),
    onProgress: (progress) => terminal.progress(progress),
  });
}
