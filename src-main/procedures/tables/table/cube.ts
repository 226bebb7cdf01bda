// One statistic for every pair of a row's group and a column's group, totals included, each from the cases themselves.
import { CASE_STATISTICS } from '@main/core/statistics/case-statistics';
import { pick } from '@shared/arrays/indices';
import { sortRows } from '@shared/table/row-order';
import { rowsWhere } from '@shared/table/rows';
import type { Axis, Group } from './axis';
import type { Measure } from './measures';

/** Some of the data's rows, with the group of each at every depth of the side and of the top. */
export interface Placed {
  rows: Int32Array;
  side: Int32Array[];
  top: Int32Array[];
}

export class Cube {
  private readonly width: number;
  private readonly values: Float64Array[];
  /** How many rows had a value. */
  private readonly counts: Int32Array[];

  constructor(
    private readonly side: Axis,
    top: Axis,
    private readonly measures: Measure[],
    private readonly weights?: Float64Array,
  ) {
    this.width = top.groups.length;
    const size = side.groups.length * this.width;
    this.values = measures.map(({ statistic }) => new Float64Array(size).fill(statistic === 'count' ? 0 : NaN));
    this.counts = measures.map(() => new Int32Array(size));
  }

  value(measure: number, row: Group, column: Group): number {
    return this.values[measure][row.id * this.width + column.id];
  }

  count(measure: number, row: Group, column: Group): number {
    return this.counts[measure][row.id * this.width + column.id];
  }

  fill({ rows, side, top }: Placed): this {
    for (const down of side) {
      for (const across of top) {
        const places = sortRows(
          rowsWhere(rows.length, (i) => down[i] >= 0 && across[i] >= 0),
          [
            { ranks: down, count: this.side.groups.length },
            { ranks: across, count: this.width },
          ],
        );
        const cellAt = (i: number): number => down[places[i]] * this.width + across[places[i]];
        const sorted = places.map((place) => rows[place]);
        for (let start = 0, end = 1; end <= places.length; end++) {
          if (end < places.length && cellAt(end) === cellAt(start)) continue;
          this.summarise(cellAt(start), sorted.subarray(start, end));
          start = end;
        }
      }
    }
    return this;
  }

  private summarise(cell: number, rows: Int32Array): void {
    this.measures.forEach(({ values, statistic, isComplete }, measure) => {
      const own = isComplete ? rows : rows.filter((row) => !Number.isNaN(values[row]));
      const cases = { values: pick(values, own), weights: this.weights && pick(this.weights, own) };
      this.values[measure][cell] = CASE_STATISTICS[statistic](cases);
      this.counts[measure][cell] = own.length;
    });
  }
}
