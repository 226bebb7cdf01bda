import { join } from 'node:path';
import { readTable } from '@main/formats/read-table';
import { runProcedure } from '@main/procedures/run-procedure';
import { examples } from '@shared/examples';
import { GOAL_NAMES } from '@shared/guide/goal-names';
import { adviceFor, GOALS, likeliestGoal } from '@shared/guide/goals';
import { profileOf } from '@shared/guide/profile';
import { subjectOf } from '@shared/help/equivalents';
import { importOptionsSchema } from '@shared/import/options';
import { silentContext } from '@shared/jobs/context';
import { isMessageKey } from '@shared/locales/catalogue';
import { resolveOptions } from '@shared/procedures/resolve-options';
import { withStructure } from '@shared/structure/find-structure';
import { numberColumn, tableOf, textColumn } from '@shared/table/table';
import { expect, test } from 'vitest';
import { examples as folder } from '../support/cli';

const numbers = (name, count, valueAt = (row) => 100 + 7 * row + ((row * row) % 5), details = {}) =>
  numberColumn(
    name,
    Array.from({ length: count }, (_, row) => valueAt(row)),
    details,
  );
const texts = (name, count, valueAt) =>
  textColumn(
    name,
    Array.from({ length: count }, (_, row) => valueAt(row)),
  );
const read = async (file) => (await readTable(join(folder, file), importOptionsSchema.parse({}), silentContext)).table;

function advise(goal, table, chosen?) {
  const profile = profileOf(withStructure(table));
  return adviceFor(goal, profile, chosen ?? GOALS[goal].subject?.(profile).usual);
}
const procedures = (...asked: Parameters<typeof advise>) => advise(...asked).map(({ procedure }) => procedure);

const panel = tableOf([
  numbers('序号', 24, (row) => row + 1),
  texts('地区', 24, (row) => '京津沪'[row % 3]),
  numbers('年份', 24, (row) => 2023 - Math.floor(row / 3)),
  numbers('产值', 24),
  numbers('能耗', 24, (row) => (row === 7 ? NaN : 50.5 - row)),
]);

test('a short series is forecast automatically, with the grey model as an alternative only if it is positive', () => {
  const years = numbers('t', 10, (row) => 2014 + row);
  const [first, second] = advise('forecast', tableOf([years, numbers('sales', 10)]));
  expect(first).toMatchObject({ procedure: 'forecast', options: { target: ['sales'], time: ['t'], by: [] } });
  expect(second.options.method).toBe('gm11');
  expect(advise('forecast', tableOf([years, numbers('profit', 10, (row) => row - 3)]))).toHaveLength(1);
});

test('a panel is forecast, ranked and filled by region, and its counter is no indicator', async () => {
  const [forecast] = advise('forecast', panel);
  expect(forecast.options).toEqual({ target: ['产值'], time: ['年份'], by: ['地区'] });
  expect((await runProcedure({ ...forecast, table: panel }, silentContext)).result.measures.series).toBe(3);
  expect(advise('rank', panel)).toMatchObject([
    {
      procedure: 'composite',
      options: { by: ['地区'], time: ['年份'], variables: ['产值', '能耗'] },
      needsReview: true,
    },
    { procedure: 'impute', options: { variables: ['能耗'], method: 'interpolate', by: ['地区'] } },
  ]);
  expect(advise('predict', panel, '产值')[0].options).toEqual({
    target: ['产值'],
    inputs: ['能耗'],
    missing: 'impute',
  });
  expect(likeliestGoal(profileOf(withStructure(panel)))).toBe('forecast');
});

test('a table that is not yet a series is reshaped first, and one with no time is not run unseen', () => {
  const wide = tableOf([texts('region', 4, String), ...['2020', '2021', '2022年'].map((year) => numbers(year, 4))]);
  expect(procedures('forecast', wide)).toEqual(['long']);
  const orders = tableOf([numbers('year', 12, (row) => 2020 + (row % 4)), numbers('amount', 12)]);
  expect(procedures('forecast', orders)[0]).toBe('aggregate');
  const noYear = tableOf([
    numbers('month', 9, (row) => 5 + (row % 2)),
    numbers('day', 9, (row) => 1 + (row >> 1)),
    numbers('ozone', 9),
  ]);
  expect(advise('forecast', noYear)[0].needsReview).toBe(true);
  expect(advise('forecast', tableOf([numbers('sales', 10)]))[0].needsReview).toBe(true);
});

test('few rows get an equation and many a network, and a marked target comes before a guess', () => {
  const table = (rows) => tableOf([numbers('cost', rows, undefined, { role: 'target' }), numbers('area', rows)]);
  expect(advise('predict', table(20))[0]).toMatchObject({ procedure: 'linear', options: { target: ['cost'] } });
  expect(procedures('predict', table(200))[0]).toBe('network');
});

test.each([
  ['transformer-gases.csv', 'classify', 'network'],
  ['midges.csv', 'classify', 'discriminant'],
  ['service-requests.csv', 'classify', 'documents'],
  ['steel-surface.csv', 'classify', 'images'],
  ['digits.csv', 'classify', 'cnn'],
  ['gestures.csv', 'classify', 'gestures'],
  ['reservoir-inflow.csv', 'forecast', 'response'],
  ['iris.csv', 'compare', 'compare-groups'],
])('%s, to %s, leads to %s', async (file, goal, procedure) => {
  expect(procedures(goal, await read(file))[0]).toBe(procedure);
});

test('on any table, whatever may be run at once has valid settings', async () => {
  const odd = [[], [numbers('x', 0)], [numbers('x', 1)], [numbers('x', 9, () => 1), numbers('y', 9, () => NaN)]];
  const files = await Promise.all([...new Set(examples.map(({ file }) => file))].map(read));
  for (const table of [panel, ...odd.map(tableOf), ...files]) {
    for (const { procedure, options, needsReview } of GOAL_NAMES.flatMap((goal) => advise(goal, table))) {
      const subject = subjectOf(procedure);
      expect(Object.keys(subject.options)).toEqual(expect.arrayContaining(Object.keys(options)));
      if (!needsReview) resolveOptions(subject, options, { variables: table.columns, rowCount: table.rowCount });
    }
  }
});

test.each(GOAL_NAMES.filter((goal) => GOALS[goal].example))(
  'the goal %s is worded, and its example suits it',
  async (goal) => {
    const { example, subject } = GOALS[goal];
    expect(advise(goal, await read(examples.find(({ id }) => id === example).file))).not.toEqual([]);
    expect(isMessageKey(`goal.${goal}.lacks`)).toBe(true);
    expect(isMessageKey(`goal.${goal}.which`)).toBe(Boolean(subject));
  },
);

test('a regional study stacks a column for each region, and groups regions by what is coarser than they are', () => {
  const years = numbers('年份', 8, (row) => 2016 + row);
  const wide = tableOf([years, ...Array.from('京津冀晋蒙辽', (name) => numbers(name, 8))]);
  expect(advise('regional', wide)).toMatchObject([{ procedure: 'long', options: { by: ['年份'] } }]);
  const long = tableOf([
    texts('地区', 24, (row) => '京津冀晋蒙辽'[row % 6]),
    numbers('年份', 24, (row) => 2020 + Math.floor(row / 6)),
    { ...texts('zone', 24, (row) => (row % 6 < 3 ? 'east' : 'west')), role: 'none' },
    texts('English', 24, (row) => `R${row % 6}`),
    texts('weather', 24, (row) => (row % 5 ? 'dry' : 'wet')),
    numbers('产值', 24),
  ]);
  expect(advise('regional', long).find(({ procedure }) => procedure === 'inequality').options.group).toEqual(['zone']);
});

test.each([
  ['a year that is not yet published', (row) => row < 3, false],
  ['a gap within a series', (row) => row === 10, true],
])('interpolation is suggested only where it can fill something: %s', (_, isGap, isSuggested) => {
  const gapped = numbers('支出', 24, (row) => (isGap(row) ? NaN : 50 + row));
  expect(procedures('regional', tableOf([...panel.columns.slice(0, 3), gapped])).includes('impute')).toBe(isSuggested);
});

test('a questionnaire’s scales of two items and its listed choices are found', () => {
  const rating = (name, step) => numbers(name, 40, (row) => 1 + ((row * step) % 5));
  const items = ['Q1_1', 'Q1_2', 'Q2_1', 'Q2_2'].map((name, at) => rating(name, at + 1));
  const advice = advise('questionnaire', tableOf([...items, texts('Q3', 40, (row) => ['甲┋乙', '乙'][row % 2])]));
  const variablesOf = (id) => advice.find(({ procedure }) => procedure === id).options.variables;
  expect([variablesOf('reliability').length, variablesOf('multiple-response')]).toEqual([4, ['Q3']]);
});
