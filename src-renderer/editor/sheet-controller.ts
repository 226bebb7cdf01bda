import { toFailure } from '@shared/errors';
import type { SheetOutline, ShownRow } from '@shared/ipc/data-requests';
import type { Edit, Filter, Range, View } from '@shared/project/edits';
import { cellText } from '@shared/table/cell-text';
import type { GridApi } from 'ag-grid-community';
import { request, writeClipboard } from '../app/api';
import { dismissErrors, notify, reportError } from '../app/notices';
import { storing } from '../controls/typing';
import {
  changeViewpoint,
  ORIGIN,
  selectedRange,
  viewpointOf,
  type Position,
  type Refusal,
  type Viewpoint,
} from './editor-state';

export const ROW_NUMBER_ID = 'row';
export const NEW_COLUMN_ID = 'new';

const MOVES_CELLS = /^(?:insert|delete|move|sort)/;

const clamp = (value: number, last: number): number => Math.max(0, Math.min(last, value));

/**
 * What the keyboard, the mouse, the menus and the toolbar can do to one dataset's grid.
 * One spare row and one spare column lie past the data, to type new ones into.
 */
export class SheetController {
  private api?: GridApi<ShownRow>;
  private input?: HTMLTextAreaElement | null;
  private readonly idsByName = new Map<string, string>();
  /** The rows and columns that typing or filling has reached, which the outline may not have caught up with. */
  private typedSize = ORIGIN;
  /** The column where a run of Tabs began, and to which Enter returns. */
  tabbedFrom?: number;

  constructor(
    readonly datasetId: number,
    public outline: SheetOutline,
  ) {}

  get viewpoint(): Viewpoint {
    return viewpointOf(this.datasetId);
  }

  get view(): View {
    return { datasetId: this.datasetId, filters: this.viewpoint.filters };
  }

  get range(): Range {
    return selectedRange(this.viewpoint);
  }

  /** The last cell that holds data. */
  get corner(): Position {
    return { row: Math.max(0, this.outline.shownCount - 1), column: Math.max(0, this.outline.variables.length - 1) };
  }

  /** The furthest that the selection can go. */
  get spare(): Position {
    return {
      row: Math.max(this.outline.shownCount, this.typedSize.row),
      column: Math.max(this.outline.variables.length, this.typedSize.column),
    };
  }

  /** The data's rows and the spare one, and as many more as typing or the fill handle has gone past them. */
  get drawnRows(): number {
    return Math.max(this.spare.row, this.viewpoint.fillTarget?.bottom ?? 0) + 1;
  }

  get rowHeight(): number {
    return this.api?.getSizesForCurrentTheme().rowHeight ?? 1;
  }

  get pageRows(): number {
    const { top = 0, bottom = 0 } = this.api?.getVerticalPixelRange() ?? {};
    return Math.max(1, Math.floor((bottom - top) / this.rowHeight) - 1);
  }

  attachGrid(api: GridApi<ShownRow>): void {
    this.api = api;
  }

  attachInput(input: HTMLTextAreaElement | null): void {
    this.input = input;
  }

  /** Takes in a new revision of the data, keeping the selection within it. */
  update(outline: SheetOutline): void {
    const shrunk =
      outline.shownCount < this.outline.shownCount || outline.variables.length < this.outline.variables.length;
    this.outline = outline;
    if (!shrunk) return;
    this.typedSize = ORIGIN;
    this.select(this.viewpoint.anchor, this.viewpoint.reach);
  }

  redraw(): void {
    if (this.api?.isDestroyed() !== false) return;
    if (this.api.getDisplayedRowCount() !== this.drawnRows || !this.api.isLastRowIndexKnown())
      this.api.setRowCount(this.drawnRows, true);
    this.api.refreshCells();
  }

  focus(): void {
    this.input?.focus({ preventScroll: true });
  }

  /** Ids follow names, so that a column keeps its width when it moves. */
  idOfName(name: string): string {
    if (!this.idsByName.has(name)) this.idsByName.set(name, `c${this.idsByName.size}`);
    return this.idsByName.get(name) as string;
  }

  idOf(column: number): string {
    const variable = this.outline.variables.at(column);
    return variable ? this.idOfName(variable.name) : NEW_COLUMN_ID;
  }

  /** -1 for the row numbers. */
  columnOf(id: string): number {
    return (this.api?.getColumn(id)?.getColDef().context as { column: number } | undefined)?.column ?? -1;
  }

  textAt({ row, column }: Position): string {
    const variable = this.outline.variables.at(column);
    return variable ? cellText(variable, this.api?.getDisplayedRowAtIndex(row)?.data?.cells[column] ?? null) : '';
  }

  select(anchor: Position, reach = anchor): void {
    this.tabbedFrom = undefined;
    const within = ({ row, column }: Position): Position => ({
      row: clamp(row, this.spare.row),
      column: clamp(column, this.spare.column),
    });
    changeViewpoint(this.datasetId, { anchor: within(anchor), reach: within(reach) });
  }

  reveal({ row, column }: Position = this.viewpoint.reach): void {
    this.api?.ensureIndexVisible(Math.min(row, this.api.getDisplayedRowCount() - 1));
    this.api?.ensureColumnVisible(this.idOf(column));
  }

  goTo(position: Position): void {
    this.select(position);
    this.reveal();
  }

  async edit(edit: Edit): Promise<number | undefined> {
    const count = await request('dataset.edit', { view: this.view, edit });
    dismissErrors();
    if (MOVES_CELLS.test(edit.kind)) this.detachRefusals();
    return count;
  }

  private growTo({ row, column }: Position): void {
    this.typedSize = {
      row: Math.max(this.typedSize.row, row + 1),
      column: Math.max(this.typedSize.column, column + 1),
    };
  }

  /** A value that is refused holds nothing up, so that those typed after it still land in their own cells. */
  async type(at: Position, text: string): Promise<void> {
    if (text !== '') this.growTo(at);
    try {
      await storing(this.edit({ kind: 'type', ...at, text }));
      this.setRefusal(at);
    } catch (error) {
      this.setRefusal(at, toFailure(error).detail);
      if (!this.input?.isConnected) reportError(error);
    }
  }

  /** Without a problem, forgets the cell's last one. */
  setRefusal({ row, column }: Position, problem?: Refusal['problem']): void {
    const { refusals } = this.viewpoint;
    const others = refusals.filter((other) => other.row !== row || other.column !== column);
    if (problem || others.length < refusals.length)
      changeViewpoint(this.datasetId, { refusals: problem ? [...others, { row, column, problem }] : others });
  }

  /** Once other cells have taken their places, refusals stay as notices. */
  private detachRefusals(): void {
    for (const { problem } of this.viewpoint.refusals) notify('warning', problem);
    changeViewpoint(this.datasetId, { refusals: [] });
  }

  /** Waits for an outline that has them all. */
  showWantedColumns(): void {
    const names = this.outline.variables.map(({ name }) => name);
    const columns = this.viewpoint.wantedColumns?.map((name) => names.indexOf(name)) ?? [];
    if (columns.length === 0 || columns.includes(-1)) return;
    const [first, last] = [Math.min(...columns), Math.max(...columns)].map((column) => ({ row: 0, column }));
    changeViewpoint(this.datasetId, { wantedColumns: undefined });
    this.select(first, last.column - first.column < columns.length ? last : first);
    this.reveal(last);
    this.reveal(first);
  }

  async copy(withNames = false, range = this.range): Promise<void> {
    await writeClipboard(await request('dataset.copy', { view: this.view, range, withNames }));
  }

  async cut(): Promise<void> {
    const { range } = this;
    await this.copy(false, range);
    await this.edit({ kind: 'clear', range });
  }

  paste(text: string): Promise<unknown> {
    return this.edit({ kind: 'paste', range: this.range, text });
  }

  /** Copies the selection's first row down, or first column across; a single one is copied from its neighbour. */
  fill(direction: 'down' | 'right'): Promise<unknown> {
    const [start, end] = direction === 'down' ? (['top', 'bottom'] as const) : (['left', 'right'] as const);
    const { range } = this;
    const first = range[start] === range[end] ? Math.max(0, range[start] - 1) : range[start];
    return this.edit({
      kind: 'fill',
      source: { ...range, [start]: first, [end]: first },
      target: { ...range, [start]: first },
    });
  }

  async fillFrom(source: Range, target: Range): Promise<void> {
    const end = { row: target.bottom, column: target.right };
    this.growTo(end);
    this.select({ row: target.top, column: target.left }, end);
    await this.edit({ kind: 'fill', source, target });
  }

  async move(axis: 'row' | 'column', by: -1 | 1): Promise<void> {
    const { range, viewpoint } = this;
    const ends = [viewpoint.anchor, viewpoint.reach].map((end) => ({ ...end, [axis]: end[axis] + by }));
    if (ends.some((end) => end[axis] < 0 || end[axis] > this.corner[axis])) return;
    this.select(ends[0], ends[1]);
    await this.edit({ kind: axis === 'row' ? 'moveRows' : 'moveColumns', range, by });
  }

  setFilters(filters: Filter[]): void {
    const top = { row: 0, column: this.viewpoint.anchor.column };
    this.typedSize = ORIGIN;
    this.detachRefusals();
    changeViewpoint(this.datasetId, { filters, anchor: top, reach: top });
    this.reveal();
  }
}
