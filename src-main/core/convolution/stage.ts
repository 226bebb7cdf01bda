import type { Node } from '@shared/pictures/graph';
import type { Shape } from '@shared/pictures/picture';
import type { Kernels, Vector } from '../kernels/kernels';
import type { Random } from '../random';

/** Pictures go through a network this many at a time, side by side in every pixel. */
export const LANES = 16;

/** Row by row, then channel by channel, then pixel by pixel. `deltas` are the loss's derivatives. */
export interface Maps extends Shape {
  values: Vector;
  deltas: Vector;
}

/** The forward and backward passes of one node. `backward` adds to the deltas of what it reads, and to its gradient. */
export interface Stage {
  /** `random` is given only in training. */
  forward(random?: Random): void;
  backward(): void;
}

export interface Wiring<Op extends Node['op']> {
  kernels: Kernels;
  node: Node & { op: Op };
  input: Maps;
  output: Maps;
  /** Every node's output. */
  maps: Maps[];
  weights: Vector;
  gradient: Vector;
  /** Running statistics, and the place for those of the pictures in hand. */
  running: Vector;
  observed: Vector;
}

/** The byte address of one row of a map, or of one channel in that row. */
export function addressOf(vector: Vector, { width, channels }: Shape, y: number, channel = 0): number {
  return vector.byteOffset + (y * channels + channel) * width * LANES * vector.BYTES_PER_ELEMENT;
}
