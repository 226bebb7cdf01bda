import { readModelFile } from '@main/formats/read-model';
import type { Command, OptionValues } from 'commander';
import { addImportFlags, readDataFile } from './data-file';
import { checkOutputs } from './paths';
import type { Terminal } from './terminal';

export function addExportCommand(program: Command, terminal: Terminal): void {
  const command = program.command('export <model> <out> [data]').description(terminal.word('cli.export'));
  addImportFlags(command, terminal).action(
    async (model: string, out: string, file: string | undefined, flags: OptionValues) => {
      await checkOutputs([out], [model, file]);
      const { exportModel } = await import('@main/formats/models/export-model');
      const content = await readModelFile(model);
      const imported = file === undefined ? undefined : await readDataFile(file, flags, terminal);
      await exportModel(content, out, { language: terminal.language, data: imported?.table });
      terminal.warn(imported?.warnings ?? []);
    },
  );
}
