import { indices } from '@shared/arrays/indices';
import { UserError } from '@shared/errors';
import { refreshFormulas } from '@shared/formula/live';
import type { Item } from '@shared/project/items';
import { columnsSetApart } from '@shared/structure/find-structure';
import { NO_STRUCTURE, renamedIn, structureColumns, withinColumns, type Structure } from '@shared/structure/structure';
import type { TableChange } from '@shared/table/change';
import { takeValues } from '@shared/table/rows';
import { checkTableSize, numberColumn, variableOf, type CellValue, type Column, type Table } from '@shared/table/table';
import type { Variable } from '@shared/table/variable';
import type { Action } from '../action';
import { writeAll, writeChunkGradually, writeSlots, type Values } from './chunks';
import { Dataset } from './dataset';
import { CHUNK_ROWS, EMPTY_LAYOUT, layoutSchema, type Layout } from './layout';
import { review, type Finding } from './review';

/** In a list of rows, a new empty one. */
export const NEW_ROW = -1;

/** A dataset being changed within an action. It writes only the chunks that differ. */
export class DatasetDraft extends Dataset {
  /** The rows whose cells were set, by column. */
  readonly typedInto = new Map<number, ArrayLike<number>>();
  /** The columns that live formulas must catch up with. */
  private changed: Set<string> | 'all' = new Set();

  private constructor(
    private readonly action: Action,
    private readonly original: Layout,
  ) {
    super(action.blobs, original);
  }

  /** Applies `change`, brings formula columns up to date and stores the outcome, unless it is no different. */
  static async revise(action: Action, item: Item, change: (draft: DatasetDraft) => unknown): Promise<Item> {
    const draft = new DatasetDraft(action, action.blobs.readJson(item.revision, layoutSchema));
    await change(draft);
    draft.checkWeight();
    draft.refreshFormulas();
    return draft.isChanged() ? action.update(item, { content: draft.layout }) : item;
  }

  /** Writes a whole table, pausing between columns so that a large one does not hold up the window. */
  static async layOut(action: Action, table: Table): Promise<Layout> {
    const { rowCount, columns, rowFlags, notes = [], structure = NO_STRUCTURE } = table;
    checkTableSize(rowCount, columns.length);
    const draft = new DatasetDraft(action, { ...EMPTY_LAYOUT, rowCount, slotCount: rowCount, notes, structure });
    const stored: Layout['columns'] = [];
    for (const column of columns) {
      const chunks: number[] = [];
      for (let start = 0; start < rowCount; start += CHUNK_ROWS) {
        chunks.push(await writeChunkGradually(action, column.values.slice(start, start + CHUNK_ROWS)));
      }
      stored.push({ variable: variableOf(column), chunks });
    }
    if (rowFlags) draft.setRowFlags(rowFlags);
    return { ...draft.layout, columns: stored };
  }

  isChanged(): boolean {
    return JSON.stringify(this.layout) !== JSON.stringify(this.original);
  }

  setCells(column: number, rows: ArrayLike<number>, values: ArrayLike<CellValue>): void {
    const { variable, chunks } = this.layout.columns[column];
    this.typedInto.set(column, rows);
    this.store(column, variable, writeSlots(this.action, chunks, variable.type, this.slotsOf(rows), values));
  }

  /** Replaces the column at `index`; by default the one of its name, or else it goes at the end. */
  putColumn(column: Column, index = this.indexOf(column.name)): void {
    const previous = this.layout.columns[index] as Layout['columns'][number] | undefined;
    const reusable = previous?.variable.type === column.type ? previous.chunks : [];
    this.store(
      previous ? index : this.columnCount,
      variableOf(column),
      writeAll(this.action, this.bySlot(column), reusable),
    );
  }

  emptyColumn(column: number): void {
    this.store(column, this.variable(column), []);
  }

  /** The type may change only if the column is empty. */
  setVariable(column: number, variable: Variable): void {
    const structure = renamedIn(this.structure, this.variable(column).name, variable.name);
    this.layout = { ...this.layout, structure };
    this.store(column, variable, this.layout.columns[column].chunks);
  }

  /** The columns that remain, in their new order: each an index, or the variable of a new empty column. */
  arrangeColumns(columns: (number | Variable)[]): void {
    checkTableSize(this.rowCount, columns.length);
    const stored = columns.map((entry) =>
      typeof entry === 'number' ? this.layout.columns[entry] : { variable: entry, chunks: [] },
    );
    const names = new Set(stored.map(({ variable }) => variable.name));
    this.layout = { ...this.layout, columns: stored };
    this.setStructure(withinColumns(this.structure, (name) => names.has(name)));
  }

  /** The columns that thereby become its unit, time or weight stop being default inputs. */
  setStructure(structure: Structure): void {
    if (JSON.stringify(structure) === JSON.stringify(this.structure)) return;
    const earlier = structureColumns(this.structure);
    this.layout = { ...this.layout, structure };
    this.changed = 'all';
    const keys = structureColumns(structure).filter((name) => !earlier.includes(name));
    const table = this.tableWith(keys.map((name) => this.column(this.indexOf(name))));
    for (const column of columnsSetApart(table, structure))
      this.setVariable(this.indexOf(column.name), variableOf(column));
  }

  /** Empty number columns. */
  insertColumns(at: number, names: string[]): void {
    const existing = [...indices(this.columnCount)];
    const added = names.map((name) => variableOf(numberColumn(name, [])));
    this.arrangeColumns([...existing.slice(0, at), ...added, ...existing.slice(at)]);
  }

  /** The rows that remain, in their new order: each an index, or `NEW_ROW`. No row may appear twice. */
  arrangeRows(rows: ArrayLike<number>): void {
    checkTableSize(rows.length, this.columnCount);
    const current = this.allSlots();
    let { slotCount } = this.layout;
    const slots = new Float64Array(rows.length);
    for (let i = 0; i < rows.length; i++)
      slots[i] = rows[i] === NEW_ROW ? slotCount++ : (current?.[rows[i]] ?? rows[i]);
    const plain = slots.length === slotCount && slots.every((slot, row) => slot === row);
    const order = plain ? null : writeAll(this.action, slots, this.layout.order ?? []);
    this.layout = { ...this.layout, rowCount: rows.length, slotCount, order };
    this.changed = 'all';
  }

  growTo(rowCount: number): void {
    if (rowCount <= this.rowCount) return;
    checkTableSize(rowCount, this.columnCount);
    this.arrangeRows(indices(rowCount).fill(NEW_ROW, this.rowCount));
  }

  setRowFlags(rowFlags: Uint8Array): void {
    const values = new Float64Array(rowFlags).map((flags) => flags || NaN);
    const flags = writeAll(this.action, this.bySlot(numberColumn('flags', values)), this.layout.flags);
    this.layout = { ...this.layout, flags };
    this.changed = 'all';
  }

  apply({ columns = [], rowFlags, rows }: TableChange): void {
    for (const column of columns) this.putColumn(column);
    if (rowFlags) this.setRowFlags(rowFlags);
    if (rows) this.arrangeRows(rows);
    this.review();
  }

  review(): Finding[] {
    return review(this, new Dataset(this.blobs, this.original));
  }

  private store(index: number, variable: Variable, chunks: number[]): void {
    const columns = [...this.layout.columns];
    columns[index] = { variable, chunks };
    checkTableSize(this.rowCount, columns.length);
    this.layout = { ...this.layout, columns };
    if (this.changed !== 'all') this.changed.add(variable.name);
  }

  private bySlot(column: Column): Values {
    const slots = this.allSlots();
    if (!slots) return column.values;
    const rowOfSlot = new Int32Array(this.layout.slotCount).fill(-1);
    for (let row = 0; row < slots.length; row++) rowOfSlot[slots[row]] = row;
    return takeValues(column, rowOfSlot).values;
  }

  private checkWeight(): void {
    const { weight } = this.structure;
    if (weight !== undefined && this.variable(this.indexOf(weight)).type !== 'number')
      throw new UserError('structure.weightNotNumber', { name: weight });
  }

  private refreshFormulas(): void {
    const { variables, rowCount, structure } = this;
    if (!variables.some(({ formula }) => formula)) return;
    const changed = this.changed === 'all' ? 'all' : [...this.changed];
    const read = (name: string): Column => this.column(this.indexOf(name));
    for (const column of refreshFormulas(variables, read, changed, {
      rowCount,
      rowFlags: this.rowFlags(),
      structure,
    })) {
      this.putColumn(column);
    }
  }
}
