import type { ImportedTable } from '@main/formats/read-table';
import { message } from '@shared/locales/text';
import type { TableBlock } from '@shared/output/blocks';
import { cellText, isoDate } from '@shared/table/cell-text';
import { withoutMissingCodes } from '@shared/table/rows';
import { cellAt, variableOf, type Column } from '@shared/table/table';
import type { Command, OptionValues } from 'commander';
import { addImportFlags, readDataFile } from './data-file';
import { renderTable } from './render-text';
import type { Terminal } from './terminal';

function jsonValues(column: Column): unknown[] {
  return Array.from({ length: column.values.length }, (_, row) => {
    const value = cellAt(column, row);
    return column.type === 'date' && typeof value === 'number' ? isoDate(value, column.dateUnit) : value;
  });
}

/** One piece per column, because a large table would pass the longest string that V8 allows. */
function* jsonPieces({ name, table, sheets, warnings }: ImportedTable, terminal: Terminal): Generator<string> {
  const head = {
    name,
    rows: table.rowCount,
    sheets,
    notes: table.notes,
    warnings: warnings.map((w) => terminal.text(w)),
  };
  yield `${JSON.stringify(head).slice(0, -1)},"columns":[`;
  for (const [index, column] of table.columns.entries()) {
    const values = jsonValues(withoutMissingCodes(column));
    yield (index > 0 ? ',' : '') + JSON.stringify({ ...variableOf(column), values });
  }
  yield ']}\n';
}

function summary({ name, table }: ImportedTable): TableBlock {
  const headings = ['heading.variable', 'cli.import.type', 'describe.missing', 'cli.import.first'] as const;
  return {
    type: 'table',
    id: 'summary',
    title: message('cli.import.size', { name, rows: table.rowCount, columns: table.columns.length }),
    columns: headings.map((key) => ({ label: message(key) })),
    rows: table.columns.map(withoutMissingCodes).map((column) => {
      let missing = 0;
      for (let row = 0; row < table.rowCount; row++) if (cellAt(column, row) === null) missing++;
      const shown = { length: Math.min(3, table.rowCount) };
      const first = Array.from(shown, (_, row) => cellText(column, cellAt(column, row)).slice(0, 24));
      return [column.name, message(`type.${column.type}`), missing, first.join(', ')];
    }),
  };
}

export function addImportCommand(program: Command, terminal: Terminal): void {
  addImportFlags(program.command('import <file>').description(terminal.word('cli.import')), terminal)
    .option('--json', terminal.word('cli.json'))
    .action(async (file: string, flags: OptionValues) => {
      const imported = await readDataFile(file, flags, terminal);
      if (flags.json) return terminal.stream(jsonPieces(imported, terminal));
      terminal.warn(imported.warnings);
      return terminal.print(renderTable(summary(imported), terminal));
    });
}
