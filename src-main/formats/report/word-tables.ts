import type { ShownCell } from '@shared/output/table-text';
import type { TablePiece } from '@shared/report/table-layout';
import {
  AlignmentType,
  BorderStyle,
  convertMillimetersToTwip as twips,
  Paragraph,
  Table,
  TableBorders,
  TableCell,
  TableLayoutType,
  TableRow,
  TextRun,
  VerticalAlignTable,
  WidthType,
  type IBorderOptions,
} from 'docx';
import { printable } from './printable';

const USUAL_POINTS = 9;
const MOST_ROWS_KEPT_TOGETHER = 20;

/** Word counts a rule's weight in eighths of a point. */
const rule = (points: number): IBorderOptions => ({ style: BorderStyle.SINGLE, size: points * 8, color: '000000' });

/** A three-line table, whose heading repeats on every page that it reaches. */
export function wordTable(
  { groups, columns, rows, widths, setting }: TablePiece,
  style: string,
  stylePoints = USUAL_POINTS,
): Table {
  // The style's own size stands unless the table needs smaller type.
  const size = setting.points < stylePoints ? 2 * setting.points : undefined;
  // A long table is set close, so that 31 provinces fit on a landscape page in any font.
  const isLong = rows.length > MOST_ROWS_KEPT_TOGETHER;
  const spacing = isLong ? ({ line: Math.round(24 * setting.points), lineRule: 'exact' } as const) : undefined;
  const air = isLong ? 10 : 20;
  const paragraph = (text: string, alignment: 'left' | 'right' | 'center', keepNext: boolean): Paragraph[] => [
    new Paragraph({ style, alignment, keepNext, spacing, children: [new TextRun({ text: printable(text), size })] }),
  ];
  const side = (column: number): 'left' | 'right' =>
    columns[column].numeric ? AlignmentType.RIGHT : AlignmentType.LEFT;
  const width = (column: number): { size: number; type: 'dxa' } => ({
    size: twips(widths[column]),
    type: WidthType.DXA,
  });
  const upper = groups.map(
    ({ text, span }) =>
      new TableCell({
        columnSpan: span,
        borders: text ? { bottom: rule(0.5) } : {},
        children: paragraph(text, 'center', true),
      }),
  );
  const lower = columns.map(
    ({ text }, i) =>
      new TableCell({
        width: width(i),
        verticalAlign: VerticalAlignTable.BOTTOM,
        borders: { bottom: rule(0.75) },
        children: paragraph(text, side(i), true),
      }),
  );
  const bodyRow = (cells: ShownCell[], row: number): TableRow => {
    const keepNext = !isLong && row < rows.length - 1;
    const children = cells.map(
      ({ text }, i) => new TableCell({ width: width(i), children: paragraph(text, side(i), keepNext) }),
    );
    return new TableRow({ cantSplit: true, children });
  };
  const heading = [upper, columns.some(({ text }) => text) || rows.length === 0 ? lower : []].filter(
    (cells) => cells.length > 0,
  );
  return new Table({
    layout: TableLayoutType.FIXED,
    alignment: AlignmentType.CENTER,
    width: { size: 100, type: WidthType.PERCENTAGE },
    columnWidths: widths.map(twips),
    margins: { left: twips(setting.padding), right: twips(setting.padding), top: air, bottom: air },
    borders: { ...TableBorders.NONE, top: rule(1.5), bottom: rule(1.5) },
    rows: [
      ...heading.map((children) => new TableRow({ tableHeader: true, cantSplit: true, children })),
      ...rows.map(bodyRow),
    ],
  });
}
