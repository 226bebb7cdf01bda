import { countBelow } from '@shared/arrays/ascending';

/** Follows links past the places that are used up, shortening them on the way. */
function firstFree(links: Int32Array, start: number): number {
  let place = start;
  for (; links[place] !== place; place = links[place]) links[place] = links[links[place]];
  return place;
}

/** Rows to be drawn without replacement by nearness in size, each draw in logarithmic time. */
export class ControlPool {
  private readonly rows: Int32Array;
  /** Ascending, between two infinite ends that are never drawn. */
  private readonly sizes: Float64Array;
  private readonly down: Int32Array;
  private readonly up: Int32Array;

  constructor(rows: Int32Array, sizeOfRow: Float64Array) {
    this.rows = rows.toSorted((a, b) => sizeOfRow[a] - sizeOfRow[b]);
    this.sizes = Float64Array.from([-Infinity, ...Array.from(this.rows, (row) => sizeOfRow[row]), Infinity]);
    this.down = new Int32Array(this.sizes.length).map((_, place) => place);
    this.up = this.down.slice();
  }

  /** The nearest row left, unless it is further off than `tolerance`. */
  draw(size: number, tolerance: number): number | undefined {
    const { sizes, down, up } = this;
    const start = countBelow(sizes, size);
    const [lower, upper] = [firstFree(down, start - 1), firstFree(up, start)];
    const place = size - sizes[lower] < sizes[upper] - size ? lower : upper;
    if (!Number.isFinite(sizes[place]) || Math.abs(sizes[place] - size) > tolerance) return undefined;
    down[place] = place - 1;
    up[place] = place + 1;
    return this.rows[place - 1];
  }
}
