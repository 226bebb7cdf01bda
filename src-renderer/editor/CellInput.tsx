import {
  useEffect,
  useImperativeHandle,
  useRef,
  useState,
  type ClipboardEvent,
  type KeyboardEvent,
  type ReactNode,
  type Ref,
} from 'react';
import { useT } from '../app/language';
import { useCommitOnDemand } from '../controls/typing';
import { useViewpoint, type Position } from './editor-state';
import { destination, handleGridKey, moveByKey } from './grid-keys';
import type { SheetController } from './sheet-controller';

export interface CellInputHandle {
  /** Starts editing with the cell's present text. */
  open(): void;
  /** Moves the input over the active cell, wherever that has scrolled to. */
  place(): void;
}

interface Editing {
  at: Position;
  /** What the cell held, if editing started from it. Arrow keys then move the caret, not the selection. */
  original?: string;
}

/**
 * The grid's keyboard focus: a text box that lies unseen over the active cell and appears once something is typed.
 * An input method needs a text box before its first keystroke, which an editor made on demand would be too late for.
 */
export function CellInput({ sheet, ref }: { sheet: SheetController; ref: Ref<CellInputHandle> }): ReactNode {
  const t = useT();
  const box = useRef<HTMLTextAreaElement>(null);
  const anchor = useViewpoint(sheet.datasetId, (viewpoint) => viewpoint.anchor);
  // Keys can arrive faster than renders, so the handlers go by the ref.
  const editing = useRef<Editing>(undefined);
  const [visible, setVisible] = useState(false);

  function show(state: Editing | undefined, text?: string): void {
    editing.current = state;
    setVisible(state !== undefined);
    if (text !== undefined && box.current) box.current.value = text;
  }

  function open(): void {
    const at = sheet.viewpoint.anchor;
    show({ at, original: sheet.textAt(at) }, sheet.textAt(at));
    sheet.reveal(at);
  }

  function place(): void {
    const element = box.current;
    const { row, column } = sheet.viewpoint.anchor;
    const grid = element?.parentElement;
    const cell = grid?.querySelector(`[row-index="${row}"] [col-id="${sheet.idOf(column)}"]`)?.getBoundingClientRect();
    if (!element || !grid || !cell) return;
    const { left, top } = grid.getBoundingClientRect();
    Object.assign(element.style, {
      left: `${cell.left - left}px`,
      top: `${cell.top - top}px`,
      minWidth: `${cell.width}px`,
    });
  }

  function commit(): void {
    const state = editing.current;
    const text = box.current?.value ?? '';
    if (!state) return;
    show(undefined, '');
    if (text !== state.original) void sheet.type(state.at, text);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const state = editing.current;
    if (event.nativeEvent.isComposing || event.key === 'Process') return;
    if (!state) {
      if (event.key === 'F2') open();
      else if (!handleGridKey(sheet, event)) return;
    } else if (event.key === 'Escape') {
      show(undefined, '');
    } else {
      const leaves =
        event.key === 'Enter' || event.key === 'Tab' || (state.original === undefined && event.key.startsWith('Arrow'));
      const next = leaves && destination(sheet, state.at, event);
      if (!next) return;
      commit();
      moveByKey(sheet, next, event);
    }
    event.preventDefault();
  }

  const startTyping = (): void => {
    if (editing.current) return;
    show({ at: sheet.viewpoint.anchor });
    sheet.reveal(sheet.viewpoint.anchor);
  };
  const unlessEditing =
    (act: (event: ClipboardEvent) => Promise<unknown>) =>
    (event: ClipboardEvent): void => {
      if (editing.current) return;
      event.preventDefault();
      void act(event);
    };

  useImperativeHandle(ref, () => ({ open, place }));
  useCommitOnDemand(commit);
  useEffect(place);
  useEffect(() => {
    sheet.attachInput(box.current);
    if (document.activeElement === document.body) sheet.focus();
  }, [sheet]);

  const name = sheet.outline.variables.at(anchor.column)?.name ?? t('data.newColumn');
  return (
    <textarea
      ref={box}
      rows={1}
      className={visible ? 'cell-input' : 'cell-input is-idle'}
      aria-label={t('data.cell', { name, row: anchor.row + 1, value: sheet.textAt(anchor) })}
      onKeyDown={onKeyDown}
      onInput={startTyping}
      onCompositionStart={startTyping}
      onBlur={() => document.hasFocus() && commit()}
      onCopy={unlessEditing(() => sheet.copy())}
      onCut={unlessEditing(() => sheet.cut())}
      onPaste={unlessEditing(({ clipboardData }) => sheet.paste(clipboardData.getData('text/plain')))}
    />
  );
}
