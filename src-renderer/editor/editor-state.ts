import type { Message } from '@shared/locales/text';
import type { Filter, Range } from '@shared/project/edits';
import { create } from 'zustand';

export interface Position {
  row: number;
  column: number;
}

/** Something typed that its cell did not take. */
export interface Refusal extends Position {
  problem: Message;
}

/** How one dataset is being looked at. None of it is stored in the project. */
export interface Viewpoint {
  /** The active cell, where the selection started. */
  anchor: Position;
  /** The selection's opposite corner. */
  reach: Position;
  /** The area that the fill handle is being dragged over. */
  fillTarget?: Range;
  filters: Filter[];
  frozenColumns: number;
  refusals: Refusal[];
  /** Columns to select and scroll to, as soon as the grid has them. */
  wantedColumns?: string[];
}

export const ORIGIN = { row: 0, column: 0 };
const FRESH: Viewpoint = { anchor: ORIGIN, reach: ORIGIN, filters: [], frozenColumns: 0, refusals: [] };

interface EditorState {
  viewpoints: Record<number, Viewpoint>;
  /** How often Find has been asked for since it was closed; each time takes the focus to it. */
  findRequests: number;
}

export const useEditor = create<EditorState>(() => ({ viewpoints: {}, findRequests: 0 }));

export function viewpointOf(datasetId: number, state: EditorState = useEditor.getState()): Viewpoint {
  return state.viewpoints[datasetId] ?? FRESH;
}

export function useViewpoint<T>(datasetId: number, select: (viewpoint: Viewpoint) => T): T {
  return useEditor((state) => select(viewpointOf(datasetId, state)));
}

export function changeViewpoint(datasetId: number, changes: Partial<Viewpoint>): void {
  useEditor.setState(({ viewpoints }) => ({
    viewpoints: { ...viewpoints, [datasetId]: { ...viewpointOf(datasetId), ...changes } },
  }));
}

export function renameInFilters(datasetId: number, from: string, to: string): void {
  const { filters } = viewpointOf(datasetId);
  changeViewpoint(datasetId, {
    filters: filters.map((filter) =>
      'slots' in filter || filter.column !== from ? filter : { ...filter, column: to.trim() },
    ),
  });
}

export function selectedRange({ anchor, reach }: Pick<Viewpoint, 'anchor' | 'reach'>): Range {
  return {
    top: Math.min(anchor.row, reach.row),
    bottom: Math.max(anchor.row, reach.row),
    left: Math.min(anchor.column, reach.column),
    right: Math.max(anchor.column, reach.column),
  };
}

export function contains({ top, bottom, left, right }: Range, { row, column }: Position): boolean {
  return row >= top && row <= bottom && column >= left && column <= right;
}
