import { helpOf } from '@shared/procedures/option-text';
import { declarationOf, declarations } from '@shared/procedures/registry';
import type { Command, OptionValues } from 'commander';
import type { Terminal } from './terminal';

export function addHelpCommands(program: Command, run: Command, terminal: Terminal): void {
  program
    .command('list')
    .description(terminal.word('cli.list'))
    .option('--json', terminal.word('cli.json'))
    .action((flags: OptionValues) => {
      const entries = declarations.map(({ id, title }) => ({
        id,
        title: terminal.word(title),
        summary: terminal.text(helpOf(title)),
      }));
      if (flags.json) return terminal.print(JSON.stringify(entries));
      const width = Math.max(...entries.map(({ id }) => id.length));
      return terminal.print(entries.map(({ id, summary }) => `${id.padEnd(width)}  ${summary}`).join('\n'));
    });

  program
    .command('help [procedure]')
    .description(terminal.word('cli.help'))
    .action((topic: string | undefined) => {
      const named = (parent: Command, name: string): Command | undefined =>
        parent.commands.find((command) => command.name() === name);
      const command = topic ? (named(program, topic) ?? named(run, declarationOf(topic).id)) : undefined;
      return terminal.print((command ?? program).helpInformation().trimEnd());
    });
}
