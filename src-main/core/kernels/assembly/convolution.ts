// Maps lie row by row, then channel by channel, then pixel by pixel, with `n` pictures side by side in each pixel.
import { addProduct, bytes, splat, VECTOR } from './lanes';

function clear(to: usize, end: usize): void {
  for (; to < end; to += VECTOR) v128.store(to, v128.splat<Real>(0));
}

/** One output row of im2col: a line per channel and tap. With `back`, the lines are added onto the maps instead. */
export function unfold(
  lines: usize,
  maps: usize,
  height: i32,
  channels: i32,
  width: i32,
  n: usize,
  size: i32,
  pad: i32,
  y: i32,
  outWidth: i32,
  back: bool,
): void {
  const pixel = bytes(n);
  const line = <usize>outWidth * pixel;
  for (let channel = 0; channel < channels; channel++) {
    for (let row = y - pad; row < y - pad + size; row++) {
      for (let shift = -pad; shift < size - pad; shift++, lines += line) {
        const first = min(outWidth, max(0, -shift));
        const last = row < 0 || row >= height ? first : max(first, min(outWidth, width - shift));
        const start = lines + <usize>first * pixel;
        const end = lines + <usize>last * pixel;
        let map = maps + <usize>((row * channels + channel) * width + first + shift) * pixel;
        if (back) {
          for (let at = start; at < end; at += 2 * VECTOR, map += 2 * VECTOR) {
            v128.store(map, v128.add<Real>(v128.load(map), v128.load(at)));
            v128.store(map, v128.add<Real>(v128.load(map, 16), v128.load(at, 16)), 16);
          }
          continue;
        }
        inline.always(clear(lines, start));
        for (let at = start; at < end; at += 2 * VECTOR, map += 2 * VECTOR) {
          v128.store(at, v128.load(map));
          v128.store(at, v128.load(map, 16), 16);
        }
        inline.always(clear(end, lines + line));
      }
    }
  }
}

/** Windows at the edge may be cut short. Given `deltas`, it passes `outDeltas` back instead: to the first maximum alone. */
export function pool(
  out: usize,
  maps: usize,
  outDeltas: usize,
  deltas: usize,
  height: usize,
  channels: usize,
  width: usize,
  n: usize,
  size: usize,
  takesMax: bool,
): void {
  const pixel = bytes(n);
  const row = channels * width * pixel;
  let to: usize = 0;
  for (let y: usize = 0; y < height; y += size) {
    const rows = min(size, height - y);
    for (let channel: usize = 0; channel < channels; channel++) {
      for (let x: usize = 0; x < width; x += size) {
        const columns = min(size, width - x);
        const share = splat(1 / <f64>(rows * columns));
        const corner = y * row + (channel * width + x) * pixel;
        for (let lane = corner; lane < corner + pixel; lane += VECTOR, to += VECTOR) {
          const end = lane + rows * row;
          if (deltas === 0) {
            let kept = takesMax ? v128.load(maps + lane) : splat(0);
            for (let start = lane; start < end; start += row) {
              for (let at = start; at < start + columns * pixel; at += pixel) {
                const value = v128.load(maps + at);
                kept = takesMax ? v128.pmax<Real>(kept, value) : addProduct(kept, value, share);
              }
            }
            v128.store(out + to, kept);
            continue;
          }
          let owed = v128.load(outDeltas + to);
          const largest = v128.load(out + to);
          for (let start = lane; start < end; start += row) {
            for (let at = start; at < start + columns * pixel; at += pixel) {
              const paid = takesMax
                ? v128.and(owed, v128.eq<Real>(v128.load(maps + at), largest))
                : v128.mul<Real>(owed, share);
              if (takesMax) owed = v128.xor(owed, paid);
              v128.store(deltas + at, v128.add<Real>(v128.load(deltas + at), paid));
            }
          }
        }
      }
    }
  }
}

/** out = keep·out + a·x + b·y + c, over a whole number of vectors. */
export function blend(out: usize, keep: f64, a: f64, x: usize, b: f64, y: usize, c: f64, n: usize): void {
  const keeps = splat(keep);
  const as = splat(a);
  const bs = splat(b);
  const cs = splat(c);
  for (let at: usize = 0; at < bytes(n); at += VECTOR) {
    const sum = addProduct(addProduct(cs, as, v128.load(x + at)), bs, v128.load(y + at));
    v128.store(out + at, addProduct(sum, keeps, v128.load(out + at)));
  }
}

function addTo(at: usize, value: Real): void {
  store<Real>(at, load<Real>(at) + value);
}

/**
 * Like `unfold`, but each tap is moved by `gain` times its own offsets (a line of x, then one of y) and read by
 * bilinear interpolation, with zeros beyond the edge. Given `deltas`, `lines` are passed back to them and `offsetDeltas`.
 */
export function unfoldDeformed(
  lines: usize,
  maps: usize,
  offsets: usize,
  deltas: usize,
  offsetDeltas: usize,
  gain: f64,
  height: i32,
  channels: i32,
  width: i32,
  n: usize,
  size: i32,
  pad: i32,
  y: i32,
): void {
  const pixel = bytes(n);
  const line = <usize>width * pixel;
  const taps = <usize>(size * size);
  for (let tap = 0; tap < size * size; tap++) {
    for (let at: usize = 0; at < line; at += sizeof<Real>()) {
      const own = <usize>(2 * tap) * line + at;
      const u = <Real>(<i32>(at / pixel) + (tap % size) - pad) + <Real>gain * load<Real>(offsets + own);
      const v = <Real>(y + tap / size - pad) + <Real>gain * load<Real>(offsets + own + line);
      const isNear = u > -1 && u < <Real>width && v > -1 && v < <Real>height;
      const left = isNear ? <i32>floor<Real>(u) : 0;
      const top = isNear ? <i32>floor<Real>(v) : 0;
      // A corner outside the map is read at the edge, with no weight.
      const hasLeft = <Real>(isNear && left >= 0);
      const hasRight = <Real>(isNear && left + 1 < width);
      const hasTop = <Real>(isNear && top >= 0);
      const hasBottom = <Real>(isNear && top + 1 < height);
      const east: Real = isNear ? u - <Real>left : 0;
      const south: Real = isNear ? v - <Real>top : 0;
      const wLeft = (<Real>1 - east) * hasLeft;
      const wRight = east * hasRight;
      const wTop = (<Real>1 - south) * hasTop;
      const wBottom = south * hasBottom;
      const right = <usize>(min(left + 1, width - 1) - max(left, 0)) * pixel;
      const below = <usize>((min(top + 1, height - 1) - max(top, 0)) * channels) * line;
      let corner = <usize>(max(top, 0) * channels) * line + <usize>max(left, 0) * pixel + (at % pixel);
      let to = lines + <usize>tap * line + at;
      let slopeX: Real = 0;
      let slopeY: Real = 0;
      for (let channel = 0; channel < channels; channel++, corner += line, to += taps * line) {
        const a = load<Real>(maps + corner);
        const b = load<Real>(maps + corner + right);
        const c = load<Real>(maps + corner + below);
        const d = load<Real>(maps + corner + below + right);
        const upper = wLeft * a + wRight * b;
        const lower = wLeft * c + wRight * d;
        if (deltas === 0) {
          store<Real>(to, wTop * upper + wBottom * lower);
          continue;
        }
        const delta = load<Real>(to);
        slopeX += delta * (hasRight * (wTop * b + wBottom * d) - hasLeft * (wTop * a + wBottom * c));
        slopeY += delta * (hasBottom * lower - hasTop * upper);
        inline.always(addTo(deltas + corner, delta * wTop * wLeft));
        inline.always(addTo(deltas + corner + right, delta * wTop * wRight));
        inline.always(addTo(deltas + corner + below, delta * wBottom * wLeft));
        inline.always(addTo(deltas + corner + below + right, delta * wBottom * wRight));
      }
      if (deltas === 0) continue;
      inline.always(addTo(offsetDeltas + own, <Real>gain * slopeX));
      inline.always(addTo(offsetDeltas + own + line, <Real>gain * slopeY));
    }
  }
}
