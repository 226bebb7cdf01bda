import type { SheetOutline, ShownRow } from '@shared/ipc/data-requests';
import type { Edit, Filter, Range, View } from '@shared/project/edits';
import { cellText } from '@shared/table/cell-text';
import type { GridApi } from 'ag-grid-community';
import { request, writeClipboard } from '../app/api';
import { dismissErrors } from '../app/notices';
import { changeViewpoint, selectedRange, viewpointOf, type Position, type Viewpoint } from './editor-state';

export const ROW_NUMBER_ID = 'row';
export const NEW_COLUMN_ID = 'new';

const clamp = (value: number, last: number): number => Math.max(0, Math.min(last, value));

/**
 * What the keyboard, the mouse, the menus and the toolbar can do to one dataset's grid.
 * One spare row and one spare column lie past the data, to type new ones into.
 */
export class SheetController {
  private api?: GridApi<ShownRow>;
  private input?: HTMLTextAreaElement | null;
  private readonly idsByName = new Map<string, string>();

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

  get pageRows(): number {
    const { top = 0, bottom = 0 } = this.api?.getVerticalPixelRange() ?? {};
    return Math.max(1, Math.floor((bottom - top) / (this.api?.getSizesForCurrentTheme().rowHeight ?? 1)) - 1);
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
    if (shrunk) this.select(this.viewpoint.anchor, this.viewpoint.reach);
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

  /** `slack` lets the selection run ahead onto a row or column that an edit under way is adding. */
  select(anchor: Position, reach = anchor, slack = 0): void {
    const within = ({ row, column }: Position): Position => ({
      row: clamp(row, this.outline.shownCount + slack),
      column: clamp(column, this.outline.variables.length + slack),
    });
    changeViewpoint(this.datasetId, { anchor: within(anchor), reach: within(reach) });
  }

  reveal({ row, column }: Position = this.viewpoint.reach): void {
    this.api?.ensureIndexVisible(Math.min(row, this.api.getDisplayedRowCount() - 1));
    this.api?.ensureColumnVisible(this.idOf(column));
  }

  goTo(position: Position, slack = 0): void {
    this.select(position, position, slack);
    this.reveal();
  }

  async edit(edit: Edit): Promise<number | undefined> {
    const count = await request('dataset.edit', { view: this.view, edit });
    dismissErrors();
    return count;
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

  async move(axis: 'row' | 'column', by: -1 | 1): Promise<void> {
    const { range, viewpoint } = this;
    const ends = [viewpoint.anchor, viewpoint.reach].map((end) => ({ ...end, [axis]: end[axis] + by }));
    if (ends.some((end) => end[axis] < 0 || end[axis] > this.corner[axis])) return;
    this.select(ends[0], ends[1]);
    await this.edit({ kind: axis === 'row' ? 'moveRows' : 'moveColumns', range, by });
  }

  setFilters(filters: Filter[]): void {
    const top = { row: 0, column: this.viewpoint.anchor.column };
    changeViewpoint(this.datasetId, { filters, anchor: top, reach: top });
    this.reveal();
  }
}
