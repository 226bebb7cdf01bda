import { setImmediate as letEventsRun } from 'node:timers/promises';
import { UserError } from '@shared/errors';
import type { DataOutline } from '@shared/procedures/declaration';
import type { Item } from '@shared/project/items';
import { choiceOf, withinColumns, type Structure } from '@shared/structure/structure';
import { takeValues } from '@shared/table/rows';
import { isMissing, type CellValue, type Column, type Table } from '@shared/table/table';
import type { Variable } from '@shared/table/variable';
import type { Blobs } from '../blobs';
import { readAll, readSlots } from './chunks';
import { fingerprint } from './fingerprint';
import { layoutSchema, type Layout } from './layout';

/** Reads one revision of a stored dataset, loading only the chunks that it is asked about. */
export class Dataset implements DataOutline {
  private orderCache?: { chunks: number[]; slots: Int32Array };

  constructor(
    protected readonly blobs: Blobs,
    protected layout: Layout,
  ) {}

  static of({ blobs }: { blobs: Blobs }, item: Item): Dataset {
    return new Dataset(blobs, blobs.readJson(item.revision, layoutSchema));
  }

  get rowCount(): number {
    return this.layout.rowCount;
  }

  get columnCount(): number {
    return this.layout.columns.length;
  }

  get variables(): Variable[] {
    return this.layout.columns.map(({ variable }) => variable);
  }

  get notes(): string[] {
    return this.layout.notes;
  }

  get structure(): Structure {
    return this.layout.structure;
  }

  variable(column: number): Variable {
    if (column >= this.columnCount) throw new UserError('project.itemGone');
    return this.layout.columns[column].variable;
  }

  /** -1 when there is no such column. */
  indexOf(name: string): number {
    return this.layout.columns.findIndex(({ variable }) => variable.name === name);
  }

  indexOfNamed(name: string): number {
    const index = this.indexOf(name);
    if (index >= 0) return index;
    throw new UserError('table.noSuchColumn', { name, columns: this.variables.map((variable) => variable.name) });
  }

  cells(column: number, rows: ArrayLike<number>): CellValue[] {
    const { type } = this.variable(column);
    return readSlots(this.blobs, this.layout.columns[column].chunks, type, this.slotsOf(rows));
  }

  column(index: number): Column {
    const variable = this.variable(index);
    return this.inRowOrder(variable, this.layout.columns[index].chunks);
  }

  fingerprint(names = this.variables.map(({ name }) => name), inAnyOrder = false): string {
    return fingerprint(this.blobs, this.layout, names, inAnyOrder);
  }

  /** Changes when the unit, time or weight does. `byValue`, it goes by their values and not their names. */
  structurePrint(byValue = false): string {
    const parts = choiceOf(this.structure);
    return JSON.stringify(
      byValue ? Object.values(parts).map((names) => names.length > 0 && this.fingerprint(names, true)) : parts,
    );
  }

  isBlank(column: number): boolean {
    return this.column(column).values.every(isMissing);
  }

  flagsAt(rows: ArrayLike<number>): number[] {
    return readSlots(this.blobs, this.layout.flags, 'number', this.slotsOf(rows)).map(Number);
  }

  rowFlags(): Uint8Array | undefined {
    if (!this.layout.flags.some(Boolean)) return undefined;
    return new Uint8Array(this.inRowOrder({ type: 'number' }, this.layout.flags).values as Float64Array);
  }

  /** Pauses between columns, so that a large table does not hold up the window. */
  async table(names?: string[]): Promise<Table> {
    const wanted = names && new Set(names);
    const columns: Column[] = [];
    for (const [index, { name }] of this.variables.entries()) {
      if (wanted && !wanted.has(name)) continue;
      columns.push(this.column(index));
      await letEventsRun();
    }
    return this.tableWith(columns);
  }

  wholeTable(): Table {
    return this.tableWith(this.variables.map((_, index) => this.column(index)));
  }

  protected tableWith(columns: Column[]): Table {
    const structure = withinColumns(this.structure, (name) => columns.some((column) => column.name === name));
    return { rowCount: this.rowCount, columns, rowFlags: this.rowFlags(), notes: this.notes, structure };
  }

  protected slotsOf(rows: ArrayLike<number>): ArrayLike<number> {
    const { order } = this.layout;
    return order ? readSlots(this.blobs, order, 'number', rows).map(Number) : rows;
  }

  /** Every row's slot, or undefined while they are the same. */
  allSlots(): Int32Array | undefined {
    const { order } = this.layout;
    if (!order) return undefined;
    if (this.orderCache?.chunks !== order) {
      const slots = new Int32Array(readAll(this.blobs, order, 'number', this.rowCount) as Float64Array);
      this.orderCache = { chunks: order, slots };
    }
    return this.orderCache.slots;
  }

  private inRowOrder(variable: Pick<Variable, 'type'>, chunks: number[]): Column {
    const column = { ...variable, values: readAll(this.blobs, chunks, variable.type, this.layout.slotCount) } as Column;
    const slots = this.allSlots();
    return slots ? takeValues(column, slots) : column;
  }
}
