// The cases of a factorial design, reduced to each cell's count, means and sums of products.

export interface Factor {
  /** Each row's level, from 0. */
  levels: Int32Array;
  count: number;
}

export interface Cell {
  levels: number[];
  n: number;
  means: Float64Array;
  /** About the cell's means. */
  products: Float64Array[];
}

/** Each row's cell, numbered in the order of the factors' levels, and the levels of each cell that has a row. */
export function crossOf(factors: Factor[], rowCount: number): { ofRow: Float64Array; levels: number[][] } {
  const codes = new Float64Array(rowCount);
  for (const { levels, count } of factors)
    for (let row = 0; row < rowCount; row++) codes[row] = codes[row] * count + levels[row];
  const firstRows = new Map<number, number>();
  for (let row = 0; row < rowCount; row++) if (!firstRows.has(codes[row])) firstRows.set(codes[row], row);
  const sorted = [...firstRows].sort(([a], [b]) => a - b);
  const places = new Map(sorted.map(([code], place) => [code, place]));
  return {
    ofRow: codes.map((code) => places.get(code)!),
    levels: sorted.map(([, row]) => factors.map(({ levels }) => levels[row])),
  };
}

export function cellsOf(cross: ReturnType<typeof crossOf>, columns: Float64Array[], weights?: Float64Array): Cell[] {
  const size = columns.length;
  const cells = cross.levels.map((levels) => ({
    levels,
    n: 0,
    means: new Float64Array(size),
    products: columns.map(() => new Float64Array(size)),
  }));
  const gaps = new Float64Array(size);
  // Welford's update, which loses no digits to a large mean.
  for (let row = 0; row < cross.ofRow.length; row++) {
    const cell = cells[cross.ofRow[row]];
    const weight = weights ? weights[row] : 1;
    const share = weight / (cell.n += weight);
    for (let i = 0; i < size; i++) {
      gaps[i] = columns[i][row] - cell.means[i];
      cell.means[i] += share * gaps[i];
      for (let j = 0; j <= i; j++) cell.products[i][j] += weight * (1 - share) * gaps[i] * gaps[j];
    }
  }
  for (const { products } of cells)
    for (let i = 0; i < size; i++) for (let j = 0; j < i; j++) products[j][i] = products[i][j];
  return cells;
}
