const TOLERANCE = 1e-4;
const STEPS_PER_PARAMETER = 60;

/** Nelder and Mead's search, for a few parameters without a gradient. It ends when the corners' costs agree. */
export function minimise(cost: (point: number[]) => number, start: number[], steps: number[]): number[] {
  const size = start.length;
  const corner = (point: number[]): { point: number[]; cost: number } => {
    const value = cost(point);
    return { point, cost: Number.isNaN(value) ? Infinity : value };
  };
  const corners = [start, ...steps.map((step, i) => start.with(i, start[i] + step))].map(corner);
  const centre = [...start];
  const along = (from: number[], to: number[], share: number): ReturnType<typeof corner> =>
    corner(from.map((value, i) => value + share * (to[i] - value)));
  const order = (): void => {
    for (let i = 1; i <= size; i++) {
      const moved = corners[i];
      let at = i;
      for (; at > 0 && corners[at - 1].cost > moved.cost; at--) corners[at] = corners[at - 1];
      corners[at] = moved;
    }
  };
  order();
  for (let step = 0; step < STEPS_PER_PARAMETER * size && corners[size].cost - corners[0].cost > TOLERANCE; step++) {
    const worst = corners[size];
    for (let i = 0; i < size; i++) {
      centre[i] = 0;
      for (let c = 0; c < size; c++) centre[i] += corners[c].point[i] / size;
    }
    let next = along(centre, worst.point, -1);
    if (next.cost < corners[0].cost) {
      const further = along(centre, worst.point, -2);
      if (further.cost < next.cost) next = further;
    } else if (next.cost >= corners[size - 1].cost) {
      next = along(centre, worst.point, next.cost < worst.cost ? -0.5 : 0.5);
    }
    if (next.cost < worst.cost) corners[size] = next;
    else for (let c = 1; c <= size; c++) corners[c] = along(corners[0].point, corners[c].point, 0.5);
    order();
  }
  return corners[0].point;
}
