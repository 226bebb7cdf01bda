import type { KeyboardEvent } from 'react';
import type { Position } from './editor-state';
import type { SheetController } from './sheet-controller';

const ARROWS: Record<string, [axis: keyof Position, by: -1 | 1]> = {
  ArrowUp: ['row', -1],
  ArrowDown: ['row', 1],
  ArrowLeft: ['column', -1],
  ArrowRight: ['column', 1],
};

/** Where a key takes the given cell, as in Excel; undefined for a key that does not move. */
export function destination(sheet: SheetController, from: Position, event: KeyboardEvent): Position | undefined {
  const { key, shiftKey } = event;
  const jump = event.ctrlKey || event.metaKey;
  if (Object.hasOwn(ARROWS, key)) {
    const [axis, by] = ARROWS[key];
    return { ...from, [axis]: jump ? (by < 0 ? 0 : sheet.corner[axis]) : from[axis] + by };
  }
  const back = shiftKey ? -1 : 1;
  return {
    Enter: { row: from.row + back, column: sheet.tabbedFrom ?? from.column },
    Tab: { ...from, column: from.column + back },
    PageDown: { ...from, row: from.row + sheet.pageRows },
    PageUp: { ...from, row: from.row - sheet.pageRows },
    Home: { row: jump ? 0 : from.row, column: 0 },
    End: { ...sheet.corner, row: jump ? sheet.corner.row : from.row },
  }[key];
}

export function moveByKey(sheet: SheetController, to: Position, { key }: KeyboardEvent): void {
  const start = sheet.tabbedFrom ?? sheet.viewpoint.anchor.column;
  sheet.goTo(to);
  if (key === 'Tab') sheet.tabbedFrom = Math.min(start, sheet.viewpoint.anchor.column);
}

function navigate(sheet: SheetController, event: KeyboardEvent): boolean {
  const { anchor, reach } = sheet.viewpoint;
  const extend = event.shiftKey && event.key !== 'Enter' && event.key !== 'Tab';
  const target = destination(sheet, extend ? reach : anchor, event);
  // Tab leaves the grid at either end of a row, so that the keyboard is never trapped.
  const leaving = event.key === 'Tab' && target && (target.column < 0 || target.column > sheet.spare.column);
  if (!target || leaving) return false;
  if (extend) {
    sheet.select(anchor, target);
    sheet.reveal();
  } else moveByKey(sheet, target, event);
  return true;
}

/** Handles a key pressed while no cell is being edited, and says whether it did. */
export function handleGridKey(sheet: SheetController, event: KeyboardEvent): boolean {
  const { key, altKey, shiftKey } = event;
  const command = event.ctrlKey || event.metaKey;
  const { anchor, reach } = sheet.viewpoint;
  if (altKey && Object.hasOwn(ARROWS, key)) void sheet.move(...ARROWS[key]);
  else if (key === 'Delete' || key === 'Backspace') void sheet.edit({ kind: 'clear', range: sheet.range });
  else if (command && key === 'a') sheet.select({ row: 0, column: 0 }, sheet.corner);
  else if (command && key === 'd') void sheet.fill('down');
  else if (command && key === 'r') void sheet.fill('right');
  else if (command && key === ' ') sheet.select({ ...anchor, row: 0 }, { ...reach, row: sheet.corner.row });
  else if (shiftKey && key === ' ') sheet.select({ ...anchor, column: 0 }, { ...reach, column: sheet.corner.column });
  else return navigate(sheet, event);
  return true;
}
