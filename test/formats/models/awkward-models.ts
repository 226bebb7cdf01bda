import { between, createRandom } from '@main/core/random';
import { MODEL_FORMAT, MODEL_VERSION } from '@main/modelling/model';
import { cellAt, dateColumn, numberColumn, tableOf, textColumn, type Column } from '@shared/table/table';

// Models with random weights that use every part of the format, and names that would run if they were taken for code.

const random = createRandom(4);
const matrix = (rows: number, columns: number) =>
  Array.from({ length: rows }, () => Array.from({ length: columns }, () => between(random, -1, 1)));
const layer = (sources: number, units: number, activation: string) => ({
  activation,
  weights: matrix(units, sources),
  biases: matrix(1, units)[0],
});
const named = (name: string) => ({ name, label: '', unit: '' });
const measured = (name: string, min: number, max: number, typical: number) => ({
  ...named(name),
  kind: 'number',
  min,
  max,
  typical,
});
const grouped = (name: string, categories: string[]) => ({
  ...named(name),
  kind: 'category',
  categories,
  typical: categories[1],
});

const SNEAKY = `a"'); exit(3) #%\nexit(4)\\`;
const KINDS = ['=1+1', 'a*', 'ab', SNEAKY, '框架'];
const YEAR = 365.25 * 86_400_000;

const inputs = [
  measured('x_1', -5, 5, 0.5),
  { ...measured('产量 [t]', 0, 1e6, 40), label: 'Output\nexit(5)', unit: 't' },
  grouped(SNEAKY, KINDS),
  { ...grouped('predicted', ['1', '2.5', '7']), labels: ['low', 'mid', 'high'] },
  grouped('case', ['A', 'a', 'b']),
  { ...measured('year', Date.UTC(1890, 0), Date.UTC(2020, 0), Date.UTC(2001, 6)), dateUnit: 'year' },
  { ...measured('day', Date.UTC(2019, 0, 1), Date.UTC(2020, 1, 29), Date.UTC(2019, 5, 1)), dateUnit: 'day' },
];
const indicators = (input: number, categories: string[]) =>
  categories.map((category) => ({ kind: 'indicator', input, category, centre: 0.2, scale: 0.8 }));
const features = [
  { kind: 'value', input: 0, centre: -1, scale: 3 },
  { kind: 'missing', input: 0, centre: 0, scale: 1 },
  { kind: 'value', input: 1, centre: 4, scale: 2.5, compress: { origin: 3, width: 1e-2 } },
  ...indicators(2, KINDS),
  { kind: 'missing', input: 2, centre: 0.1, scale: 1 },
  ...indicators(3, ['1', '2.5']),
  ...indicators(4, ['A', 'a']),
  { kind: 'value', input: 5, centre: 30 * YEAR, scale: 60 * YEAR },
  { kind: 'value', input: 6, centre: 49.5 * YEAR, scale: YEAR },
];
const width = features.length;
const common = { format: MODEL_FORMAT, version: MODEL_VERSION, inputs, features };
const target = (name: string, transform: string, margin95?: number) => ({
  ...measured(name, 0, 9, 1),
  transform,
  centre: 0.4,
  scale: 0.7,
  margin95,
});
const network = (...members: object[]) => ({ kind: 'network', members });

export const awkwardModels = {
  ensemble: {
    ...common,
    task: 'regression',
    targets: [target('plain', 'none', 0.3), target(SNEAKY, 'log', 0.2), target('root', 'sqrt', 0.5)],
    predictor: network(
      { share: 0.3, layers: [layer(width, 4, 'tansig'), layer(4, 3, 'purelin')], direct: matrix(3, width) },
      { share: 0.7, layers: [layer(width, 3, 'relu'), layer(3, 1, 'logsig'), layer(1, 3, 'tansig')] },
    ),
  },
  absorbed: {
    ...common,
    inputs: [
      { ...inputs[0], missingCodes: [4], missingRange: { low: 8, high: null } },
      { ...inputs[2], missingCodes: ['a?'] },
      { ...inputs[3], missingCodes: [3] },
    ],
    features: [
      ...features.slice(0, 2),
      { kind: 'lookup', input: 1, values: matrix(1, KINDS.length)[0], centre: 0, scale: 1 },
      { kind: 'missing', input: 1, centre: 0, scale: 1 },
      { kind: 'missing', input: 2, centre: 0, scale: 1 },
    ],
    task: 'regression',
    targets: [{ ...target('y', 'none', 0.4), leverage: { weights: matrix(2, 5), biases: [0.1, -0.3] } }],
    predictor: network({ share: 1, layers: [layer(5, 1, 'purelin')] }),
  },
  bare: {
    ...common,
    inputs: inputs.slice(0, 1),
    features: features.slice(0, 1),
    task: 'regression',
    targets: [target('y', 'none')],
    predictor: network({ share: 1, layers: [layer(1, 1, 'purelin')] }),
  },
  classes: {
    ...common,
    task: 'classification',
    projection: { weights: matrix(3, width), biases: [0.1, -0.2, 0] },
    targets: [{ ...grouped('kind', ['=2*3', SNEAKY, '丙']), coded: false, rejectBelow: 0.45 }],
    predictor: network(
      { share: 0.5, layers: [layer(3, 5, 'tansig'), layer(5, 3, 'softmax')], direct: matrix(3, 3) },
      { share: 0.5, layers: [layer(3, 3, 'softmax')] },
    ),
  },
  cutoff: {
    ...common,
    task: 'classification',
    targets: [
      {
        ...grouped('ill', ['0', '5']),
        labels: ['no', 'yes'],
        coded: true,
        cutoff: { category: '5', probability: 0.3 },
      },
    ],
    projection: {
      method: 'autoencoder',
      hidden: [layer(width, 4, 'tansig')],
      weights: matrix(3, 4),
      biases: [0.1, -0.2, 0],
    },
    predictor: network({ share: 1, layers: [layer(3, 2, 'softmax')] }),
  },
};

const cycle = <T>(values: T[]) => Array.from({ length: 40 }, (_, row) => values[row % values.length]);

/** With blanks, unknown categories and values beyond the training ranges. */
export const awkwardRows = tableOf([
  numberColumn('x_1', cycle([0, -5, 2.25, NaN, 4, 5, 9])),
  numberColumn('产量 [t]', cycle([0, 3, 17.5, 1e6, NaN, 250, -2, 8, 1])),
  textColumn(SNEAKY, cycle([...KINDS, null, 'a?', ...KINDS, 'ab'])),
  numberColumn('predicted', cycle([1, 2.5, 7, NaN, 1, 7, 2.5, 1, 7, 1, 3])),
  textColumn('case', cycle(['A', 'a', 'b', 'b', null])),
  dateColumn(
    'year',
    cycle([1890, 1900, 1901, 2000, 2001, NaN, 2020, 2101]).map((year) => Date.UTC(year, 0)),
    'year',
  ),
  dateColumn(
    'day',
    cycle(['2019-01-01', '2020-02-29', '2019-07-15', '', '2019-03-03', '2019-12-31']).map(Date.parse),
    'day',
  ),
]);

const TOLERANCE = 1e-9;

/** The cells of `actual`, by column name, that differ from Almanac's predictions. A wholly missing column may be absent. */
export function disagreements(actual: Record<string, unknown[]>, expected: Column[]) {
  return expected.flatMap((column) =>
    Array.from({ length: column.values.length }, (_, row) => {
      const found = actual[column.name]?.[row];
      return { column: column.name, row, wanted: cellAt(column, row), found: found === '' ? null : (found ?? null) };
    }).filter(({ wanted, found }) =>
      typeof wanted === 'number' && typeof found === 'number'
        ? !(Math.abs(found - wanted) <= TOLERANCE * (1 + Math.abs(wanted)))
        : found !== wanted,
    ),
  );
}
