import { withKernels } from '@main/core/kernels/kernels';
import { Propagation } from '@main/core/network/propagation';
import { initialWeights } from '@main/core/network/initial-weights';
import { below, createRandom, type Random } from '@main/core/random';
import { ARCHITECTURE, MEDIAN, QUANTILES, STEPS, toOutput, writeInputs } from '@main/core/series/pretrained/design';

const BATCH = 256;
const SPAN = { width: BATCH, stride: BATCH + 8 };
const WARM_UP = 100;
const SHORTEST = 3;
/** This share of the examples have the start of their history cut off, so that short series are learnt too. */
const SHORTENED = 0.35;
/** The limits matter less than the forecast itself. */
const LIMIT_WEIGHT = 0.5;

export interface Lesson {
  /** Each example comes from one of these, by its share. */
  sources: { series: Float64Array[]; share: number }[];
  batches: number;
  rate: number;
  seed: number;
}

function drawSeries({ sources }: Lesson, random: Random): Float64Array {
  let left = random();
  const { series } = sources.find(({ share }) => (left -= share) < 0) ?? sources[0];
  return series[below(random, series.length)];
}

/** Fills one column of the inputs, and gives the outputs that were right: NaN beyond the end of the series. */
function drawExample(lesson: Lesson, random: Random, inputs: Float32Array, truth: Float64Array, at: number): void {
  for (;;) {
    const values = drawSeries(lesson, random);
    const end = SHORTEST + below(random, values.length - SHORTEST);
    const start = random() < SHORTENED ? below(random, end - SHORTEST + 1) : 0;
    const frame = writeInputs(values, { start, end }, inputs, at, SPAN.stride);
    if (!(frame.scale > 0)) continue;
    for (let step = 0; step < STEPS; step++)
      truth[step * BATCH + at] = end + step < values.length ? toOutput(values[end + step], step, frame) : NaN;
    return;
  }
}

/** Adam on the quantile loss, with a rate that rises briefly and then falls to zero. */
export function train(lesson: Lesson, start?: Float32Array): Float32Array {
  const random = createRandom(lesson.seed);
  return withKernels(32, (kernels) => {
    const { stride } = SPAN;
    const propagation = new Propagation(kernels, ARCHITECTURE, stride);
    const w = kernels.copyOf(start ?? initialWeights(ARCHITECTURE, 'scaled', random));
    const [gradient, mean, square] = [0, 1, 2].map(() => kernels.vector(w.length));
    const inputs = kernels.vector((ARCHITECTURE.inputs + 1) * stride).fill(1, ARCHITECTURE.inputs * stride);
    const truth = new Float64Array(STEPS * BATCH);
    for (let batch = 1; batch <= lesson.batches; batch++) {
      for (let at = 0; at < BATCH; at++) drawExample(lesson, random, inputs as Float32Array, truth, at);
      const outputs = propagation.forward(w, inputs, SPAN);
      const delta = propagation.outputDelta;
      for (let line = 0; line < STEPS * QUANTILES.length; line++) {
        const [step, q] = [Math.floor(line / QUANTILES.length), line % QUANTILES.length];
        const weight = (q === MEDIAN ? 1 : LIMIT_WEIGHT) / BATCH;
        for (let at = 0; at < BATCH; at++) {
          const miss = truth[step * BATCH + at] - outputs[line * stride + at];
          delta[line * stride + at] = Number.isNaN(miss) ? 0 : weight * (Number(miss < 0) - QUANTILES[q]);
        }
      }
      propagation.backward(w, SPAN);
      propagation.addGradient(gradient.fill(0), inputs, SPAN);
      const rate = lesson.rate * Math.min(batch / WARM_UP, 1 - batch / lesson.batches);
      kernels.adamStep(w, gradient, mean, square, (rate * Math.sqrt(1 - 0.999 ** batch)) / (1 - 0.9 ** batch));
    }
    return Float32Array.from(w);
  });
}
