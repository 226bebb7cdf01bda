import { libraryBook } from '@main/formats/workbook/library-book';
import { sharedStrings } from '@main/formats/workbook/xlsx-cells';
import { Styles } from '@main/formats/workbook/xlsx-styles';
import { buffer } from 'node:stream/consumers';
import { read } from '@e965/xlsx';
import { readWorkbook } from '@main/formats/workbook/read-workbook';
import { sheetGrid } from '@main/formats/workbook/sheet-grid';
import { xlsxStream } from '@main/formats/workbook/write-xlsx';
import { xlsxPackage } from '@main/formats/workbook/xlsx-package';
import { tableOf, textColumn } from '@shared/table/table';
import ExcelJS from 'exceljs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

/** The ways that programs write a cell, after its address. Style 2 is a date and 3 a code. */
const CELLS = [
  '><v>1.5</v></c>',
  ' s="2"><v>43525</v></c>',
  ' s="3" t="n"><v>7</v></c>',
  ' t="n" s="2"><v>43525.5</v></c>',
  '><v>-1.2345678901234567E-12</v></c>',
  '><v>12345678901234567890</v></c>',
  '><v>.5</v></c>',
  ' t="s"><v>0</v></c>',
  ' s="2" t="s"><v>1</v></c>',
  ' s="1"/>',
  '><v></v></c>',
  '><f>A1&gt;2</f><v>3</v></c>',
  '><f t="shared" si="0"/><v>4</v></c>',
  ' t="str"><f>A1</f><v>007</v></c>',
  '><f>A1</f></c>',
  ' t="inlineStr"><is><t>北京</t></is></c>',
  ' t="inlineStr"><is><r><t>東</t></r><r><rPr><b/></rPr><t>京</t></r><rPh sb="0" eb="2"><t>とう</t></rPh></is></c>',
  ' t="inlineStr"><is><t>R&D &lt;1_x000D_\n<![CDATA[a & b]]>\u0007!</t></is></c>',
  ' t="d" s="2"><v>2019-03-01T06:00:00</v></c>',
  ' t="b"><v>1</v></c>',
  ' t="e"><v>#N/A</v></c>',
];

function workbookWith(...sheets: string[]) {
  const strings = new Map(['上海 & co', ' '].map((text, index) => [text, index]));
  const parts = sheets.map((rows, index) => ({ name: `S${index}`, xml: [`<sheetData>${rows}</sheetData>`] }));
  const styles = new Styles();
  for (const style of [{ bold: true }, { format: 'yyyy-mm-dd' }, { format: '000' }]) styles.indexOf(style);
  return buffer(xlsxPackage({ sheets: parts, styles, strings }));
}

const cellsOf = ({ rowCount, columns, text }) =>
  columns.map(({ kinds }, column) => Array.from({ length: rowCount }, (_, row) => [kinds[row], text(row, column)]));

test('every sheet reads as SheetJS reads it, whole or in part', async () => {
  const cell = fc.record({ rest: fc.constantFrom(...CELLS), placed: fc.integer({ min: 0, max: 30 }) });
  const sheet = fc.array(fc.array(cell, { maxLength: 5 }), { maxLength: 6 }).map((rows) =>
    rows
      .map((cells, row) => {
        const xml = cells.map(({ rest, placed }, at) => `<c${placed ? ` r="${'ABCDE'[at]}${row + 1}"` : ''}${rest}`);
        return cells.length > 0 ? `<row r="${row + 1}">${xml.join('')}</row>` : `<row r="${row + 1}"/>`;
      })
      .join(''),
  );
  await fc.assert(
    fc.asyncProperty(sheet, sheet, fc.constantFrom(undefined, 3), async (first, second, sheetRows) => {
      const bytes = await workbookWith(first, second);
      const [ours, { sheets }] = [
        await readWorkbook(bytes, sheetRows),
        libraryBook(read(bytes, { dense: true, cellNF: true, sheetRows })),
      ];
      for (const own of sheets) expect(cellsOf(ours.grid(own.name))).toEqual(cellsOf(sheetGrid(own.read(), false)));
    }),
    { numRuns: 100 },
  );
});

test('a cell that points past the shared strings is damage', async () => {
  const book = await readWorkbook(await workbookWith('<row r="1"><c r="A1" t="s"><v>9</v></c></row>'));
  expect(() => book.grid('S0')).toThrow('damaged');
});

test('an empty shared string keeps its place', () => {
  const part = Buffer.from('<x:sst xmlns:x="x"><x:si><x:t>a</x:t></x:si><x:si/><x:si><x:t>b</x:t></x:si></x:sst>');
  expect(sharedStrings(part)).toEqual(['a', '', 'b']);
});

test('a sheet whose tags do not pair up is damage', async () => {
  const book = await readWorkbook(await workbookWith('<row r="1"><c r="A1" t="str"><v>cut</row>'));
  expect(() => book.grid('S0')).toThrow('damaged');
});

test('awkward text reaches another reader as it was written', async () => {
  const texts = ['=1+1', '<b>&amp;', ' 北京 ', 'a\nb', 'bell\u0007', '_x0041_', '😀'];
  const book = new ExcelJS.Workbook();
  await book.xlsx.read(xlsxStream(tableOf([textColumn('text', texts)])));
  expect(book.getWorksheet('Data').getColumn(1).values.slice(2)).toEqual(texts);
});
