import type { ImportedTable } from '@main/formats/read-table';
import { createJobContext } from '@main/jobs/job-context';
import { listTables } from '@main/jobs/table-jobs';
import { checkDistinct } from '@main/project/output-guard';
import { message, sentenceIf, type Text } from '@shared/locales/text';
import type { TableBlock } from '@shared/output/blocks';
import { keyedTable } from '@shared/output/tables';
import { structureInWords } from '@shared/structure/describe-structure';
import { choiceOf, NO_STRUCTURE } from '@shared/structure/structure';
import { cellText, isoDate } from '@shared/table/cell-text';
import { rowsWhere, withoutMissingCodes } from '@shared/table/rows';
import { cellAt, ROW_FLAG, variableOf, type Column, type Table } from '@shared/table/table';
import { Option, type Command, type OptionValues } from 'commander';
import { addImportFlags, importOptionsOf, readDataFile } from './data-file';
import { renderTable } from './render-text';
import { checkOutputs } from './paths';
import { saveData } from './save-data';
import type { Terminal } from './terminal';

function totalRows({ rowCount, rowFlags }: Table): Int32Array {
  return rowsWhere(rowCount, (row) => Boolean((rowFlags?.[row] ?? 0) & ROW_FLAG.total));
}

function jsonValues(column: Column): unknown[] {
  return Array.from({ length: column.values.length }, (_, row) => {
    const value = cellAt(column, row);
    return column.type === 'date' && typeof value === 'number' ? isoDate(value, column.dateUnit) : value;
  });
}

/** One piece per column, because a large table would pass the longest string that V8 allows. */
function* jsonPieces(
  { name, table, sheets, numbersLeftOut, warnings }: ImportedTable,
  terminal: Terminal,
): Generator<string> {
  const head = {
    name,
    rows: table.rowCount,
    sheets,
    numbersLeftOut,
    notes: table.notes,
    structure: choiceOf(table.structure ?? NO_STRUCTURE),
    totalRows: [...totalRows(table)],
    warnings: warnings.map((w) => terminal.text(w)),
  };
  yield `${JSON.stringify(head).slice(0, -1)},"columns":[`;
  for (const [index, column] of table.columns.entries()) {
    const values = jsonValues(withoutMissingCodes(column));
    yield (index > 0 ? ',' : '') + JSON.stringify({ ...variableOf(column), values });
  }
  yield ']}\n';
}

function missingCount(column: Column): number {
  if (column.type === 'text') return column.values.filter((value) => value === null).length;
  const { values } = column;
  let count = 0;
  for (let row = 0; row < values.length; row++) if (Number.isNaN(values[row])) count++;
  return count;
}

function footnotes({ table, sheets, numbersLeftOut = 0 }: ImportedTable): Text[] {
  const labelColumn = table.columns.find(({ type }) => type === 'text');
  const labels = new Set(Array.from(totalRows(table), (row) => String(labelColumn?.values[row] ?? row + 1)));
  const { summary: structure, misfit } = structureInWords(table);
  const apart = table.columns
    .filter(({ role, isCopy }) => role === 'id' || role === 'none' || isCopy)
    .map(({ name }) => name);
  return [
    message('cli.structure', { summary: structure }),
    ...(misfit ? [misfit] : []),
    ...sentenceIf(apart.length > 0, 'cli.setApart', { names: apart }),
    ...(labels.size > 0 ? [message('cli.import.totals', { labels: [...labels] })] : []),
    ...sentenceIf(numbersLeftOut > 0, 'import.numbersLeftOut', { count: numbersLeftOut }),
    ...(sheets.length > 1 ? [message('cli.import.sheets', { sheets })] : []),
    ...(table.notes ?? []),
  ];
}

function summary(imported: ImportedTable): TableBlock {
  const { name, table } = imported;
  const rows = table.columns.map(withoutMissingCodes).map((column) => {
    const shown = { length: Math.min(3, table.rowCount) };
    const first = Array.from(shown, (_, row) => cellText(column, cellAt(column, row)).slice(0, 24)).join(', ');
    return {
      name: column.name,
      type: message(`type.${column.type}`),
      unit: column.unit,
      missing: missingCount(column),
      first,
    };
  });
  return keyedTable(
    'summary',
    message('cli.import.size', { name, rows: table.rowCount, columns: table.columns.length }),
    {
      name: message('heading.variable'),
      type: message('cli.import.type'),
      unit: message('cli.import.unit'),
      missing: message('describe.missing'),
      first: message('cli.import.first'),
    },
    rows,
    { notes: footnotes(imported) },
  );
}

async function printTables(files: string[], flags: OptionValues, terminal: Terminal): Promise<void> {
  const monitor = createJobContext({ onProgress: (progress) => terminal.progress(progress) });
  for (const file of files) {
    const tables = await listTables({ source: file, options: importOptionsOf(flags) }, monitor);
    const headings = {
      sheet: message('cli.import.list.sheet'),
      number: message('importing.table'),
      title: message('importing.role.title'),
      rows: message('cli.import.list.rows'),
      columns: message('cli.import.list.columns'),
    };
    const listed = tables.map(({ sheet, number, title, rows, columns }) => ({ sheet, number, title, rows, columns }));
    if (flags.json) await terminal.stream([`${JSON.stringify({ file, tables: listed })}\n`]);
    else
      await terminal.print(
        renderTable(
          keyedTable('tables', message('cli.import.list', { file }), headings, listed, {
            notes: [message('cli.import.list.pick')],
          }),
          terminal,
        ),
      );
  }
}

export function addImportCommand(program: Command, terminal: Terminal): void {
  addImportFlags(program.command('import <files...>').description(terminal.word('cli.import')), terminal)
    .option('--save-data <file>', terminal.word('cli.import.saveData'))
    .addOption(new Option('--list-tables', terminal.word('cli.import.listTables')).conflicts('saveData'))
    .option('--json', terminal.word('cli.json'))
    .action(async (files: string[], flags: OptionValues) => {
      await checkDistinct(files);
      if (flags.listTables) return printTables(files, flags, terminal);
      await checkOutputs([flags.saveData], files);
      const imported = await readDataFile(files, flags, terminal);
      if (flags.saveData) await saveData(imported.table, flags.saveData, terminal);
      if (flags.json) return terminal.stream(jsonPieces(imported, terminal));
      terminal.warn(imported.warnings);
      return terminal.print(renderTable(summary(imported), terminal));
    });
}
