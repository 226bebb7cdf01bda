import type { Declaration, RawOptions } from '@shared/procedures/declaration';
import type { OptionValues } from 'commander';
import { readDataFile, type DataFile } from './data-file';
import type { Terminal } from './terminal';

/** A table with years across is usually turned, which would leave it without the column that it is to be matched by. */
async function readOther(
  path: string,
  keys: string[],
  { orient, approval }: OptionValues,
  terminal: Terminal,
): Promise<DataFile> {
  const other = await readDataFile(path, { orient, approval }, terminal);
  const hasKeys = ({ table }: DataFile): boolean => keys.every((key) => table.columns.some(({ name }) => name === key));
  if (hasKeys(other)) return other;
  const asItIs = await readDataFile(path, { orient: 'as-is' }, terminal);
  return hasKeys(asItIs) ? asItIs : other;
}

/** The files that `dataset` options name, by option. */
export async function readOtherTables(
  declaration: Declaration,
  options: RawOptions,
  flags: OptionValues,
  terminal: Terminal,
): Promise<Record<string, DataFile>> {
  const tables: Record<string, DataFile> = {};
  for (const [name, spec] of Object.entries(declaration.options)) {
    if (spec.kind !== 'dataset' || !options[name]) continue;
    const other = await readOther(
      options[name] as string,
      (spec.optional ? [] : (options.by ?? [])) as string[],
      flags,
      terminal,
    );
    terminal.warn(other.warnings);
    tables[name] = other;
  }
  return tables;
}
