import { readFile, stat } from 'node:fs/promises';
import { csvPieces } from '@main/formats/write-csv';
import { UserError } from '@shared/errors';
import { freeName } from '@shared/table/variable';
import type { Command, OptionValues } from 'commander';
import { addImportFlags, readDataFile } from './data-file';
import type { Terminal } from './terminal';

const MOST_MODEL_MEGABYTES = 256;

/** The file's JSON, not yet checked to be a model. */
export async function readModelFile(path: string): Promise<unknown> {
  if ((await stat(path)).size > MOST_MODEL_MEGABYTES * 2 ** 20)
    throw new UserError('model.tooLarge', { megabytes: MOST_MODEL_MEGABYTES });
  const text = new TextDecoder().decode(await readFile(path));
  try {
    return JSON.parse(text);
  } catch {
    throw new UserError('model.unreadable', { path });
  }
}

async function predict(modelFile: string, dataFile: string, flags: OptionValues, terminal: Terminal): Promise<void> {
  const { applyModel } = await import('@main/modelling/apply-model');
  const content = await readModelFile(modelFile);
  const { table, warnings: importWarnings } = await readDataFile(dataFile, flags, terminal);
  const { columns, warnings } = applyModel(content, table);
  const taken = new Set(table.columns.map(({ name }) => name));
  const added = columns.map((column) => {
    const name = freeName(column.name, taken);
    taken.add(name);
    return { ...column, name };
  });
  terminal.warn([...importWarnings, ...warnings]);
  await terminal.stream(csvPieces({ ...table, columns: [...table.columns, ...added] }));
}

export function addPredictCommand(program: Command, terminal: Terminal): void {
  const command = program.command('predict <model> <data>').description(terminal.word('cli.predict'));
  addImportFlags(command, terminal).action((model: string, data: string, flags: OptionValues) =>
    predict(model, data, flags, terminal),
  );
}
