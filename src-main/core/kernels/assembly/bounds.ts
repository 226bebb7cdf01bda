// Hamerly's bounds for k-means, with the runner-up apart. A row keeps its centre while the paths of that centre and
// its rival stay within one allowance, and its cluster's drift against the fastest of the rest within another.
// A row's state is two 32-bit cluster numbers and the two allowances; a cluster's is its path and drift, as doubles.
import { bytes } from './lanes';

const ROW_STATE: usize = 24;

/** Lists the rows whose nearest centre may have changed, and returns how many. */
export function doubtfulRows(queue: usize, states: usize, rows: i32, travels: usize): i32 {
  let end = queue;
  for (let row = 0; row < rows; row++, states += ROW_STATE) {
    const own = travels + 16 * <usize>load<i32>(states);
    const rival = travels + 16 * <usize>load<i32>(states, 4);
    const nearRival = <usize>(load<f64>(own) + load<f64>(rival) > load<f64>(states, 8));
    store<i32>(end, row);
    end += 4 * (nearRival | (<usize>(load<f64>(own, 8) > load<f64>(states, 16))));
  }
  return <i32>((end - queue) / 4);
}

/**
 * Renews the states of the queued rows from the five lines of `leastThree`, as distances. Lists each row that changed
 * cluster with the one that it left, and returns how many.
 */
export function renewBounds(
  changes: usize,
  states: usize,
  travels: usize,
  queue: usize,
  found: usize,
  count: usize,
  stride: usize,
): i32 {
  const line = bytes(stride);
  let end = changes;
  for (const last = queue + 4 * count; queue < last; queue += 4, found += sizeof<Real>()) {
    const state = states + ROW_STATE * <usize>load<i32>(queue);
    const own = <i32>load<Real>(found + 3 * line);
    const rival = <i32>load<Real>(found + 4 * line);
    const first = <f64>load<Real>(found);
    const paths = load<f64>(travels + 16 * <usize>own) + load<f64>(travels + 16 * <usize>rival);
    store<i32>(end, load<i32>(queue));
    store<i32>(end, load<i32>(state), 4);
    end += 8 * <usize>(load<i32>(state) !== own);
    store<i32>(state, own);
    store<i32>(state, rival, 4);
    store<f64>(state, paths + <f64>load<Real>(found + line) - first, 8);
    store<f64>(state, load<f64>(travels + 16 * <usize>own, 8) + <f64>load<Real>(found + 2 * line) - first, 16);
  }
  return <i32>((end - changes) / 8);
}
