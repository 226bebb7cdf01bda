// Word and Excel share one markup for charts (ECMA-376, 21.2), so Excel gets the chart that is written for Word.
import { Document, Packer, Paragraph } from 'docx';
import { ChartRun, type ChartRunOptions } from 'docx/charts';
import { columnLetters } from '@shared/table/column-letters';
import { walkXml } from '../workbook/xml';
import type { SheetLayout } from '../workbook/xlsx-sheet';
import { WordPackage } from './word-package';

const COLUMN_WIDTH = 14;

/** The chart carries a copy of every range that it reads, from which the cells are put back. */
function cellsBehind(xml: string): SheetLayout['rows'] {
  const rows: SheetLayout['rows'] = [];
  let [column, firstRow, offset, isNumeric, isCached] = [0, 0, 0, false, false];
  walkXml(xml, {
    open(name, { idx }) {
      if (name === 'numCache' || name === 'strCache') [isCached, isNumeric] = [true, name === 'numCache'];
      if (name === 'pt') offset = Number(idx);
    },
    close(name, text) {
      if (name.endsWith('Cache')) isCached = false;
      if (name === 'f') {
        const [, letters, row] = /\$([A-Z]+)\$(\d+)/.exec(text)!;
        for (column = 0; columnLetters(column) !== letters;) column++;
        firstRow = Number(row) - 1;
      }
      if (name === 'v' && isCached)
        (rows[firstRow + offset] ??= { cells: [] }).cells[column] = { value: isNumeric ? Number(text) : text };
    },
  });
  return Array.from(rows, (row) => ({ cells: Array.from(row?.cells ?? [], (cell) => cell ?? { value: null }) }));
}

/** The chart's markup, and the sheet of that name from which it takes its data. The name must need no quotation marks. */
export async function excelChart(chart: ChartRunOptions, name: string): Promise<{ xml: string; sheet: SheetLayout }> {
  const children = [new Paragraph({ children: [new ChartRun(chart)] })];
  const xml = new WordPackage(await Packer.toBuffer(new Document({ sections: [{ children }] })))
    .text('word/charts/chart1.xml')
    .replace(/<c:externalData.*<\/c:externalData>/s, '')
    .replaceAll('<c:f>Sheet1!', `<c:f>${name}!`);
  const rows = cellsBehind(xml);
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  return { xml, sheet: { name, rows, columns: Array.from({ length: width }, () => ({ width: COLUMN_WIDTH })) } };
}
