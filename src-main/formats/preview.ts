import { createHash } from 'node:crypto';
import { attempt } from '@shared/errors';
import type { ImportOptions, Source } from '@shared/import/options';
import type { Findings, ImportPreview } from '@shared/import/preview';
import type { Monitor } from '@shared/jobs/context';
import { rowsWhere, takeRows } from '@shared/table/rows';
import { cellAt, type Table } from '@shared/table/table';
import { squeeze } from '@shared/table/variable';
import { readParts, type Part } from './read-parts';
import { combineParts } from './read-table';
import { leavesOutOthers, recalledChoices, type Remembered } from './remembered-choices';
import { sampleSheet, SHOWN, shownRows } from './sheet-sample';

export interface PreviewRequest {
  sources: Source[];
  options?: ImportOptions;
  part: number;
  remembered: Remembered[];
}

function totalLabels({ table, layout }: Part): string[] {
  const rows = rowsWhere(table.rowCount, (row) => Boolean(table.rowFlags?.[row]));
  return layout ? Array.from(rows, (row) => layout.rowLabel(row)) : [];
}

function findingsOf({ source, sheet, layout }: Part, totalRows: string[]): Findings {
  if (!layout || !('grid' in sheet))
    return { encoding: source.encoding, orient: source.sheets.length > 0 ? 'auto' : undefined, totalRows };
  const { header } = layout.blocks[0];
  const filled = layout.blocks.filter(({ rows }) => rows.length > 0);
  const last = Math.max(...filled.map(({ rows }) => rows.at(-1) ?? 0)) + 1;
  return {
    encoding: source.encoding,
    delimiter: sheet.delimiter,
    decimalMark: sheet.grid.decimalMark ?? 'point',
    headerRows: header.length > 0 ? { first: header[0] + 1, last: Math.max(...header) + 1 } : null,
    dataRows: { first: filled[0].rows[0] + 1, last: source.partial ? undefined : last },
    orient: layout.shape,
    emptyLabels: layout.emptyLabels,
    totalRows,
  };
}

/** The same for every edition of a table: the words of its titles and header, row by row, without their figures. */
function layoutKey({ source, table, layout }: Part): string {
  const wordsOf = (texts: string[]): string =>
    [...new Set(texts.map((text) => squeeze(text).replace(/[\d.,-]/g, '')))].join(' ').trim();
  const block = layout?.blocks[0];
  const rows = block?.header.length ? [...block.titles, ...block.header] : [];
  const lines = block
    ? rows.map((row) => `${row} ${wordsOf(block.panel.texts(row))}`)
    : table.columns.map(({ name }) => name);
  const description = lines.length > 0 ? lines : [wordsOf([source.name]), table.columns.length];
  return createHash('sha256').update(description.join('\n')).digest('hex');
}

function labelAt({ columns }: Table, row: number): string {
  return String(cellAt(columns.find(({ type }) => type === 'text') ?? columns[0], row) ?? '');
}

function describe(parts: Part[], shown: number, options: ImportOptions = {}): ImportPreview {
  const { table, name, sheets, warnings, lineUp } = combineParts(parts, options);
  const part = parts[shown] ?? parts[0];
  const partial = parts.some(({ source }) => source.partial);
  const totals = [...new Set(parts.flatMap(totalLabels))];
  const grid = 'grid' in part.sheet ? part.sheet.grid : undefined;
  const rows = shownRows(table.rowCount, partial);
  const label = (row: number): string =>
    parts.length === 1 && part.layout ? part.layout.rowLabel(row) : labelAt(table, row);
  return {
    name,
    sheets,
    warnings,
    lineUp,
    partial,
    parts: parts.map(({ label: text, sheetName }) => ({ label: text, sheet: sheetName })),
    sheet: grid && sampleSheet(grid, part.layout?.blocks ?? [], totals, part.source.partial),
    sheetRowCount: partial ? undefined : grid?.rowCount,
    tableCount: part.layout?.tableCount ?? 1,
    numbersLeftOut: part.layout?.numbersLeftOut ?? 0,
    findings: findingsOf(part, totals),
    rowCount: table.rowCount,
    columnCount: table.columns.length,
    sample: takeRows({ ...table, columns: table.columns.slice(0, SHOWN.columns) }, rows),
    sampleRows: rows.map((row) => ({ row, label: label(row) })),
  };
}

/** What an import would give, from the start of each file alone if it is large. */
export async function previewImport(
  { sources, options, part, remembered }: PreviewRequest,
  monitor: Monitor,
): Promise<ImportPreview> {
  const read = (choices: ImportOptions): Promise<Part[]> => readParts(sources, choices, monitor, true);
  if (options) return describe(await read(options), part, options);

  const parts = await read({});
  const layout = layoutKey(parts[0]);
  const known = remembered.find((entry) => entry.layout === layout);
  if (known) {
    const recalled = await attempt(async () => {
      const opened = await read(known.options);
      const ranged = recalledChoices(known, describe(opened, part).sheetRowCount);
      const cut = ranged === known.options ? opened : await read(ranged);
      const dropsData = cut.some((own) => own.layout && leavesOutOthers(known, own.layout.leftOut));
      const choices = dropsData ? { ...known.options, dataRows: undefined } : ranged;
      return {
        ...describe(dropsData ? await read(choices) : cut, part, choices),
        recall: { layout, from: known.from, options: choices },
      };
    });
    // Choices that this edition cannot take, such as a sheet that it lacks, give way to the guesses.
    if ('value' in recalled) return recalled.value;
  }
  return { ...describe(parts, part), recall: { layout } };
}
