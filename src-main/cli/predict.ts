import { readModelFile } from '@main/formats/read-model';
import { csvPieces } from '@main/formats/write-csv';
import { namerAvoiding } from '@main/procedures/transforms/new-columns';
import { shapeInCell } from '@shared/pictures/picture';
import type { Command, OptionValues } from 'commander';
import { addImportFlags, readDataFile } from './data-file';
import { collect, matchesIn } from './match-flag';
import { checkOutputs } from './paths';
import { saveData, tellLabels } from './save-data';
import type { Terminal } from './terminal';

async function predict(modelFile: string, dataFile: string, flags: OptionValues, terminal: Terminal): Promise<void> {
  await checkOutputs([flags.saveData], [modelFile, dataFile]);
  const { applyModel } = await import('@main/modelling/apply-model');
  const content = await readModelFile(modelFile);
  const { table, warnings: importWarnings } = await readDataFile(dataFile, flags, terminal);
  const { columns, warnings } = applyModel(content, table, { matches: matchesIn(flags), language: terminal.language });
  const free = namerAvoiding(table.columns);
  const added = columns.map((column) => ({ ...column, name: free(column.name) }));
  terminal.warn([...importWarnings, ...warnings]);
  // Encoded pictures would bury the answers.
  const shown = table.columns.filter(({ values }) => !shapeInCell(values[0]));
  const answered = { ...table, columns: [...shown, ...added] };
  if (flags.saveData) return saveData(answered, flags.saveData, terminal);
  tellLabels(answered, terminal);
  return terminal.stream(csvPieces(answered));
}

export function addPredictCommand(program: Command, terminal: Terminal): void {
  const command = program.command('predict <model> <data>').description(terminal.word('cli.predict'));
  addImportFlags(command, terminal)
    .option('--match <input=column>', terminal.word('cli.predict.match'), collect)
    .option('--save-data <file>', terminal.word('cli.predict.saveData'))
    .action((model: string, data: string, flags: OptionValues) => predict(model, data, flags, terminal));
}
