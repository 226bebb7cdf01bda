import type { Command, OptionValues } from 'commander';
import { addJobFlags } from './job-flags';
import { collect } from './match-flag';
import type { Terminal } from './terminal';

export function addReplayCommand(program: Command, terminal: Terminal): void {
  const command = program
    .command('replay <recipe> [data...]')
    .description(terminal.word('cli.replay'))
    .option('--project <file>', terminal.word('cli.replay.project'))
    .option('--save-data <file>', terminal.word('cli.replay.saveData'))
    .option('--save-model <file>', terminal.word('cli.replay.saveModel'))
    .option('--save-recipe <file>', terminal.word('cli.run.saveRecipe'))
    .option('--allow-files', terminal.word('cli.replay.allowFiles'))
    .option('--preview', terminal.word('cli.replay.preview'))
    .option('--update', terminal.word('cli.replay.update'))
    .option('--match <old=new>', terminal.word('cli.replay.match'), collect)
    .option('--accept-changes', terminal.word('cli.replay.accept'))
    .option('--skip-edits', terminal.word('cli.replay.skipEdits'));
  addJobFlags(command, terminal).action(async (file: string, data: string[], flags: OptionValues) =>
    (await import('./replay')).replayFile(file, data, flags, terminal),
  );
}
