// One statistic for every pair of a row's group and a column's group, totals included, each from the cases themselves.
import { CASE_STATISTICS } from '@main/core/statistics/case-statistics';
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
    side: Axis,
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
        const cells = new Int32Array(rows.length);
        for (let i = 0; i < rows.length; i++)
          cells[i] = down[i] < 0 || across[i] < 0 ? -1 : down[i] * this.width + across[i];
        for (let measure = 0; measure < this.measures.length; measure++) this.summarise(measure, rows, cells);
      }
    }
    return this;
  }

  /** A counting sort brings each cell's values together. */
  private summarise(measure: number, rows: Int32Array, cells: Int32Array): void {
    const { values, statistic } = this.measures[measure];
    const ends = new Int32Array(this.values[measure].length + 1);
    for (let i = 0; i < rows.length; i++) if (cells[i] >= 0 && !Number.isNaN(values[rows[i]])) ends[cells[i] + 1]++;
    for (let cell = 1; cell < ends.length; cell++) ends[cell] += ends[cell - 1];
    const sorted = new Float64Array(ends.at(-1)!);
    const weights = this.weights && new Float64Array(sorted.length);
    for (let i = 0; i < rows.length; i++) {
      if (cells[i] < 0 || Number.isNaN(values[rows[i]])) continue;
      const place = ends[cells[i]]++;
      sorted[place] = values[rows[i]];
      if (weights) weights[place] = this.weights![rows[i]];
    }
    for (let cell = 0, start = 0; start < sorted.length; start = ends[cell++]) {
      if (ends[cell] === start) continue;
      const cases = { values: sorted.subarray(start, ends[cell]), weights: weights?.subarray(start, ends[cell]) };
      this.values[measure][cell] = CASE_STATISTICS[statistic](cases);
      this.counts[measure][cell] = cases.values.length;
    }
  }
}
