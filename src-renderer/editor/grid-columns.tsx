import { ChevronDownRegular, FilterFilled, MathFormulaRegular } from '@fluentui/react-icons';
import type { ShownRow } from '@shared/ipc/data-requests';
import type { DataOutline } from '@shared/procedures/declaration';
import { isMissingCode } from '@shared/table/rows';
import { ROW_FLAG, type CellValue } from '@shared/table/table';
import { variableTitle, type Variable } from '@shared/table/variable';
import type { CellClassParams, CellClassRules, ColDef } from 'ag-grid-community';
import type { ReactNode } from 'react';
import { useT } from '../app/language';
import { VariableIcon } from '../controls/VariableIcon';
import { textWidth } from '../controls/text-width';
import { ColumnMark } from '../recipe/StaleBanner';
import { displayText } from './cell-display';
import { contains, selectedRange, useViewpoint } from './editor-state';
import { NEW_COLUMN_ID, ROW_NUMBER_ID, type SheetController } from './sheet-controller';

const FORMULA_ICON_PX = 20;
const HEADER_ICONS_PX = 60;
const LABEL_SCALE = 11 / 13;

interface HeaderProps {
  sheet: SheetController;
  index: number;
  variable?: Variable;
}

function Header({ sheet, index, variable }: HeaderProps): ReactNode {
  const t = useT();
  const selected = useViewpoint(sheet.datasetId, (viewpoint) =>
    contains(selectedRange(viewpoint), { ...viewpoint.anchor, column: index }),
  );
  const filtered = useViewpoint(sheet.datasetId, ({ filters }) =>
    filters.some(({ column }) => column === variable?.name),
  );
  if (!variable)
    return (
      <div className="column-head muted" title={t('data.newColumn.help')}>
        {t('data.newColumn')}
      </div>
    );
  const title = variableTitle(variable) + (variable.formula ? `\n= ${variable.formula}` : '');
  return (
    <div className="column-head" data-selected={selected || undefined} title={title}>
      <ColumnMark datasetId={sheet.datasetId} name={variable.name}>
        <VariableIcon variable={variable} />
      </ColumnMark>
      <span className="ellipsis spacer">
        {variable.name}
        {variable.unit && <span className="muted small"> {variable.unit}</span>}
        {variable.label && <span className="column-label muted ellipsis">{variable.label}</span>}
      </span>
      {variable.formula && <MathFormulaRegular />}
      <span className="column-menu" data-filtered={filtered || undefined}>
        {filtered ? <FilterFilled /> : <ChevronDownRegular />}
      </span>
    </div>
  );
}

function selectionRules(sheet: SheetController, column: number): CellClassRules<ShownRow> {
  const isAt = ({ rowIndex }: CellClassParams, row: number, at: number): boolean => rowIndex === row && column === at;
  return {
    'is-selected': ({ rowIndex: row }) => contains(sheet.viewpoint.fillTarget ?? sheet.range, { row, column }),
    'is-active': (cell) => isAt(cell, sheet.viewpoint.anchor.row, sheet.viewpoint.anchor.column),
    'is-refused': (cell) => sheet.viewpoint.refusals.some((refusal) => isAt(cell, refusal.row, refusal.column)),
    'has-fill-handle': (cell) => isAt(cell, sheet.range.bottom, sheet.range.right),
  };
}

function widthFor({ name, label, unit, type, dateUnit, valueLabels, formula }: Variable): number {
  const nameWidth =
    Math.ceil(Math.max(textWidth(`${name} ${unit}`), LABEL_SCALE * textWidth(label))) +
    HEADER_ICONS_PX +
    (formula ? FORMULA_ICON_PX : 0);
  const valueWidth = dateUnit === 'second' ? 152 : type === 'text' || valueLabels ? 124 : 100;
  return Math.min(260, Math.max(nameWidth, valueWidth));
}

/** Labels take a second line. */
export const headerHeightFor = ({ variables }: DataOutline): number => (variables.some(({ label }) => label) ? 44 : 30);

export function gridColumns(
  sheet: SheetController,
  { variables, rowCount }: DataOutline,
  frozen: number,
): ColDef<ShownRow>[] {
  const common = (index: number, variable?: Variable): ColDef<ShownRow> => ({
    context: { column: index },
    headerComponent: Header,
    headerComponentParams: { sheet, index, variable } satisfies HeaderProps,
    cellClassRules: selectionRules(sheet, index),
  });
  const rowNumbers: ColDef<ShownRow> = {
    colId: ROW_NUMBER_ID,
    headerName: '#',
    pinned: 'left',
    resizable: false,
    width: Math.max(52, 32 + 8 * String(rowCount).length),
    cellClass: 'row-number',
    headerClass: 'row-number-head',
    cellClassRules: { 'is-lit': ({ rowIndex }) => rowIndex >= sheet.range.top && rowIndex <= sheet.range.bottom },
    valueGetter: ({ data }) =>
      data && (data.row < 0 ? '+' : `${data.flags & ROW_FLAG.total ? 'Σ ' : ''}${data.row + 1}`),
  };
  const data = variables.map((variable, index): ColDef<ShownRow> => {
    const valueOf = (row?: ShownRow): CellValue => row?.cells[index] ?? null;
    return {
      ...common(index, variable),
      colId: sheet.idOfName(variable.name),
      initialWidth: widthFor(variable),
      pinned: index < frozen ? 'left' : null,
      cellClassRules: {
        ...selectionRules(sheet, index),
        'is-number': () => variable.type === 'number',
        'is-missing-code': (cell) => isMissingCode(variable, valueOf(cell.data)),
      },
      valueGetter: (cell) => displayText(variable, valueOf(cell.data)),
    };
  });
  return [
    rowNumbers,
    ...data,
    { ...common(variables.length), colId: NEW_COLUMN_ID, initialWidth: 120, resizable: false },
  ];
}
