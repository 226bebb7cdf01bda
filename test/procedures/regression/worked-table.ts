import { tableWith } from '../support';

// In R: i = 0:59, with the same formulas.
export const column = (valueAt) => Array.from({ length: 60 }, (_, i) => valueAt(i));
const x = column((i) => (i * 7) % 11);
const z = column((i) => (i * 5) % 13);
const m = column((i) => x[i] / 2 + ((i * 3) % 7));
const k = column((i) => m[i] / 3 + ((i * 11) % 5));
const y = column((i) => 0.3 * x[i] + 0.5 * m[i] + 0.4 * k[i] + 0.05 * x[i] * z[i] + ((i * 13) % 17) / 3);
export const columns = {
  x,
  z,
  m,
  k,
  y,
  g: column((i) => 'abc'[i % 3]),
  u: column((i) => Math.floor(i / 4)),
  o: y.map((value) => 1 + [6, 8, 10.5].filter((cut) => value > cut).length),
};

export const workedTable = (more = {}, structure = {}) => ({
  ...tableWith({ ...columns, ...more }),
  structure: { unit: [], time: [], chosen: true, ...structure },
});
