// WebAssembly exports cannot be generic, so each kernel is named here once per precision.
import { crossEntropy, rectify, sigmoid, sigmoidSlope, softmax, squaredError } from './activations';
import { addProductTransposed, gather, multiply, pairLines } from './products';
import { adamStep, combine, dot, penalty } from './vectors';

export { choleskyRows, solveLower, solveUpper } from './cholesky';

export function sigmoid32(z: usize, lines: usize, n: usize, stride: usize, slope: f64, gain: f64, offset: f64): void {
  sigmoid<f32>(z, lines, n, stride, slope, gain, offset);
}
export function sigmoid64(z: usize, lines: usize, n: usize, stride: usize, slope: f64, gain: f64, offset: f64): void {
  sigmoid<f64>(z, lines, n, stride, slope, gain, offset);
}
export function sigmoidSlope32(
  delta: usize,
  y: usize,
  lines: usize,
  n: usize,
  stride: usize,
  slope: f64,
  gain: f64,
  offset: f64,
): void {
  sigmoidSlope<f32>(delta, y, lines, n, stride, slope, gain, offset);
}
export function sigmoidSlope64(
  delta: usize,
  y: usize,
  lines: usize,
  n: usize,
  stride: usize,
  slope: f64,
  gain: f64,
  offset: f64,
): void {
  sigmoidSlope<f64>(delta, y, lines, n, stride, slope, gain, offset);
}
export function rectify32(values: usize, gates: usize, lines: usize, n: usize, stride: usize): void {
  rectify<f32>(values, gates, lines, n, stride);
}
export function rectify64(values: usize, gates: usize, lines: usize, n: usize, stride: usize): void {
  rectify<f64>(values, gates, lines, n, stride);
}
export function softmax32(z: usize, lines: usize, n: usize, stride: usize): void {
  softmax<f32>(z, lines, n, stride);
}
export function softmax64(z: usize, lines: usize, n: usize, stride: usize): void {
  softmax<f64>(z, lines, n, stride);
}
export function squaredError32(
  delta: usize,
  y: usize,
  targets: usize,
  weights: usize,
  lines: usize,
  n: usize,
  stride: usize,
  factor: f64,
): f64 {
  return squaredError<f32>(delta, y, targets, weights, lines, n, stride, factor);
}
export function squaredError64(
  delta: usize,
  y: usize,
  targets: usize,
  weights: usize,
  lines: usize,
  n: usize,
  stride: usize,
  factor: f64,
): f64 {
  return squaredError<f64>(delta, y, targets, weights, lines, n, stride, factor);
}
export function crossEntropy32(
  delta: usize,
  p: usize,
  classes: usize,
  weights: usize,
  lines: usize,
  n: usize,
  stride: usize,
  factor: f64,
): f64 {
  return crossEntropy<f32>(delta, p, classes, weights, lines, n, stride, factor);
}
export function crossEntropy64(
  delta: usize,
  p: usize,
  classes: usize,
  weights: usize,
  lines: usize,
  n: usize,
  stride: usize,
  factor: f64,
): f64 {
  return crossEntropy<f64>(delta, p, classes, weights, lines, n, stride, factor);
}
export function multiply32(
  c: usize,
  a: usize,
  aRow: usize,
  aStep: usize,
  b: usize,
  m: usize,
  k: usize,
  n: usize,
  stride: usize,
  accumulate: bool,
): void {
  multiply<f32>(c, a, aRow, aStep, b, m, k, n, stride, accumulate);
}
export function multiply64(
  c: usize,
  a: usize,
  aRow: usize,
  aStep: usize,
  b: usize,
  m: usize,
  k: usize,
  n: usize,
  stride: usize,
  accumulate: bool,
): void {
  multiply<f64>(c, a, aRow, aStep, b, m, k, n, stride, accumulate);
}
export function addProductTransposed32(
  c: usize,
  a: usize,
  b: usize,
  m: usize,
  k: usize,
  n: usize,
  stride: usize,
  lower: bool,
): void {
  addProductTransposed<f32>(c, a, b, m, k, n, stride, lower);
}
export function addProductTransposed64(
  c: usize,
  a: usize,
  b: usize,
  m: usize,
  k: usize,
  n: usize,
  stride: usize,
  lower: bool,
): void {
  addProductTransposed<f64>(c, a, b, m, k, n, stride, lower);
}
export function pairLines32(c: usize, a: usize, b: usize, m: usize, k: usize, n: usize, stride: usize): void {
  pairLines<f32>(c, a, b, m, k, n, stride);
}
export function pairLines64(c: usize, a: usize, b: usize, m: usize, k: usize, n: usize, stride: usize): void {
  pairLines<f64>(c, a, b, m, k, n, stride);
}
export function gather32(block: usize, records: usize, size: usize, rows: usize, count: usize, stride: usize): void {
  gather<f32>(block, records, size, rows, count, stride);
}
export function gather64(block: usize, records: usize, size: usize, rows: usize, count: usize, stride: usize): void {
  gather<f64>(block, records, size, rows, count, stride);
}
export function dot32(x: usize, y: usize, n: usize): f64 {
  return dot<f32>(x, y, n);
}
export function dot64(x: usize, y: usize, n: usize): f64 {
  return dot<f64>(x, y, n);
}
export function combine32(out: usize, a: f64, x: usize, b: f64, y: usize, n: usize): void {
  combine<f32>(out, a, x, b, y, n);
}
export function combine64(out: usize, a: f64, x: usize, b: f64, y: usize, n: usize): void {
  combine<f64>(out, a, x, b, y, n);
}
export function penalty32(gradient: usize, w: usize, decay: usize, n: usize): f64 {
  return penalty<f32>(gradient, w, decay, n);
}
export function penalty64(gradient: usize, w: usize, decay: usize, n: usize): f64 {
  return penalty<f64>(gradient, w, decay, n);
}
export function adamStep32(w: usize, gradient: usize, mean: usize, square: usize, n: usize, rate: f64): void {
  adamStep<f32>(w, gradient, mean, square, n, rate);
}
export function adamStep64(w: usize, gradient: usize, mean: usize, square: usize, n: usize, rate: f64): void {
  adamStep<f64>(w, gradient, mean, square, n, rate);
}
