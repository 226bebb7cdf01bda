import { tidyUpOnSignals } from '@main/formats/leftovers';
import { toFailure } from '@shared/errors';
import { languageOfLocale, LANGUAGES, type Language } from '@shared/locales/text';
import { Command, CommanderError, Option } from 'commander';
import { version } from '../../package.json';
import { addChartCommand } from './chart';
import { addCleanCopyCommand } from './clean-copy';
import { addExportCommand } from './export';
import { addHelpCommands } from './help';
import { addImportCommand } from './import';
import { addOpenCommand } from './open';
import { addPredictCommand } from './predict';
import { addReplayCommand } from './replay-command';
import { addReportCommand } from './report';
import { addRunCommand } from './run';
import { oneLine, Terminal } from './terminal';

const EXIT = { done: 0, fault: 1, mistake: 2 };

/** Read ahead of the other flags, whose help is written in it. */
function chosenLanguage(args: string[]): Language {
  const early = new Command().option('--language [language]');
  early.parseOptions(args);
  return languageOfLocale(String(early.opts().language ?? new Intl.DateTimeFormat().resolvedOptions().locale));
}

function createProgram(args: string[], terminal: Terminal): Command {
  const program = new Command('almanac')
    .description(terminal.word('cli.about'))
    .version(version)
    .addOption(new Option('--language <language>', terminal.word('cli.language')).choices(LANGUAGES))
    .helpCommand(false)
    .configureOutput({ outputError: (text) => terminal.tell(oneLine(text.replace(/^error/, 'almanac')).trim()) })
    .exitOverride();
  addOpenCommand(program, terminal);
  addImportCommand(program, terminal);
  addRunCommand(program, args, terminal);
  addPredictCommand(program, terminal);
  addExportCommand(program, terminal);
  addReplayCommand(program, terminal);
  addChartCommand(program, terminal);
  addReportCommand(program, terminal);
  addCleanCopyCommand(program, terminal);
  addHelpCommands(program, terminal);
  return program;
}

async function main(args: string[]): Promise<number> {
  const terminal = new Terminal(chosenLanguage(args));
  try {
    await createProgram(args, terminal).parseAsync(args.length > 0 ? args : ['help'], { from: 'user' });
    return EXIT.done;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.mistake;
    // The reader has seen enough, as with `| head`.
    if ((error as NodeJS.ErrnoException).code === 'EPIPE') return EXIT.done;
    const failure = toFailure(error);
    terminal.tell(`almanac: ${terminal.text(failure.detail)}`);
    if (process.env.ALMANAC_DEBUG) console.error(error);
    return failure.kind === 'user' ? EXIT.mistake : EXIT.fault;
  }
}

// Bundled libraries' deprecation notices mean nothing to a user.
process.noDeprecation = !process.env.ALMANAC_DEBUG;
tidyUpOnSignals();
const code = await main(process.argv.slice(2));
// Exits once the output is out, without waiting for idle helper threads.
process.stdout.on('error', () => {}).write('', () => process.exit(code));
