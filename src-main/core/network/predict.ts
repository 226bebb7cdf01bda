import { zeros, type Matrix } from '../algebra/matrix';
import { padded, withKernels } from '../kernels/kernels';
import { architectureOf, writeWeights, type Network } from './architecture';
import { WIDEST_BLOCK } from './case-blocks';
import { Propagation } from './propagation';

export interface Member extends Network {
  /** Its weight in the average. The shares sum to 1. */
  share: number;
}

/** The weighted average of the networks' outputs, in double precision. */
export function predictAverage(members: Member[], x: Matrix): Matrix {
  const result = zeros(x.rows, members[0].layers.at(-1)!.biases.length);
  const stride = Math.min(WIDEST_BLOCK, padded(x.rows));
  withKernels(64, (kernels) => {
    const inputs = kernels.vector((x.columns + 1) * stride).fill(1, x.columns * stride);
    const prepared = members.map((member) => {
      const propagation = new Propagation(kernels, architectureOf(member), stride);
      const w = kernels.vector(propagation.layout.size);
      writeWeights(member, w);
      return { propagation, w, share: member.share };
    });
    for (let start = 0; start < x.rows; start += stride) {
      const count = Math.min(stride, x.rows - start);
      for (let column = 0; column < x.columns; column++) {
        for (let i = 0; i < count; i++) inputs[column * stride + i] = x.values[column * x.rows + start + i];
      }
      for (const { propagation, w, share } of prepared) {
        const y = propagation.forward(w, inputs, { width: padded(count), stride });
        for (let column = 0; column < result.columns; column++) {
          for (let i = 0; i < count; i++) result.values[column * x.rows + start + i] += share * y[column * stride + i];
        }
      }
    }
  });
  return result;
}
