import type { SheetOutline, ShownRow } from '@shared/ipc/data-requests';
import { ROW_FLAG } from '@shared/table/table';
import type { GridApi, IDatasource, RowClassRules } from 'ag-grid-community';
import { AgGridReact } from 'ag-grid-react';
import { useEffect, useMemo, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import { request } from '../app/api';
import { useT } from '../app/language';
import { reportError } from '../app/notices';
import { ContextMenu, type Point } from '../controls/ActionMenu';
import { CellInput, type CellInputHandle } from './CellInput';
import { useEditor, useViewpoint } from './editor-state';
import { gridColumns, headerHeightFor } from './grid-columns';
import { gridMenu, type ColumnDialog, type MenuPlace } from './grid-menu';
import { handleGridMouseDown, positionUnder } from './grid-pointer';
import { COLUMN_DEFAULTS, gridTheme } from './grid-theme';
import type { SheetController } from './sheet-controller';

const SPARE_ROW: ShownRow = { row: -1, flags: 0, cells: [] };
const SCROLLBAR_PX = 12;
const CELLS_PER_BLOCK = 8000;
const ROW_RULES: RowClassRules<ShownRow> = {
  'is-total': ({ data }) => Boolean(data && data.flags & ROW_FLAG.total),
  'is-deselected': ({ data }) => Boolean(data && data.flags & ROW_FLAG.deselected),
};

function datasourceOf(sheet: SheetController): IDatasource {
  return {
    getRows: (block) => {
      const count = block.endRow - block.startRow;
      request('dataset.rows', { view: sheet.view, top: block.startRow, count }).then(
        (rows) =>
          block.successCallback(
            Array.from({ length: count }, (_, at) => rows[at] ?? SPARE_ROW),
            sheet.drawnRows,
          ),
        (error: unknown) => {
          block.failCallback();
          reportError(error);
        },
      );
    },
  };
}

/** By keyboard there is no click to go by, so whole selected rows or columns decide. */
function placeOfSelection({ range, corner }: SheetController): MenuPlace {
  if (range.top === 0 && range.bottom === corner.row && corner.row > 0) return 'column';
  return range.left === 0 && range.right === corner.column && corner.column > 0 ? 'row' : 'cell';
}

interface Props {
  sheet: SheetController;
  outline: SheetOutline;
  revision: number;
  openDialog: (dialog: ColumnDialog) => void;
}

/** AG Grid draws the rows, which it fetches on demand; selection and editing are ours. */
export function DataGrid({ sheet, outline, revision, openDialog }: Props): ReactNode {
  const t = useT();
  const input = useRef<CellInputHandle>(null);
  const [api, setApi] = useState<GridApi<ShownRow>>();
  const [menu, setMenu] = useState<{ at: Point; place: MenuPlace }>();
  const frozen = useViewpoint(sheet.datasetId, (viewpoint) => viewpoint.frozenColumns);
  const filters = useViewpoint(sheet.datasetId, (viewpoint) => viewpoint.filters);
  const wantedColumns = useViewpoint(sheet.datasetId, (viewpoint) => viewpoint.wantedColumns);
  const datasource = useMemo(() => datasourceOf(sheet), [sheet]);
  const [blockRows] = useState(() =>
    Math.max(10, Math.min(40, Math.floor(CELLS_PER_BLOCK / outline.variables.length))),
  );
  // Most edits change no variable, and rebuilding the columns would redraw every cell.
  const shape = JSON.stringify({ variables: outline.variables, rowCount: 10 ** String(outline.rowCount).length - 1 });
  const columnDefs = useMemo(() => gridColumns(sheet, JSON.parse(shape), frozen), [sheet, shape, frozen]);

  useEffect(() => {
    sheet.update(outline);
    sheet.redraw();
  }, [api, sheet, outline]);
  useEffect(() => api && sheet.showWantedColumns(), [api, sheet, columnDefs, wantedColumns]);
  // An edit's rows are fetched alongside its outline, not after it, and again only if the outline has changed.
  useEffect(() => api?.refreshInfiniteCache(), [api, revision, filters, shape, outline.shownCount]);
  useEffect(() => useEditor.subscribe(() => sheet.redraw()), [sheet]);

  function onContextMenu(event: MouseEvent): void {
    const position = positionUnder(sheet, event.target);
    if (!position && !(event.target as Element).matches('.is-idle')) return;
    const place = !position
      ? placeOfSelection(sheet)
      : position.row < 0
        ? 'column'
        : position.column < 0
          ? 'row'
          : 'cell';
    setMenu({ at: { x: event.clientX, y: event.clientY }, place });
  }

  function onDoubleClick({ target }: MouseEvent): void {
    const position = positionUnder(sheet, target);
    if (!position || position.column < 0 || (target as Element).closest('.ag-header-cell-resize')) return;
    if (position.row >= 0) input.current?.open();
    else if (position.column < outline.variables.length) openDialog('rename');
  }

  const place = (): void => input.current?.place();
  return (
    <>
      <div
        className="data-grid"
        onMouseDown={(event) => handleGridMouseDown(sheet, event)}
        onClick={(event) => (event.target as Element).closest('.column-menu') && onContextMenu(event)}
        onDoubleClick={onDoubleClick}
        onContextMenu={onContextMenu}
      >
        <CellInput ref={input} sheet={sheet} />
        <AgGridReact<ShownRow>
          theme={gridTheme}
          rowModelType="infinite"
          datasource={datasource}
          columnDefs={columnDefs}
          defaultColDef={COLUMN_DEFAULTS}
          rowClassRules={ROW_RULES}
          cacheBlockSize={blockRows}
          maxBlocksInCache={Math.ceil(240 / blockRows)}
          animateRows={false}
          scrollbarWidth={SCROLLBAR_PX}
          tabIndex={-1}
          suppressCellFocus
          headerHeight={headerHeightFor(outline)}
          suppressHeaderFocus
          suppressRowHoverHighlight
          onGridReady={(event) => {
            sheet.attachGrid(event.api);
            setApi(event.api);
          }}
          onFirstDataRendered={() => sheet.reveal()}
          onBodyScroll={place}
          onBodyScrollEnd={place}
          onColumnResized={place}
          onModelUpdated={place}
        />
      </div>
      {menu && (
        <ContextMenu
          at={menu.at}
          groups={gridMenu(sheet, menu.place, t, openDialog)}
          onClose={() => {
            setMenu(undefined);
            sheet.focus();
          }}
        />
      )}
    </>
  );
}
