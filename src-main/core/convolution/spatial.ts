import { sizeOf } from '@shared/pictures/picture';
import type { Vector } from '../kernels/kernels';
import { addressOf, LANES, type Maps, type Stage, type Wiring } from './stage';

/** Adam moves every weight at one pace, which would throw the offsets about if they were not scaled down. */
const GAIN = { offsets: 0.2, affine: 0.1 };

/** Reads row y's deformed taps into `lines`, or passes them back. */
function deformer(
  { kernels, input }: Wiring<'convolve' | 'warp'>,
  offsets: Maps,
  size: number,
  pad: number,
): (lines: number, y: number, back: boolean) => void {
  const { height, channels, width } = input;
  return (lines, y, back) =>
    kernels.raw.unfoldDeformed(
      lines,
      input.values.byteOffset,
      addressOf(offsets.values, offsets, y),
      back ? input.deltas.byteOffset : 0,
      addressOf(offsets.deltas, offsets, y),
      GAIN.offsets,
      height,
      channels,
      width,
      LANES,
      size,
      pad,
      y,
    );
}

/** im2col and a matrix product, one output row at a time so that the lines stay in the cache. A line of ones brings in the biases. */
export function convolution(wiring: Wiring<'convolve'>): Stage {
  const { kernels, node, input, output, maps, weights, gradient } = wiring;
  const { raw } = kernels;
  const { size, pad } = node;
  const { height, channels, width } = node.flat ? { height: 1, channels: sizeOf(input), width: 1 } : input;
  const [taps, filters, span] = [channels * size * size, output.channels, output.width * LANES];
  const lines = kernels.vector((taps + 1) * span).fill(1, taps * span).byteOffset;
  const unfold = node.offsets
    ? deformer(wiring, maps[node.offsets], size, pad)
    : (at: number, y: number, back: boolean): number =>
        raw.unfold(
          at,
          (back ? input.deltas : input.values).byteOffset,
          height,
          channels,
          width,
          LANES,
          size,
          pad,
          y,
          output.width,
          +back,
        );
  const passesBack = node.from > 0 || node.offsets !== undefined;
  return {
    forward() {
      for (let y = 0; y < output.height; y++) {
        unfold(lines, y, false);
        raw.multiply(
          addressOf(output.values, output, y),
          weights.byteOffset,
          taps + 1,
          1,
          lines,
          filters,
          taps + 1,
          span,
          span,
          0,
        );
      }
    },
    backward() {
      for (let y = output.height - 1; y >= 0; y--) {
        const deltas = addressOf(output.deltas, output, y);
        // The last row's lines are still there from the way forward.
        if (y < output.height - 1) unfold(lines, y, false);
        raw.addProductTransposed(gradient.byteOffset, deltas, lines, filters, taps + 1, span, span, 0);
        if (!passesBack) continue;
        raw.multiply(lines, weights.byteOffset, 1, taps + 1, deltas, taps, filters, span, span, 0);
        unfold(lines, y, true);
      }
    },
  };
}

export function pooling({ kernels, node, input, output }: Wiring<'pool'>): Stage {
  const run = (deltas: number): void =>
    void kernels.raw.pool(
      output.values.byteOffset,
      input.values.byteOffset,
      output.deltas.byteOffset,
      deltas,
      input.height,
      input.channels,
      input.width,
      LANES,
      node.size,
      +node.max,
    );
  return { forward: () => run(0), backward: () => run(input.deltas.byteOffset) };
}

export function warping(wiring: Wiring<'warp'>): Stage {
  const { node, maps, output } = wiring;
  const deform = deformer(wiring, maps[node.offsets], 1, 0);
  const run = (vector: Vector, back: boolean): void => {
    for (let y = 0; y < output.height; y++) deform(addressOf(vector, output, y), y, back);
  };
  return { forward: () => run(output.values, false), backward: () => run(output.deltas, true) };
}

type Link = [to: number, from: number, factor: number];

/** Each output pixel is a fixed weighted sum of input pixels. */
function linearMap(
  { input, output }: Wiring<'affine' | 'enlarge'>,
  linksAt: (x: number, y: number, channel: number) => [number, number][],
): Stage {
  const { width, channels } = output;
  const links = Array.from({ length: sizeOf(output) }, (_, to) =>
    linksAt(to % width, Math.floor(to / width / channels), Math.floor(to / width) % channels).map(
      ([from, factor]): Link => [to * LANES, from * LANES, factor],
    ),
  ).flat();
  return {
    forward() {
      output.values.fill(0);
      for (const [to, from, factor] of links)
        for (let lane = 0; lane < LANES; lane++) output.values[to + lane] += factor * input.values[from + lane];
    },
    backward() {
      for (const [to, from, factor] of links)
        for (let lane = 0; lane < LANES; lane++) input.deltas[from + lane] += factor * output.deltas[to + lane];
    },
  };
}

/** Turns a spatial transformer's six numbers into every pixel's offsets. Zeros leave the picture as it is. */
export function affineField(wiring: Wiring<'affine'>): Stage {
  const { width, height } = wiring.output;
  return linearMap(wiring, (x, y, axis) =>
    [x - (width - 1) / 2, y - (height - 1) / 2, Math.max(width, height) / 2].map((lever, term) => [
      3 * axis + term,
      (lever * GAIN.affine) / GAIN.offsets,
    ]),
  );
}

/** Gives every pixel of a pooling window that window's offsets. */
export function enlargement(wiring: Wiring<'enlarge'>): Stage {
  const { input, node } = wiring;
  return linearMap(wiring, (x, y, axis) => [
    [(Math.floor(y / node.size) * input.channels + axis) * input.width + Math.floor(x / node.size), 1],
  ]);
}
