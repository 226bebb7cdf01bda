/** Units are numbered row by row. */
export interface Grid {
  rows: number;
  columns: number;
  hexagonal: boolean;
}

/** Where each unit lies, neighbours being one apart. */
export function unitPositions({ rows, columns, hexagonal }: Grid): { x: number; y: number }[] {
  return Array.from({ length: rows * columns }, (_, unit) => {
    const row = Math.floor(unit / columns);
    return hexagonal
      ? { x: (unit % columns) + (row % 2) / 2, y: (row * Math.sqrt(3)) / 2 }
      : { x: unit % columns, y: row };
  });
}

function squaredGridDistance(grid: Grid): (a: number, b: number) => number {
  const places = unitPositions(grid);
  return (a, b) => (places[a].x - places[b].x) ** 2 + (places[a].y - places[b].y) ** 2;
}

/** The six units around each on a hexagonal grid, or the eight on a square one. */
export function neighboursOf(grid: Grid): number[][] {
  const between = squaredGridDistance(grid);
  const units = [...unitPositions(grid).keys()];
  return units.map((unit) => units.filter((other) => other !== unit && between(unit, other) < 2.5));
}
