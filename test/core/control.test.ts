import { linearised, pendulumOn } from '@main/core/control/pendulum';
import { loopOf, smithPid } from '@main/core/control/pid';
import { GainNetwork } from '@main/core/control/self-tuning';
import { Sensitivity } from '@main/core/control/sensitivity';
import { Motion, simulate } from '@main/core/control/simulate';
import { integralError, stepFigures } from '@main/core/control/step-response';
import { isStable, parseTransfer, plantOf } from '@main/core/control/transfer-function';
import { createRandom } from '@main/core/random';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

const RIG = { cartMass: 3, poleMass: 0.1, length: 0.5, gravity: 9.8 };
const unitStep = { step: 0.01, steps: 3000, limit: 9, setPoint: () => 1, output: (state) => state[0] };

function openLoop(text: string, input = 1) {
  const model = parseTransfer(text);
  return simulate({ ...plantOf(model), deadTime: () => model.deadTime }, () => input, unitStep);
}
const largestGap = ({ time, output }, exact) => Math.max(...time.map((t, k) => Math.abs(output[k] - exact(t))));

test('step responses match their formulas', () => {
  expect(largestGap(openLoop('2 exp(-3s)/(4s+1)'), (t) => 2 * (1 - Math.exp(-Math.max(0, t - 3) / 4)))).toBeLessThan(
    1e-9,
  );
  expect(largestGap(openLoop('(1-s)/(s+1)^2'), (t) => 1 - Math.exp(-t) * (1 + 2 * t))).toBeLessThan(1e-9);
  expect(largestGap(openLoop('1/(s+1)', 50), (t) => 9 * (1 - Math.exp(-t)))).toBeLessThan(1e-8);
});

test('overshoot, rise, settling and IAE match theirs', () => {
  const lag = openLoop('1/(2s+1)');
  const { rise, settling } = stepFigures(lag, 0, 3000);
  expect([rise, settling, integralError(lag)]).toEqual([
    expect.closeTo(2 * Math.log(9), 3),
    expect.closeTo(2 * Math.log(50), 1),
    expect.closeTo(2, 1),
  ]);
  expect(stepFigures(openLoop('1/(s^2+0.6s+1)'), 0, 3000).overshoot).toBeCloseTo(
    Math.exp((-Math.PI * 0.3) / Math.sqrt(0.91)),
    4,
  );
});

test.each([
  '2e^(-5s)/((10s+1)(3s+1))',
  'G(s) = 2/(30s²+13s+1)*exp(-5*s)',
  '2/(10s+1)(3s+1) e^-5s',
  '２exp（−5s）/［（10S＋1）·（3S＋1）］',
])('%s is read', (text) => {
  expect(parseTransfer(text)).toEqual({ top: [2], bottom: [1, 13, 30], deadTime: 5 });
});

test('what is no transfer function is refused', () => {
  for (const text of ['1/(s+1', '1/(x+1)', 'exp(s^2)', '1+exp(-s)', ''])
    expect(() => parseTransfer(text)).toThrow('cannot be read');
  expect(() => parseTransfer('1/(s+1)^9')).toThrow('at most');
});

test('Routh’s test agrees with the poles', async () => {
  const real = fc.integer({ min: -5, max: 5 }).filter(Boolean);
  await fc.assert(
    fc.property(real, real, fc.integer({ min: 1, max: 9 }), (p, q, w) => {
      expect(isStable(parseTransfer(`1/((s+(${p}))((s+(${q}))^2+${w}))`).bottom)).toBe(p > 0 && q > 0);
    }),
  );
});

test('the free pendulum keeps its energy and momentum', () => {
  const { cartMass: M, poleMass: m, length: l, gravity: g } = RIG;
  const motion = new Motion({ ...pendulumOn(RIG), start: [0.5, 0, 0, 0] }, 0.02, 2);
  for (let k = 0; k < 500; k++) motion.advance(0);
  const [angle, spin, , speed] = motion.state;
  const coupling = m * l * spin * Math.cos(angle);
  const energy =
    ((M + m) * speed ** 2) / 2 + coupling * speed + (2 / 3) * m * (l * spin) ** 2 + m * g * l * Math.cos(angle);
  expect([energy, (M + m) * speed + coupling]).toEqual([
    expect.closeTo(m * g * l * Math.cos(0.5), 5),
    expect.closeTo(0, 5),
  ]);
});

test('the linearised model is the slope of the full one', () => {
  const slope = (angle, force) => {
    const into = new Float64Array(4);
    pendulumOn(RIG).rates(Float64Array.of(angle, 0, 0, 0), force, 0, into);
    return [into[1] / 1e-6, into[3] / 1e-6];
  };
  const { a, b, c, d } = linearised(RIG);
  expect([...slope(1e-6, 0), ...slope(0, 1e-6)]).toEqual([a, -c, -b, d].map((value) => expect.closeTo(value, 6)));
});

test('with a true model, Smith’s predictor gives the loop without dead time, only later', () => {
  const [late, prompt] = [6, 0].map((deadTime) => {
    const loop = { model: { ...parseTransfer('2/(5s+1)'), deadTime }, step: 0.5, substeps: 1, limit: 9 };
    return simulate(
      { ...plantOf(loop.model), deadTime: () => deadTime },
      smithPid(loop, () => [0.8, 0.1, 0.2]),
      { ...unitStep, step: 0.5, steps: 100 },
    ).output;
  });
  expect(late.slice(12)).toEqual(prompt.slice(0, 88).map((value) => expect.closeTo(value, 10)));
});

test('the difference quotient finds a changed gain and dead time', () => {
  const loop = loopOf(parseTransfer('exp(-10s)/(20s+1)'), 9);
  const { output } = simulate({ ...plantOf(loop.model, () => 1.4), deadTime: () => 12 }, () => 1, {
    ...unitStep,
    ...loop,
    steps: 80,
  });
  const sensitivity = new Sensitivity(loop);
  for (const measured of output.slice(1)) sensitivity.observe(1, measured);
  expect([sensitivity.ratio, sensitivity.lag * loop.step]).toEqual([expect.closeTo(1.4, 3), expect.closeTo(12, 3)]);
});

test('the gain network starts at the given gains, and its gradient matches finite differences', () => {
  const random = createRandom(3);
  const network = new GainNetwork(random);
  expect(network.factors(1, 0.3)).toEqual([1, 1, 1]);
  network.weights.forEach((_, i) => (network.weights[i] = random() - 0.5));
  const pulls = [0.7, -1.1, 0.4];
  const lossWith = (i, change) => {
    network.weights[i] += change;
    const loss = network.factors(1, 0.3).reduce((sum, factor, gain) => sum + pulls[gain] * factor, 0);
    network.weights[i] -= change;
    return loss;
  };
  const numeric = [...network.weights.keys()].map((i) => (lossWith(i, 1e-6) - lossWith(i, -1e-6)) / 2e-6);
  network.factors(1, 0.3);
  expect(network.gradient(pulls)).toEqual(numeric.map((value) => expect.closeTo(value, 7)));
});
