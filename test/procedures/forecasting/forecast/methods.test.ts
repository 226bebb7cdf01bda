import { fromColumns } from '@main/core/algebra/matrix';
import { factorOf } from '@main/core/algebra/elimination';
import { toNetwork } from '@main/core/network/architecture';
import { predictAverage } from '@main/core/network/predict';
import { createRandom, normal } from '@main/core/random';
import { filter } from '@main/core/series/arima/filter';
import { lagPolynomial, product, quotient } from '@main/core/series/arima/polynomials';
import { greyMarkov } from '@main/core/series/grey-variants';
import { ARCHITECTURE } from '@main/core/series/pretrained/design';
import { fingerprintsOf } from '@main/core/series/pretrained/fingerprints';
import { meanOutputs } from '@main/core/series/pretrained/outputs';
import { networksFor } from '@main/core/series/pretrained/shipped';
import { dot, sequence } from '@shared/arrays/numbers';
import { describe, expect, test } from 'vitest';
import { analyse, range } from '../support';

const forecast = (columns, options = {}) => analyse('forecast', columns, { target: ['y'], ...options });
const noise = (seed, length) => {
  const random = createRandom(seed);
  return range(length, () => normal(random));
};
const wavy = noise(1, 20).map((shock, t) => 50 * 1.05 ** t + 2 * shock);

describe('the pre-trained networks', () => {
  test('answer one case as the general code does', () => {
    const networks = networksFor(Float64Array.from(wavy));
    const inputs = Float32Array.from(noise(2, ARCHITECTURE.inputs));
    const members = networks.map((weights) => ({ ...toNetwork(ARCHITECTURE, weights), share: 1 / networks.length }));
    const expected = predictAverage(members, fromColumns(Array.from(inputs, (value) => [value]))).values;
    expect([...meanOutputs(networks, [inputs])[0]]).toEqual(Array.from(expected, (value) => expect.closeTo(value, 4)));
  });

  test('do not depend on the unit, and know a series again in another', async () => {
    const scaled = wavy.map((value) => value * 1e6);
    const [own, other] = await Promise.all([wavy, scaled].map((y) => forecast({ y })));
    expect(other.measures.forecast5 / own.measures.forecast5).toBeCloseTo(1e6, -1);
    expect(fingerprintsOf(wavy)).toEqual(expect.arrayContaining(fingerprintsOf(scaled.slice(3, 12))));
  });

  test.each([
    ['four values', [3, 4, 6, 7]],
    ['zeros', [0, 0, 2, 0, 1, 0, 0, 3]],
    ['negatives', [-4, -6, -5, -9, -8, -12]],
    ['a flat end', [...wavy, ...range(25, () => 9)]],
  ])('take %s to any horizon', async (_, y) => {
    const { values } = await forecast({ y }, { horizon: 200 });
    values.forecast.forEach((point, step) => {
      expect(Math.abs(point)).toBeLessThan(100);
      expect([values.lower95[step] <= point, point <= values.upper95[step]]).toEqual([true, true]);
    });
  });

  test('are not passed off as strangers to a yearly series', async () => {
    const notesOf = async (options) => (await forecast({ y: wavy }, options)).byId.backtest.notes.map(({ key }) => key);
    expect(await notesOf({})).toContain('forecast.pretrained.overlap');
    expect(await notesOf({ pretrained: false })).not.toContain('forecast.pretrained.overlap');
  });
});

describe('ARIMA', () => {
  test('the filter gives the likelihood of the whole covariance matrix', () => {
    const ar = product(lagPolynomial([0.5, -0.3], -1), lagPolynomial([0.6], -1, 4));
    const ma = product(lagPolynomial([0.4], 1), lagPolynomial([-0.9], 1, 4));
    const weights = quotient(ma, ar, 600);
    const values = Float64Array.from(noise(3, 30));
    const factor = factorOf(range(30, (i) => sequence(30, (j) => dot(weights.subarray(Math.abs(i - j)), weights))));
    const { errors, logDeterminant } = filter({ ar, ma }, [values]);
    expect(logDeterminant).toBeCloseTo(factor.logDeterminant(), 9);
    expect(dot(errors[0], errors[0])).toBeCloseTo(dot(values, factor.solve(values)), 8);
  });

  test('the search finds the difference and the drift, and does no worse than the true orders', async () => {
    let [level, change] = [0, 0];
    const y = noise(4, 300).map((shock) => (level += change = 1 + 0.6 * change + shock));
    const { measures } = await forecast({ y }, { method: 'arima' });
    const truth = (await forecast({ y }, { method: 'arima', order: [1, 1, 0] })).measures;
    expect(truth['ar1.b']).toBeCloseTo(0.6, 1);
    expect(measures).toMatchObject({ d: 1, 'drift.b': expect.closeTo(2.5, 0) });
    expect(measures.aicc).toBeLessThan(truth.aicc + 0.01);
  });

  test('a driver’s future is used if it is given, and is otherwise forecast in the backtest too', async () => {
    const x = noise(5, 43).map((shock) => 10 + shock);
    const y = noise(6, 43).map((shock, t) => (t < 40 ? 3 * x[t] + 0.01 * shock : NaN));
    const options = { method: 'arima', order: [0, 0, 0], inputs: ['x'], horizon: 3 };
    const given = await forecast({ y, x }, options);
    expect(given.values.forecast).toEqual(x.slice(40).map((value) => expect.closeTo(3 * value, 1)));
    const unknown = await forecast({ y: y.slice(0, 40), x: x.slice(0, 40) }, options);
    expect(unknown.measures.backtestMase).toBeGreaterThan(30 * given.measures.backtestMase);
  });

  test.each([
    [{ order: [1, 1] }, 'three orders'],
    [{ order: [0, 1, 1], seasonal: [0, 1, 1] }, 'need a cycle'],
    [{ order: [9, 1, 9] }, 'needs at least'],
    [{ order: [0, 1, 0], inputs: ['line'] }, 'straight line'],
    [{ method: 'ets', inputs: ['line'] }, 'take drivers'],
    [{ method: 'gm1n' }, 'at least one driver'],
  ])('bad settings are named: %j', (options, cause) =>
    expect(forecast({ y: wavy, line: range(20, (t) => 3 * t) }, { method: 'arima', ...options })).rejects.toThrow(
      cause,
    ),
  );
});

test('DGM(1,1) follows a geometric series exactly', async () => {
  const { measures } = await forecast({ y: range(8, (t) => 3 * 1.5 ** t) }, { method: 'dgm11' });
  expect(measures.forecast2).toBeCloseTo(3 * 1.5 ** 9, 8);
});

test('grey-Markov carries on a zigzag about the trend', () => {
  const zigzag = (t) => 100 * 1.04 ** t * (t % 2 ? 1.1 : 0.9);
  const { points, transitions, trend } = greyMarkov(sequence(14, zigzag), 2, 2);
  expect(transitions).toEqual([
    [0, 1],
    [1, 0],
  ]);
  points.forEach((point, step) => {
    const truth = zigzag(14 + step);
    expect(Math.abs(point - truth)).toBeLessThan(0.7 * Math.abs(trend.points[step] - truth));
  });
});
