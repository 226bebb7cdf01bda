import { readTable, type ImportedTable } from '@main/formats/read-table';
import { createJobContext } from '@main/jobs/job-context';
import { importStep } from '@main/recipes/import-step';
import { UserError } from '@shared/errors';
import {
  DELIMITERS,
  EMPTY_LABELS,
  importOptionsSchema,
  ORIENTATIONS,
  type ImportOptions,
} from '@shared/import/options';
import { parseRowSpan, type RowSpan } from '@shared/import/row-span';
import type { StepOf } from '@shared/recipes/steps';
import { MOST_KEYS } from '@shared/structure/structure';
import { DATE_ORDERS } from '@shared/table/parse-date';
import { DECIMAL_MARKS } from '@shared/table/parse-number';
import { COLUMN_TYPES } from '@shared/table/variable';
import { Option, type Command, type OptionValues } from 'commander';
import { collect } from './match-flag';
import type { Terminal } from './terminal';

/** Every command that reads a data file takes these flags. */
export function addImportFlags(command: Command, terminal: Terminal): Command {
  // A procedure that has a --time of its own sets the dataset's with it.
  if (!command.options.some(({ long }) => long === '--time'))
    command.option('--time <names>', terminal.word('cli.import.timeColumns'));
  return command
    .option('--unit <names>', terminal.word('cli.import.unitColumns'))
    .option('--weight <name>', terminal.word('cli.import.weightColumn'))
    .option('--sheet <name>', terminal.word('cli.import.sheet'))
    .option('--sheet-table <number>', terminal.word('cli.import.sheetTable'))
    .option('--stack <sheets>', terminal.word('cli.import.stack'))
    .option('--line-up <headers>', terminal.word('cli.import.lineUp'), collect)
    .option('--encoding <name>', terminal.word('cli.import.encoding'))
    .addOption(new Option('--delimiter <name>', terminal.word('cli.import.delimiter')).choices(DELIMITERS))
    .addOption(new Option('--decimal-mark <mark>', terminal.word('cli.import.decimalMark')).choices(DECIMAL_MARKS))
    .addOption(new Option('--date-order <order>', terminal.word('cli.import.dateOrder')).choices(DATE_ORDERS))
    .option('--header-rows <rows>', terminal.word('cli.import.headerRows'))
    .option('--data-rows <rows>', terminal.word('cli.import.dataRows'))
    .addOption(new Option('--orient <way>', terminal.word('cli.import.orient')).choices(ORIENTATIONS))
    .addOption(new Option('--empty-labels <way>', terminal.word('cli.import.emptyLabels')).choices(EMPTY_LABELS))
    .option('--approval <number>', terminal.word('cli.import.approval'))
    .option('--total-rows <labels>', terminal.word('cli.import.totalRows'))
    .option('--column-types <types>', terminal.word('cli.import.columnTypes'));
}

const listOf = (value: string): string[] => value.split(/[,，]/).map((item) => item.trim());

function rowsOf(flag: string, value: string): RowSpan {
  const rows = parseRowSpan(value);
  if (!rows) throw new UserError('cli.import.badRows', { flag, value });
  return rows;
}

function columnTypeOf(value: string): NonNullable<ImportOptions['columnTypes']>[number] {
  const type = COLUMN_TYPES.find((candidate) => value.endsWith(`=${candidate}`));
  if (!type) throw new UserError('cli.import.badType', { value });
  return { name: value.slice(0, value.lastIndexOf('=')), type };
}

/** `none` says that the data has no such column. */
export const saysNone = (flag: unknown): boolean => String(flag) === 'none';

function columnsOf(flag: string | string[] | undefined, most: number, name: string): string[] | undefined {
  if (flag === undefined) return undefined;
  const names = saysNone(flag) ? [] : [flag].flat().flatMap(listOf);
  if (names.length > most) throw new UserError('option.tooMany', { option: name, max: most });
  return names;
}

function tableNumberOf(value?: string): number | undefined {
  if (value === undefined) return undefined;
  if (!/^[1-9]\d{0,5}$/.test(value)) throw new UserError('cli.import.badTable', { value });
  return Number(value);
}

export function importOptionsOf(flags: OptionValues): ImportOptions {
  const { stack, headerRows, dataRows, totalRows, columnTypes } = flags as Record<string, string | undefined>;
  const header = headerRows && headerRows !== 'none' ? rowsOf('--header-rows', headerRows) : undefined;
  return importOptionsSchema.parse({
    ...flags,
    approval: (flags.approval as string | undefined)?.slice(0, 100),
    sheetTable: tableNumberOf(flags.sheetTable),
    unit: columnsOf(flags.unit, MOST_KEYS, '--unit'),
    time: columnsOf(flags.time, MOST_KEYS, '--time'),
    weight: columnsOf(flags.weight, 1, '--weight'),
    stack: stack === 'all' ? stack : stack ? listOf(stack) : undefined,
    lineUp: (flags.lineUp as string[] | undefined)?.map((group) => group.split(/[=＝]/).map((name) => name.trim())),
    headerRows: headerRows === 'none' ? null : header && { first: header.first, last: header.last ?? header.first },
    dataRows: dataRows ? rowsOf('--data-rows', dataRows) : undefined,
    totalRows: totalRows === 'none' ? [] : totalRows ? listOf(totalRows) : undefined,
    columnTypes: columnTypes ? listOf(columnTypes).map(columnTypeOf) : undefined,
  });
}

export interface DataFile extends ImportedTable {
  /** How a recipe would read it again. */
  step: StepOf<'import'>;
}

/** Several files are stacked into one table. */
export async function readDataFile(
  path: string | string[],
  flags: OptionValues,
  terminal: Terminal,
): Promise<DataFile> {
  const monitor = createJobContext({ onProgress: (progress) => terminal.progress(progress) });
  const options = importOptionsOf(flags);
  const imported = await readTable(path, options, monitor);
  return { ...imported, step: importStep([path].flat(), options, imported) };
}
