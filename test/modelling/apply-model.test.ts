import { applyModel } from '@main/modelling/apply-model';
import { parseModel, summariseModel } from '@main/modelling/model-file';
import { similarCases } from '@main/modelling/similar-cases';
import { UserError } from '@shared/errors';
import { translate } from '@shared/locales/translate';
import { takeRows } from '@shared/table/rows';
import { dateColumn, numberColumn, tableOf, textColumn } from '@shared/table/table';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitNetwork, simulate } from '../support/modelling';

const named = (name) => ({ name, label: '', unit: '' });

/** A released model, which every later version must still read. It uses each step of docs/formats.md. */
const model = {
  format: 'almanac-model',
  version: 1,
  task: 'regression',
  inputs: [
    { ...named('Area'), kind: 'number', min: 1, max: 9, typical: 4 },
    { ...named('Zone'), kind: 'category', categories: ['1', '2'], labels: ['north', 'south'], typical: '2' },
  ],
  features: [
    { input: 0, kind: 'value', compress: { origin: 1, width: 2 }, centre: 0.5, scale: 2 },
    { input: 0, kind: 'missing', centre: 0, scale: 1 },
    { input: 1, kind: 'indicator', category: '2', centre: 0.5, scale: 0.5 },
  ],
  projection: {
    weights: [
      [1, 3, 0],
      [0, 0, 1],
    ],
    biases: [0.1, 0],
  },
  predictor: {
    kind: 'network',
    members: [
      {
        share: 0.75,
        layers: [
          { activation: 'tansig', weights: [[0.5, -1]], biases: [0.2] },
          { activation: 'purelin', weights: [[2]], biases: [1] },
        ],
        direct: [[0.3, 0]],
      },
      { share: 0.25, layers: [{ activation: 'purelin', weights: [[1, 1]], biases: [0] }] },
    ],
  },
  targets: [
    {
      ...named('y'),
      kind: 'number',
      min: 1,
      max: 50,
      typical: 9,
      transform: 'log',
      centre: 2,
      scale: 0.5,
      margin95: 0.1,
    },
  ],
};

function byHand(area, isSouth) {
  const p = (Math.asinh(((area ?? 4) - 1) / 2) - 0.5) / 2 + 3 * Number(area === null) + 0.1;
  const q = isSouth ? 1 : -1;
  return Math.exp(2 + 0.5 * (0.75 * (2 * Math.tanh(0.5 * p - q + 0.2) + 1 + 0.3 * p) + 0.25 * (p + q)));
}

function apply(columns, content = model) {
  const result = applyModel(content, tableOf(columns));
  return {
    ...Object.fromEntries(result.columns.map(({ name, values }) => [name, [...values]])),
    warnings: result.warnings.map((warning) => translate(warning, 'en')).join('\n'),
  };
}
const near = (values) => values.map((value) => expect.closeTo(value, 11));

test('a model computes what its format says', () => {
  const result = apply([
    numberColumn('Zone', [1, 2, 7, NaN, 1]),
    numberColumn('Area', [3, 99, 3, 3, 20], { missingCodes: [99] }),
  ]);
  const expected = [byHand(3, false), byHand(null, true), byHand(3, true), byHand(3, true), byHand(20, false)];
  expect(result.predicted).toEqual(near(expected));
  expect(result.upper95).toEqual(near(expected.map((value) => value * Math.exp(0.1))));
  expect(result.extrapolation).toEqual([0, 0, 1, 0, 1]);
  expect(result.warnings).toMatch(/“Zone” has a category that the model has not seen: 7/);
});

test('retyped names, codes, labels and numbers give the same predictions', () => {
  const result = apply([textColumn(' area', ['3', ' 3.0 ', '3']), textColumn('ZONE', ['North ', '01', 'south'])]);
  expect(result.predicted).toEqual(near([byHand(3, false), byHand(3, false), byHand(3, true)]));
  expect(result.warnings).toBe('');
});

test('what cannot be read is named', () => {
  expect(() => apply([numberColumn('other', [1])])).toThrow(/needs: Area, Zone/);
  expect(() => apply([textColumn('Area', ['big']), numberColumn('Zone', [1])])).toThrow(/“Area”, which holds “big”/);
  expect(() => apply([dateColumn('Area', [0], 'day'), numberColumn('Zone', [1])])).toThrow(/holds dates/);
  expect(apply([numberColumn('Area', []), numberColumn('Zone', [])]).predicted).toEqual([]);
});

test('the summary speaks in labels', () => {
  expect(summariseModel(parseModel(model)).inputs[1]).toMatchObject({
    categories: ['north', 'south'],
    typical: 'south',
  });
});

test('a foreign or newer model is refused', () => {
  for (const content of [null, 'text', [], {}]) expect(() => parseModel(content)).toThrow(/not an Almanac model/);
  expect(() => parseModel({ ...model, version: 3 })).toThrow(/newer/);
});

test('a model damaged anywhere either still predicts or is refused as damaged', async () => {
  const pathsIn = (value) =>
    typeof value === 'object'
      ? Object.entries(value).flatMap(([key, part]) => [[key], ...pathsIn(part).map((path) => [key, ...path])])
      : [];
  const rubbish = fc.constantFrom(undefined, null, -1, 0, 1e9, 'x', 'softmax', [], [1, 2, 3, 4], [[1]], {});
  const outcome = (content) => {
    try {
      return apply([numberColumn('Area', [3]), numberColumn('Zone', [1])], content).predicted.length === 1;
    } catch (error) {
      return error instanceof UserError;
    }
  };
  await fc.assert(
    fc.property(fc.constantFrom(...pathsIn(model)), rubbish, (path, value) => {
      const damaged = structuredClone(model);
      path.slice(0, -1).reduce((part, key) => part[key], damaged)[path.at(-1)] = value;
      expect(outcome(damaged)).toBe(true);
    }),
    { numRuns: 600 },
  );
});

test('applying a fitted model gives the columns that its run saved', async () => {
  const table = simulate(60, 2, ([a, b]) => (a > b ? 'up' : 'down'));
  const run = await fitNetwork(table, { rejectBelow: 0.9, validation: 'none' });
  expect(applyModel(run.model, table).columns).toEqual(run.savedColumns);
  expect(run.savedColumns.map(({ name }) => name)).toEqual([
    'predicted',
    'probability_down',
    'probability_up',
    'extrapolation',
  ]);
  expect(run.savedColumns[0].values.filter((value) => value === null)).toHaveLength(
    Math.round(60 * run.measures.rejectedShare),
  );
});

test('the most similar cases come nearest first, without total rows', () => {
  const table = {
    ...tableOf([numberColumn('Area', [9, 3.5, 3, 3, 3]), numberColumn('Zone', [1, 1, 2, 1, 1])]),
    rowFlags: Uint8Array.of(0, 0, 0, 0, 1),
  };
  const similar = similarCases(model, table, takeRows(table, [3]), 3);
  expect(similar.map(({ row }) => row)).toEqual([3, 1, 0]);
  expect(similar[1].distance).toBeCloseTo((Math.asinh(1.25) - Math.asinh(1)) / 2, 12);
});
