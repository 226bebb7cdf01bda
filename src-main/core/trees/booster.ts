import { zeros, type Matrix } from '../algebra/matrix';
import { padded, type Vector } from '../kernels/kernels';
import type { Cases } from '../network/case-blocks';
import { splitOutputCount } from './forest';
import type { HistogramGrower } from './histogram-grower';
import type { FlatTree } from './tree';

const LOGISTIC = { slope: 0.5, gain: 0.5, offset: 0.5 };
/** Keeps a row that is already certain from having no weight at all. */
const LEAST_CURVATURE = 1e-6;

export interface Pace {
  learningRate: number;
  /** The trees' depths run from the one to the other in turn. Shallow trees learn the main effects with less noise. */
  shallowest: number;
  depth: number;
  /** The share of the rows on which each tree chooses its splits. All of them set its leaves. */
  subsample: number;
  /** Added to the curvature in each leaf. */
  penalty: number;
}

/** Gradient boosting on some of the cases, by squared error or cross-entropy. One tree serves every target or class. */
export class Booster {
  /** Every row starts with these scores. Two classes have one, the log-odds of the first. */
  readonly base: number[];
  private readonly stride: number;
  private readonly scores: Vector;
  /** The scores as targets or probabilities, and what they should be. */
  private readonly answers: Vector;
  private readonly truth: Vector;
  private readonly weights: Float64Array;
  private readonly training: Int32Array;
  private treeCount = 0;
  private steps = new Float64Array();

  constructor(
    private readonly grower: HistogramGrower,
    { y, weights }: Cases,
    private readonly classCount: number,
    training: Int32Array,
    private readonly pace: Pace,
  ) {
    const { kernels } = grower;
    const count = splitOutputCount(classCount, y.columns);
    const stride = (this.stride = padded(y.rows));
    [this.scores, this.truth] = [0, 1].map(() => kernels.vector(count * stride));
    this.answers = classCount > 0 ? kernels.vector(count * stride) : this.scores;
    this.weights = weights ?? new Float64Array(y.rows).fill(1);
    this.training = kernels.integers(training.length);
    this.training.set(training);
    this.base = Array.from({ length: count }, (_, output) => {
      const truth = this.truth.subarray(output * stride);
      for (let row = 0; row < y.rows; row++)
        truth[row] = classCount > 0 ? +(y.values[row] === output) : y.values[output * y.rows + row];
      let [sum, weight] = classCount > 0 ? [0.5, classCount / 2] : [0, 0];
      for (const row of training) {
        sum += this.weights[row] * truth[row];
        weight += this.weights[row];
      }
      const start = classCount > 0 ? Math.log(sum / (classCount === 2 ? weight - sum : weight)) : sum / weight;
      this.scores.fill(start, output * stride, (output + 1) * stride);
      return start;
    });
    this.answer();
  }

  private answer(): void {
    const { answers, stride, classCount } = this;
    const { kernels } = this.grower;
    if (classCount === 0) return;
    kernels.scale(answers, 1, this.scores);
    if (classCount === 2) kernels.sigmoid(answers, 1, { width: stride, stride }, LOGISTIC);
    else kernels.softmax(answers, classCount, { width: stride, stride });
  }

  private writeGradients(count: number): void {
    const { records, recordSize, rows } = this.grower;
    const { answers, truth, weights, stride } = this;
    for (let i = 0; i < count; i++) records[rows[i] * recordSize + 1] = weights[rows[i]];
    for (let output = 0; output < this.base.length; output++) {
      for (let i = 0, from = output * stride; i < count; i++) {
        const row = rows[i];
        records[row * recordSize + 2 + output] = weights[row] * (truth[from + row] - answers[from + row]);
      }
    }
  }

  /** Newton's step in each leaf, shortened by the learning rate. */
  private takeSteps(leaves: Int32Array): void {
    const { answers, truth, scores, weights, stride, training } = this;
    const { learningRate, penalty } = this.pace;
    const { nodeCount } = this.grower;
    const classifies = this.classCount > 0;
    if (this.steps.length < nodeCount * (this.base.length + 1))
      this.steps = new Float64Array(2 * nodeCount * (this.base.length + 1));
    const { steps } = this;
    for (let output = 0; output < this.base.length; output++) {
      const from = output * stride;
      const slopes = output * nodeCount;
      const curvatures = slopes + nodeCount;
      steps.fill(0, slopes, curvatures + nodeCount);
      for (let i = 0; i < training.length; i++) {
        const row = training[i];
        const answer = answers[from + row];
        steps[slopes + leaves[row]] += weights[row] * (truth[from + row] - answer);
        steps[curvatures + leaves[row]] += weights[row] * (classifies ? answer * (1 - answer) + LEAST_CURVATURE : 1);
      }
      for (let node = 0; node < nodeCount; node++)
        steps[slopes + node] = Math.fround(
          (learningRate * steps[slopes + node]) / (steps[curvatures + node] + penalty),
        );
      for (let row = 0; row < leaves.length; row++) scores[from + row] += steps[slopes + leaves[row]];
    }
  }

  addTree(seed: number): void {
    const { grower, training } = this;
    const { sampleRows } = grower.kernels.raw;
    const count = sampleRows(grower.rows.byteOffset, training.byteOffset, training.length, this.pace.subsample, seed);
    this.writeGradients(count);
    const { shallowest, depth } = this.pace;
    grower.grow(count, shallowest + (this.treeCount++ % (depth - shallowest + 1)), ~seed);
    this.takeSteps(grower.findLeaves());
    this.answer();
  }

  /** The tree that was just added, with an output for each score. */
  lastTree(): FlatTree {
    const { steps, base, grower } = this;
    return grower.flatten((outputs, node) => {
      for (let output = 0; output < base.length; output++) outputs.push(steps[output * grower.nodeCount + node] + 0);
      return outputs.length - base.length;
    });
  }

  /** The squared error, or the Brier score, summed over the rows. */
  loss(rows: Int32Array): number {
    const { answers, truth, weights, stride } = this;
    let sum = 0;
    for (let from = 0; from < answers.length; from += stride) {
      for (let i = 0; i < rows.length; i++) {
        const error = truth[from + rows[i]] - answers[from + rows[i]];
        sum += weights[rows[i]] * error * error;
      }
    }
    return this.classCount === 2 ? 2 * sum : sum;
  }

  /** The rows' targets, or the probability of every class. */
  outputs(rows: Int32Array): Matrix {
    const { answers, stride, classCount } = this;
    const outputs = zeros(rows.length, classCount || this.base.length);
    for (let output = 0, at = 0; output < outputs.columns; output++) {
      const isRest = output === this.base.length;
      for (let i = 0; i < rows.length; i++)
        outputs.values[at++] = isRest ? 1 - answers[rows[i]] : answers[output * stride + rows[i]];
    }
    return outputs;
  }
}
