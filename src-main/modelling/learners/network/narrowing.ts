import { pickColumns } from '@main/core/algebra/matrix';
import type { Network } from '@main/core/network/architecture';
import type { TrainingSet } from '../learner';

export interface Narrowed {
  set: TrainingSet;
  used: number[];
  /** The same network on all the columns, with zero weights on those it does not use. */
  widen: (network: Network) => Network;
}

/** The training set with only some columns of x. */
export function narrow(set: TrainingSet, keep: (column: TrainingSet['columns'][number]) => boolean): Narrowed {
  const used = [...set.columns.keys()].filter((column) => keep(set.columns[column]));
  if (used.length === set.columns.length) return { set, used, widen: (network) => network };
  const widenRow = (row: number[]): number[] => {
    const wide = new Array<number>(set.columns.length).fill(0);
    used.forEach((column, index) => (wide[column] = row[index]));
    return wide;
  };
  return {
    used,
    set: {
      ...set,
      x: pickColumns(set.x, used),
      columns: used.map((column) => set.columns[column]),
    },
    widen: ({ layers: [first, ...rest], direct }) => ({
      layers: [{ ...first, weights: first.weights.map(widenRow) }, ...rest],
      ...(direct && { direct: direct.map(widenRow) }),
    }),
  };
}
