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
  /** Each name that a column has had leads to its others, so that filters can follow Undo and Redo. */
  renames: [string, string][];
  frozenColumns: number;
  refusals: Refusal[];
  /** Columns to select and scroll to, as soon as the grid has them. */
  wantedColumns?: string[];
}

export const ORIGIN = { row: 0, column: 0 };
const FRESH: Viewpoint = { anchor: ORIGIN, reach: ORIGIN, filters: [], renames: [], frozenColumns: 0, refusals: [] };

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

/** Moves each filter whose column is not there to another name that the column has had. */
export function followRenames(datasetId: number, exists: (name: string) => boolean): void {
  const { filters, renames } = viewpointOf(datasetId);
  const followed = filters.map((filter) => {
    if ('slots' in filter || exists(filter.column)) return filter;
    const names = new Set([filter.column]);
    for (const name of names)
      for (const pair of renames) if (pair.includes(name)) for (const own of pair) names.add(own);
    const column = [...names].find(exists);
    return column === undefined ? filter : { ...filter, column };
  });
  if (followed.some((filter, index) => filter !== filters[index])) changeViewpoint(datasetId, { filters: followed });
}

export function renameInFilters(datasetId: number, from: string, to: string): void {
  const { filters, renames } = viewpointOf(datasetId);
  changeViewpoint(datasetId, {
    renames: [[from, to.trim()], ...renames],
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
