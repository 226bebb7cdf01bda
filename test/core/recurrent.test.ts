import { fromColumns } from '@main/core/algebra/matrix';
import { withKernels } from '@main/core/kernels/kernels';
import { CaseBlocks } from '@main/core/network/case-blocks';
import { RecurrentObjective, recurrentWeights } from '@main/core/network/recurrent';
import { createRandom, normal } from '@main/core/random';
import { learnRecurrent } from '@main/procedures/forecasting/learn-recurrent';
import { indices } from '@shared/arrays/indices';
import { dot, mean, sequence } from '@shared/arrays/numbers';
import { silentContext } from '@shared/jobs/context';
import { describe, expect, test } from 'vitest';

const random = createRandom(3);
const noise = (rows, columns) => Array.from({ length: columns }, () => sequence(rows, () => normal(random)));
const logistic = (z) => 1 / (1 + Math.exp(-z));

describe.each(['lstm', 'gru'])('%s', (cell) => {
  const shape = { cell, steps: 4, inputs: 2, units: 3, outputs: 2 };
  const [x, y] = [noise(21, 8), noise(21, 2)];
  const start = recurrentWeights(shape, random);
  // Two blocks, the second of them narrower.
  const withObjective = (work) =>
    withKernels(64, (kernels) => {
      const blocks = new CaseBlocks(kernels, { x: fromColumns(x), y: fromColumns(y) }, indices(21), 16);
      return work(new RecurrentObjective(shape, blocks), kernels.copyOf(start), kernels);
    });

  test('follows the published equations', () => {
    const row = 18;
    const gate = (index, sources, squash) =>
      [0, 1, 2].map((unit) => squash(dot([...sources, 1], start.subarray((3 * index + unit) * 6))));
    let state = [0, 0, 0];
    let memory = state;
    for (let step = 0; step < 4; step++) {
      const inputs = [x[2 * step][row], x[2 * step + 1][row]];
      const [keep, second, third] = [0, 1, 2].map((index) => gate(index, [...inputs, ...state], logistic));
      if (cell === 'lstm') {
        const candidate = gate(3, [...inputs, ...state], Math.tanh);
        memory = memory.map((own, i) => keep[i] * own + second[i] * candidate[i]);
        state = memory.map((own, i) => third[i] * Math.tanh(own));
      } else {
        const candidate = gate(2, [...inputs, ...state.map((own, i) => second[i] * own)], Math.tanh);
        state = state.map((own, i) => keep[i] * own + (1 - keep[i]) * candidate[i]);
      }
    }
    const { values } = withObjective((objective, w) => objective.predict(w));
    expect(values[21 + row]).toBeCloseTo(dot([...state, 1], start.subarray(-4)), 12);
  });

  test('has the gradient that finite differences give', () =>
    withObjective((objective, w, kernels) => {
      const gradient = kernels.vector(w.length);
      objective.decay.fill(0.01);
      objective.evaluate(w, gradient);
      start.forEach((weight, i) => {
        const [above, below] = [1e-5, -1e-5].map((step) => ((w[i] = weight + step), objective.evaluate(w)));
        w[i] = weight;
        expect(gradient[i]).toBeCloseTo((above - below) / 2e-5, 8);
      });
    }));

  test('learns to remember the oldest period of its window', () => {
    const [inputs, fresh] = [noise(400, 5), noise(100, 5)];
    const targetOf = (own) => own[4].map((value) => 10 + 3 * Math.abs(value));
    const learned = learnRecurrent(
      inputs,
      [targetOf(inputs)],
      { learner: cell, hidden: [8], lags: 5, seed: 1 },
      silentContext,
    );
    const [predicted] = learned.predict(fresh);
    expect(mean(targetOf(fresh).map((value, row) => (value - predicted[row]) ** 2))).toBeLessThan(0.3);
  });
});
