import ExcelJS from 'exceljs';

const HEADING_ROW = 3;

export async function openWorkbook(path: string) {
  return new ExcelJS.Workbook().xlsx.readFile(path);
}

/** The stored values of the answer columns, by heading. */
export function workbookAnswers(book: ExcelJS.Workbook, inputCount: number) {
  const columns = book.worksheets[0].columns.slice(inputCount).filter(({ hidden }) => !hidden);
  return Object.fromEntries(
    columns.map(({ number }) => {
      const cells = book.worksheets[0]
        .getRows(HEADING_ROW, book.worksheets[0].rowCount)
        .map((row) => row.getCell(number));
      return [cells[0].text, cells.slice(1).map(({ result }) => result)];
    }),
  );
}
