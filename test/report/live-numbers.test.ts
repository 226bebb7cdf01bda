import { buildChart } from '@main/procedures/charts/build-chart';
import { Figures } from '@main/project/figures';
import { writeReport } from '@main/project/report';
import { readDocument } from '@main/project/report-document';
import { message } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import { TableCells } from '@shared/report/table-cells';
import { expect, test } from 'vitest';
import { projectFrom } from '../recipes/support';

const ROWS = ['North,2021,100,40', 'North,2022,110,42.5', 'South,2021,50,30', 'South,2022,45,30'];
const panel = (...more: string[]) => `region,year,gdp,share\n${[...ROWS, ...more].join('\n')}\n`;

/** Each live number is a paragraph of its own. */
async function studyQuoting(lives: (ids: { data: number; result: number }) => object[]) {
  const study = await projectFrom(panel());
  const { project } = study;
  const result = await study.run('describe', { variables: ['gdp', 'share'] });
  const body = lives({ data: study.id, result }).map((live) => ({ type: 'paragraph', text: [{ live }] }));
  await writeReport(project, { body });
  const read = (language = 'en', from = project) => readDocument(from, new Figures(from, buildChart), { language });
  const texts = async (language?, from?) => (await read(language, from)).elements.map(({ runs }) => runs[0].text);
  return { ...study, read, texts };
}

const inRegion = (of: number, value: string) => ({ of, variable: 'gdp', where: [{ variable: 'region', value }] });

test('figures of a dataset move on with it, unless they name their period', async () => {
  const { texts, refresh } = await studyQuoting(({ data }) => {
    const north = { ...inRegion(data, 'North'), period: 'latest' };
    return [
      ...['period', 'value', 'direction', 'difference', 'percent'].map((show) => ({ ...north, show })),
      { ...north, variable: 'share', show: 'points' },
      { ...north, period: '2021' },
      { ...north, back: 1 },
      { of: data, variable: 'gdp', statistic: 'sum', period: 'latest' },
    ];
  });
  expect(await texts()).toEqual(['2022', '110', 'rose', '10', '10.0%', '2.5 percentage points', '100', '100', '155']);
  await refresh(panel('North,2023,99,42', 'South,2023,46.5,31'));
  expect(await texts('zh')).toEqual([
    '2023年',
    '99.0',
    '下降',
    '-11',
    '-10.0%',
    '-0.5个百分点',
    '100.0',
    '110.0',
    '145.5',
  ]);
});

test('the latest period is the latest that is selected', async () => {
  const { run, texts } = await studyQuoting(({ data }) => [{ ...inRegion(data, 'North'), period: 'latest' }]);
  await run('select', { condition: 'year < 2022' });
  expect(await texts()).toEqual(['100']);
});

test('a missing unit, a skipped year and an incomplete sum are gaps, and never an older figure', async () => {
  const { read, texts, refresh } = await studyQuoting(({ data }) => [
    { ...inRegion(data, 'South'), period: 'latest' },
    { ...inRegion(data, 'North'), period: 'latest', show: 'percent' },
    { of: data, variable: 'gdp', statistic: 'sum', period: 'latest' },
  ]);
  await refresh(panel('North,2024,120,44', 'South,2024,,31'));
  const gaps = await texts();
  expect(gaps).toEqual([
    '[missing: data, gdp, South, the latest period]',
    '[missing: data, gdp, North, the latest period, Change in percent]',
    '[missing: data, gdp, Sum, the latest period]',
  ]);
  expect((await read()).gaps).toEqual(gaps);
});

test('a result’s cell is marked while it is out of date, follows a rename, and travels in a recipe', async () => {
  const { texts, edit, rerun, text } = await studyQuoting(({ data, result }) => [
    { of: result, part: 'summary', row: ['gdp'], column: ['Mean'] },
    { ...inRegion(data, 'South'), period: '2022' },
  ]);
  expect(await texts()).toEqual(['76.25', '45']);
  const other = await projectFrom('a\n1\n');
  await other.remove(other.id);
  await other.runText(text());
  expect(await texts('en', other.project)).toEqual(['76.25', '45']);

  await edit({ kind: 'changeVariables', columns: [2], patch: { name: 'output' } });
  await edit({ kind: 'changeVariables', columns: [0], patch: { name: 'area' } });
  await edit({ kind: 'type', row: 3, column: 2, text: '49' });
  expect(await texts()).toEqual(['76.25 [out of date]', '49']);
  await rerun();
  expect(await texts()).toEqual(['77.25', '49']);
});

const tableOf = (labels, rows) => ({
  type: 'table',
  id: 't',
  title: '',
  columns: labels.map((label) => (label.label ? label : { label })),
  rows,
});

/** What a cell that was clicked in one table reads in the next. */
function followed(before, [row, column], after, changes = {}) {
  const live = { of: 1, part: 't', ...new TableCells(before).labelsAt(row, column, 'zh'), ...changes };
  const text = new TableCells(after).textOf(live);
  return text && translate(text, 'en');
}

test('a cell is found by its labels, wherever its row and column have gone', () => {
  const ranked = (rows) => tableOf(['Rank', 'Region', 'Score'], rows);
  const [first, second] = [
    ranked([
      [1, 'A', 0.9],
      [2, 'B', 0.7],
    ]),
    ranked([
      [1, 'B', 0.8],
      [2, 'A', 0.6],
    ]),
  ];
  expect([followed(first, [0, 2], second), followed(first, [0, 0], second)]).toEqual(['0.6', '2']);
  expect(followed(first, [0, 2], ranked([[1, 'B', 0.8]]))).toBeUndefined();
  expect(
    followed(
      first,
      [0, 2],
      ranked([
        [1, 'A', 0.8],
        [2, 'A', 0.6],
      ]),
    ),
  ).toBeUndefined();

  const beneath = (rows) => tableOf(['', '(1)'], rows);
  const [x, z] = [
    [
      ['x', '1.5'],
      ['', '(0.2)'],
    ],
    [
      ['z', '2.5'],
      ['', '(0.3)'],
    ],
  ];
  expect(followed(beneath([...x, ...z]), [1, 1], beneath([...z, ...x]))).toBe('(0.2)');
});

test('the latest period is found among rows, among columns and within a heading', () => {
  const rank = (year) => ({ label: 'Rank', group: message('composite.latest', { period: year }) });
  const share = (label) => ({ label, format: 'percent' });
  const before = tableOf(['Region', share('2021'), share('2022'), rank('2022')], [['A', 0.1, 0.2, 3]]);
  const after = tableOf(['Region', share('2022'), share('2023'), rank('2023')], [['A', 0.2, 0.235, 1]]);
  const latest = { period: 'latest' };
  expect([
    followed(before, [0, 2], after),
    followed(before, [0, 2], after, latest),
    followed(before, [0, 2], after, { ...latest, show: 'difference' }),
    followed(before, [0, 3], after, latest),
  ]).toEqual(['20.0%', '23.5%', '3.5 percentage points', '1']);

  const growth = tableOf(['Region', share('Growth')], [['A', -0.027]]);
  const inWords = [{ show: 'sign' }, { unsigned: true }].map((form) => followed(growth, [0, 1], growth, form));
  expect(inWords).toEqual(['fell', '2.7%']);

  const quarters = ['2022Q1', '2022Q2', '2022Q3', '2022Q4', '2023Q1'].map((period, i) => [period, 100 + 5 * i]);
  const series = tableOf(['Quarter', 'Sales'], [...quarters, ['Total', 550]]);
  const change = (more) => followed(series, [4, 1], series, { ...latest, show: 'percent', ...more });
  expect([change({}), change({ onYear: true }), followed(series, [5, 1], series)]).toEqual(['4.3%', '20.0%', '550']);
});
