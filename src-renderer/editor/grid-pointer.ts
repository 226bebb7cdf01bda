import type { Range } from '@shared/project/edits';
import type { MouseEvent as ReactMouseEvent } from 'react';
import { changeViewpoint, contains, type Position } from './editor-state';
import type { SheetController } from './sheet-controller';

const FILL_HANDLE_PX = 8;
const EDGE_SCROLL_MS = 40;

/** Row -1 is the header and column -1 the row numbers. */
export function positionUnder(sheet: SheetController, target: EventTarget | null): Position | undefined {
  const cell = target instanceof Element ? target.closest('[col-id]') : null;
  if (!cell) return undefined;
  const row = cell.matches('.ag-header-cell') ? -1 : Number(cell.closest('[row-index]')?.getAttribute('row-index'));
  return { row, column: sheet.columnOf(cell.getAttribute('col-id') ?? '') };
}

/** In the empty space below the last row, the cell that would be there. */
function positionBelowRows(sheet: SheetController, grid: Element, y: number, column: number): Position | undefined {
  const last = grid.querySelector(`[row-index="${sheet.outline.shownCount}"]`)?.getBoundingClientRect();
  if (!last || y < last.top || y > grid.getBoundingClientRect().bottom) return undefined;
  return { row: sheet.outline.shownCount + Math.floor((y - last.top) / sheet.rowHeight), column };
}

/** Selects between two positions; a start on a header or a row number takes whole columns or rows. */
function selectSpan(sheet: SheetController, start: Position, end: Position): void {
  const far = (axis: keyof Position): number => (start[axis] < 0 ? sheet.corner[axis] : end[axis]);
  sheet.select(start, { row: far('row'), column: far('column') });
}

/** The range stretched towards the pointer, along whichever axis it has gone further. */
function stretched(range: Range, { row, column }: Position): Range {
  const down = Math.max(range.top - row, row - range.bottom, 0);
  const across = Math.max(range.left - column, column - range.right, 0);
  return down >= across
    ? { ...range, top: Math.min(range.top, Math.max(row, 0)), bottom: Math.max(range.bottom, row) }
    : { ...range, left: Math.min(range.left, Math.max(column, 0)), right: Math.max(range.right, column) };
}

/** Follows a drag, and keeps stepping on, as far as `limit`, while the pointer is held past an edge of the grid. */
function trackDrag(
  sheet: SheetController,
  grid: Element,
  start: Position,
  limit: Position,
  onMove: (to: Position) => void,
  onEnd?: () => void,
): void {
  const dragging = new AbortController();
  let at = start;
  let step = { row: 0, column: 0 };
  const timer = setInterval(() => {
    if (!step.row && !step.column) return;
    const advance = (axis: keyof Position): number =>
      Math.max(0, Math.min(Math.max(limit[axis], at[axis]), at[axis] + step[axis]));
    at = { row: advance('row'), column: advance('column') };
    sheet.reveal(at);
    onMove(at);
  }, EDGE_SCROLL_MS);
  const onPointer = ({ target, clientX: x, clientY: y }: MouseEvent): void => {
    const { top, bottom, left, right } = grid.getBoundingClientRect();
    const under = positionUnder(sheet, target) ?? positionBelowRows(sheet, grid, y, at.column);
    step = {
      row: start.row < 0 ? 0 : Number(y > bottom - 12) - Number(y < top),
      column: start.column < 0 ? 0 : Number(x > right - 12) - Number(x < left),
    };
    if (under && (under.row !== at.row || under.column !== at.column)) onMove((at = under));
  };
  const finish = (): void => {
    dragging.abort();
    clearInterval(timer);
    onEnd?.();
  };
  window.addEventListener('mousemove', onPointer, { signal: dragging.signal });
  window.addEventListener('mouseup', finish, { signal: dragging.signal });
}

function isOnFillHandle({ target, clientX, clientY }: ReactMouseEvent): boolean {
  const cell = (target as Element).closest('.has-fill-handle')?.getBoundingClientRect();
  return cell !== undefined && cell.right - clientX <= FILL_HANDLE_PX && cell.bottom - clientY <= FILL_HANDLE_PX;
}

function dragFillHandle(sheet: SheetController, grid: Element, start: Position): void {
  const source = sheet.range;
  const finish = (): void => {
    const target = sheet.viewpoint.fillTarget;
    if (!target) return;
    changeViewpoint(sheet.datasetId, { fillTarget: undefined });
    void sheet.fillFrom(source, target);
  };
  trackDrag(
    sheet,
    grid,
    start,
    { ...sheet.corner, row: Infinity },
    (to) => changeViewpoint(sheet.datasetId, { fillTarget: stretched(source, to) }),
    finish,
  );
}

export function handleGridMouseDown(sheet: SheetController, event: ReactMouseEvent): void {
  const position = positionUnder(sheet, event.target);
  if (!position || (event.target as Element).closest('.ag-header-cell-resize')) return;
  // The focus stays in the cell input; leaving it for a moment commits whatever was being typed.
  event.preventDefault();
  (document.activeElement as HTMLElement | null)?.blur();
  sheet.focus();
  const { anchor } = sheet.viewpoint;
  if (event.button !== 0) {
    const far = (axis: keyof Position): number => (position[axis] < 0 ? sheet.corner[axis] : position[axis]);
    if (!contains(sheet.range, { row: far('row'), column: far('column') })) selectSpan(sheet, position, position);
  } else if (isOnFillHandle(event)) {
    dragFillHandle(sheet, event.currentTarget, position);
  } else {
    const keep = (axis: keyof Position): number =>
      event.shiftKey && position[axis] >= 0 ? anchor[axis] : position[axis];
    const start = { row: keep('row'), column: keep('column') };
    selectSpan(sheet, start, position);
    trackDrag(sheet, event.currentTarget, position, sheet.corner, (to) => selectSpan(sheet, start, to));
  }
}
