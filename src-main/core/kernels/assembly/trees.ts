// Grows one tree from histograms, in single precision in both builds.
// A row's record is 1, its weight, and then its weight times each output, padded to whole vectors.
import { VECTOR } from './lanes';

/** What stays the same from tree to tree. `HistogramGrower` writes these fields in this order. */
@unmanaged
class Plan {
  /** A byte for each row, column after column. */
  bins: usize;
  rowCount: usize;
  columnCount: u32;
  /** By column: 256 times the cells per bin, or 0 where the bins are categories. */
  scales: usize;
  lastBins: usize;
  /** The columns, in an order that each node shuffles. */
  order: usize;
  records: usize;
  recordBytes: usize;
  outputCount: u32;
  /** Scratch: the records of one node about its mean, a histogram, and a list of rows. */
  centred: usize;
  histogram: usize;
  spare: usize;
  /** Four whole numbers for each node: its column or −1, its cut, its lower child and its range of cuts; or a leaf's first and last rows. */
  nodes: usize;
  tried: u32;
  smallestLeaf: u32;
  depth: u32;
}

const CELLS: usize = 256;
const NODE: usize = 16;
/** Up to this many rows, comparing each with every other is quicker than a histogram. */
const FEW: usize = 24;
/** A node whose risk is below this share of its sum of squares is pure but for rounding. */
const PURE: f32 = 1e-11;

const OCCUPIED = memory.data(256, 16);
const LISTED = memory.data(256, 16);
const KEYS = memory.data(1024, 16);
const SUMS = memory.data(2048, 16);

let state: u32 = 1;
let nodeCount: u32 = 0;
let nodeWeight: f32 = 0;
let penalty: f32 = 0;
let foundCut: i32 = 0;
/** The lowest and the highest cut that part the rows alike, a byte each. */
let foundRange: i32 = 0;

/** Marsaglia's xorshift, as a whole number below `count`. */
function draw(count: u32): u32 {
  state ^= state << 13;
  state ^= state >> 17;
  state ^= state << 5;
  return <u32>((<u64>state * <u64>count) >> 32);
}

function isHigh(bin: i32, cut: i32, isCategory: bool): u32 {
  return select<u32>((cut >> bin) & 1, <u32>(bin > cut), isCategory);
}

/** Writes the rows' records about their mean, and returns their squared error, or 0 if they are all alike. */
function centre(plan: Plan, rows: usize, n: usize): f32 {
  const size = plan.recordBytes;
  const records = plan.records;
  const centred = plan.centred;
  let risk = f32x4.splat(0);
  let level = risk;
  for (let lane: usize = 0; lane < size; lane += VECTOR) {
    let sum = f32x4.splat(0);
    for (let i: usize = 0; i < n; i++) sum = f32x4.add(sum, v128.load(records + size * load<u32>(rows + 4 * i) + lane));
    if (lane === 0) nodeWeight = f32x4.extract_lane(sum, 1);
    const outputs = lane === 0 ? i32x4(0, 0, -1, -1) : i32x4.splat(-1);
    const mean = v128.and(f32x4.div(sum, f32x4.splat(nodeWeight)), outputs);
    level = f32x4.add(level, f32x4.mul(mean, sum));
    for (let i: usize = 0; i < n; i++) {
      const record = records + size * load<u32>(rows + 4 * i);
      const weight = v128.load32_splat(record, 4);
      const own = f32x4.sub(v128.load(record + lane), f32x4.mul(mean, weight));
      v128.store(centred + size * i + lane, own);
      risk = f32x4.add(risk, v128.and(f32x4.div(f32x4.mul(own, own), weight), outputs));
    }
  }
  return total(risk) > PURE * total(level) ? total(risk) : 0;
}

function total(lanes: v128): f32 {
  const pairs = f32x4.add(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

function addToCell(histogram: usize, bins: usize, row: usize, record: usize, scale: u32, offset: u32): void {
  const at = histogram + VECTOR * ((<u32>load<u8>(bins + load<u32>(row)) * scale + offset) >> 8);
  v128.store(at, f32x4.add(v128.load(at), v128.load(record)));
}

/** `fillCells` for records of one vector. Odd rows have cells of their own, so that a sum seldom waits for the last. */
function fillFewCells(plan: Plan, bins: usize, rows: usize, n: usize, cells: u32, scale: u32, offset: u32): usize {
  const histogram = plan.histogram;
  const odd = histogram + VECTOR * cells;
  const end = rows + 4 * n;
  let record = plan.centred;
  for (; rows + 4 < end; rows += 8, record += 2 * VECTOR) {
    inline.always(addToCell(histogram, bins, rows, record, scale, offset));
    inline.always(addToCell(odd, bins, rows + 4, record + VECTOR, scale, offset));
  }
  if (rows < end) addToCell(histogram, bins, rows, record, scale, offset);
  let count: usize = 0;
  for (let cell: usize = 0; cell < <usize>cells; cell++) {
    const sum = f32x4.add(v128.load(histogram + VECTOR * cell), v128.load(odd + VECTOR * cell));
    v128.store(histogram + VECTOR * cell, sum);
    v128.store(odd + VECTOR * cell, f32x4.splat(0));
    store<u8>(LISTED + count, <u8>cell);
    count += <usize>(f32x4.extract_lane(sum, 0) > 0);
  }
  return count;
}

/** Adds the node's records to their cells, and lists the cells that got any, in order. Returns their number. */
function fillCells(plan: Plan, bins: usize, rows: usize, n: usize, cells: u32, scale: u32, offset: u32): usize {
  const size = plan.recordBytes;
  const histogram = plan.histogram;
  for (let record = plan.centred, end = rows + 4 * n; rows < end; rows += 4, record += size) {
    const cell = (<u32>load<u8>(bins + load<u32>(rows)) * scale + offset) >> 8;
    const at = histogram + size * cell;
    store<u8>(OCCUPIED + cell, 255);
    v128.store(at, f32x4.add(v128.load(at), v128.load(record)));
    for (let lane = VECTOR; lane < size; lane += VECTOR)
      v128.store(at + lane, f32x4.add(v128.load(at + lane), v128.load(record + lane)));
  }
  let count: usize = 0;
  for (let first: usize = 0; first < <usize>cells; first += 64) {
    let bits: u64 = 0;
    for (let part: usize = 0; part < 64; part += VECTOR) {
      bits |= (<u64>i8x16.bitmask(v128.load(OCCUPIED + first + part))) << (<u64>part);
      v128.store(OCCUPIED + first + part, i32x4.splat(0));
    }
    for (; bits !== 0; bits &= bits - 1) store<u8>(LISTED + count++, <u8>(first + <usize>ctz(bits)));
  }
  return count;
}

/** Fisher's order: categories by their mean of one output, drawn towards the node's. */
function sortCategories(plan: Plan, count: usize): void {
  const output = 8 + 4 * <usize>draw(plan.outputCount);
  for (let i: usize = 0; i < count; i++) {
    const cell = load<u8>(LISTED + i);
    const sums = plan.histogram + plan.recordBytes * <usize>cell;
    const key = load<f32>(sums + output) / (load<f32>(sums, 4) + penalty);
    let at = i;
    for (; at > 0 && load<f32>(KEYS + 4 * at - 4) > key; at--) {
      store<f32>(KEYS + 4 * at, load<f32>(KEYS + 4 * at - 4));
      store<u8>(LISTED + at, load<u8>(LISTED + at - 1));
    }
    store<f32>(KEYS + 4 * at, key);
    store<u8>(LISTED + at, cell);
  }
}

/** The gain of a column's best cut, or −1 if it has none. If that beats `best`, the cut is left in `foundCut`. */
function cutOfHistogram(plan: Plan, column: u32, rows: usize, n: usize, offset: u32, best: f32): f32 {
  const size = plan.recordBytes;
  const histogram = plan.histogram;
  const scale = load<u32>(plan.scales + 4 * column);
  const bins = plan.bins + plan.rowCount * column;
  const step = scale || 256;
  const cells = ((load<u32>(plan.lastBins + 4 * column) * step + offset) >> 8) + 1;
  const count =
    size === VECTOR && <usize>cells <= min(n, CELLS / 2)
      ? fillFewCells(plan, bins, rows, n, cells, step, offset)
      : fillCells(plan, bins, rows, n, cells, step, offset);
  if (scale === 0) sortCategories(plan, count);
  const fewest = <f32>plan.smallestLeaf;
  const most = <f32>n - fewest;
  const shrinkage = penalty;
  const whole = nodeWeight + 2 * shrinkage;
  const zero = f32x4.splat(0);
  for (let lane = VECTOR; lane < size; lane += VECTOR) v128.store(SUMS + lane, zero);
  let below = zero;
  let ratio = best / whole;
  let place: i32 = -1;
  let allowed = 0;
  for (let i: usize = 0; i < count; i++) {
    const at = histogram + size * <usize>load<u8>(LISTED + i);
    below = f32x4.add(below, v128.load(at));
    v128.store(at, zero);
    const squares = f32x4.mul(below, below);
    let square = f32x4.extract_lane(squares, 2) + f32x4.extract_lane(squares, 3);
    if (size > VECTOR) {
      let more = zero;
      for (let lane = VECTOR; lane < size; lane += VECTOR) {
        const sum = f32x4.add(v128.load(SUMS + lane), v128.load(at + lane));
        v128.store(SUMS + lane, sum);
        v128.store(at + lane, zero);
        more = f32x4.add(more, f32x4.mul(sum, sum));
      }
      square += inline.always(total(more));
    }
    const taken = f32x4.extract_lane(below, 0);
    if (taken < fewest || taken > most) continue;
    allowed = 1;
    const weight = f32x4.extract_lane(below, 1) + shrinkage;
    const spread = weight * (whole - weight);
    if (square <= ratio * spread || spread <= 0) continue;
    ratio = square / spread;
    place = <i32>i;
  }
  if (place < 0) return allowed ? 0 : -1;
  foundCut = 0;
  if (scale === 0) for (let i = <usize>place + 1; i < count; i++) foundCut |= 1 << (<i32>load<u8>(LISTED + i));
  else {
    const lowest = firstBinOf(<u32>load<u8>(LISTED + place) + 1, scale, offset) - 1;
    const highest = firstBinOf(load<u8>(LISTED + place + 1), scale, offset) - 1;
    foundCut = (lowest + highest) >> 1;
    foundRange = lowest | (highest << 8);
  }
  return max<f32>(ratio * whole, best * 1.000001 + f32.MIN_NORMAL_VALUE);
}

function firstBinOf(cell: u32, scale: u32, offset: u32): i32 {
  return (256 * cell - offset + scale - 1) / scale;
}

/** The same gain, without the cut, for a few rows with one output. Four candidate cuts are summed at a time. */
function gainOfFew(plan: Plan, column: u32, rows: usize, n: usize, offset: u32): f32 {
  const bins = plan.bins + plan.rowCount * column;
  const scale = load<u32>(plan.scales + 4 * column);
  const centred = plan.centred;
  v128.store(KEYS + ((4 * n) & ~15), i32x4.splat(0));
  for (let at: usize = 0; at < 4 * n; at += 4)
    store<u32>(KEYS + at, (<u32>load<u8>(bins + load<u32>(rows + at)) * scale + offset) >> 8);
  const tooFew = i32x4.splat(plan.smallestLeaf - 1);
  const tooMany = i32x4.splat(<u32>n - plan.smallestLeaf + 1);
  const whole = f32x4.splat(nodeWeight + 2 * penalty);
  let best = f32x4.splat(-1);
  for (let first: usize = 0; first < 4 * n; first += VECTOR) {
    const cuts = v128.load(KEYS + first);
    let count = i32x4.splat(0);
    let sum = count;
    let weight = f32x4.splat(penalty);
    for (let at: usize = 0; at < 4 * n; at += 4) {
      const isAbove = i32x4.gt_s(v128.load32_splat(KEYS + at), cuts);
      count = i32x4.sub(count, isAbove);
      weight = f32x4.add(weight, v128.and(isAbove, v128.load32_splat(centred + 4 * at, 4)));
      sum = f32x4.add(sum, v128.and(isAbove, v128.load32_splat(centred + 4 * at, 8)));
    }
    const gains = f32x4.div(f32x4.mul(f32x4.mul(sum, sum), whole), f32x4.mul(weight, f32x4.sub(whole, weight)));
    const allowed = v128.and(i32x4.gt_s(count, tooFew), i32x4.gt_s(tooMany, count));
    best = f32x4.pmax(best, v128.bitselect(gains, best, allowed));
  }
  best = f32x4.pmax(best, v128.shuffle<f32>(best, best, 2, 3, 0, 1));
  return f32x4.extract_lane(f32x4.pmax(best, v128.shuffle<f32>(best, best, 1, 0, 3, 2)), 0);
}

/** The best of `tried` random columns that can be cut, or −1. Its cut is left in `foundCut`. */
function chooseColumn(plan: Plan, rows: usize, n: usize, risk: f32): i32 {
  const isFew = n <= FEW && plan.outputCount === 1;
  let best: f32 = -1;
  let chosen = -1;
  let chosenOffset: u32 = 0;
  for (let i: u32 = 0, tried: u32 = 0; i < plan.columnCount && tried < plan.tried && best < 0.9999 * risk; i++) {
    const other = plan.order + 4 * (i + draw(plan.columnCount - i));
    const column = load<u32>(other);
    store<u32>(other, load<u32>(plan.order + 4 * i));
    store<u32>(plan.order + 4 * i, column);
    const offset = state & 255;
    const gain =
      isFew && load<u32>(plan.scales + 4 * column) > 0
        ? gainOfFew(plan, column, rows, n, offset)
        : cutOfHistogram(plan, column, rows, n, offset, best);
    tried += <u32>(gain >= 0);
    if (gain <= best) continue;
    best = gain;
    chosen = column;
    chosenOffset = offset;
  }
  if (chosen < 0 || !isFew || load<u32>(plan.scales + 4 * chosen) === 0) return chosen;
  return cutOfHistogram(plan, chosen, rows, n, chosenOffset, -1) > 0 ? chosen : -1;
}

/** Moves the rows above the cut to the front, in their order, and returns their number. */
function divide(plan: Plan, column: u32, cut: i32, rows: usize, n: usize): usize {
  const bins = plan.bins + plan.rowCount * column;
  const isCategory = load<u32>(plan.scales + 4 * column) === 0;
  const spare = plan.spare;
  let high: usize = 0;
  for (let i: usize = 0; i < n; i++) {
    const row = load<u32>(rows + 4 * i);
    store<u32>(rows + 4 * high, row);
    store<u32>(spare + 4 * (i - high), row);
    high += inline.always(isHigh(load<u8>(bins + row), cut, isCategory));
  }
  for (let i = high; i < n; i++) store<u32>(rows + 4 * i, load<u32>(spare + 4 * (i - high)));
  return high;
}

function growNode(plan: Plan, all: usize, first: usize, n: usize, depth: u32): void {
  const node = plan.nodes + NODE * nodeCount++;
  const rows = all + 4 * first;
  const risk: f32 = depth < plan.depth && n >= 2 * plan.smallestLeaf ? centre(plan, rows, n) : 0;
  const column = risk > 0 ? chooseColumn(plan, rows, n, risk) : -1;
  v128.store(node, i32x4(column, foundCut, <i32>first, <i32>(first + n)));
  if (column < 0) return;
  store<i32>(node, foundRange, 12);
  const high = divide(plan, column, foundCut, rows, n);
  growNode(plan, all, first, high, depth + 1);
  store<u32>(node, nodeCount, 8);
  growNode(plan, all, first + high, n - high, depth + 1);
}

/** Grows a tree on the listed rows, which it puts in the order of their leaves. Returns the number of nodes. */
export function growTree(plan: Plan, rows: usize, n: usize, shrinkage: f32, seed: u32): u32 {
  state = seed | 1;
  nodeCount = 0;
  penalty = shrinkage;
  for (let column: u32 = 0; column < plan.columnCount; column++) store<u32>(plan.order + 4 * column, column);
  growNode(plan, rows, 0, n, 0);
  return nodeCount;
}

/** Copies each row with the chance `share`, and returns how many it took. */
export function sampleRows(out: usize, rows: usize, n: usize, share: f64, seed: u32): usize {
  state = seed | 1;
  const limit = <u32>(share * 65536);
  let taken: usize = 0;
  for (let i: usize = 0; i < n; i++) {
    store<u32>(out + 4 * taken, load<u32>(rows + 4 * i));
    taken += <usize>(inline.always(draw(65536)) < limit);
  }
  return taken;
}

/**
 * The leaf of every row in the last tree, which was grown on `rows`. The others all take one step at a time, so that
 * no branch need be guessed.
 */
export function findLeaves(plan: Plan, rows: usize, leaves: usize): void {
  const n = plan.rowCount;
  const nodes = plan.nodes;
  const bins = plan.bins;
  const scales = plan.scales;
  const others = plan.spare;
  memory.fill(leaves, 0, 4 * n);
  for (let index: u32 = 0, node = nodes; index < nodeCount; index++, node += NODE) {
    const end = load<i32>(node) < 0 ? load<u32>(node, 12) : 0;
    for (let i = load<u32>(node, 8); i < end; i++) store<u32>(leaves + 4 * load<u32>(rows + 4 * i), index);
  }
  let end = others;
  for (let row: usize = 0; row < n; row++) {
    store<u32>(end, <u32>row);
    end += 4 * <usize>(load<u32>(leaves + 4 * row) === 0);
  }
  for (let depth = plan.depth; depth > 0; depth--) {
    for (let at = others; at < end; at += 4) {
      const row = load<u32>(at);
      const index = load<u32>(leaves + 4 * row);
      const node = nodes + NODE * index;
      const column = load<i32>(node);
      const read = <usize>max(column, 0);
      const bin = load<u8>(bins + n * read + row);
      const goesHigh = inline.always(isHigh(bin, load<i32>(node, 4), load<u32>(scales + 4 * read) === 0));
      const next = select<u32>(index + 1, load<u32>(node, 8), goesHigh);
      store<u32>(leaves + 4 * row, select<u32>(index, next, column < 0));
    }
  }
}
