import { buildChart } from '@main/procedures/charts/build-chart';
import { Figures } from '@main/project/figures';
import { figureSize, figureTitle, restyled } from '@shared/charts/figure';
import { markPlace } from '@shared/charts/places';
import { dateColumn, numberColumn, tableOf, textColumn } from '@shared/table/table';
import { expect, test } from 'vitest';
import { projectWith } from '../support/project';

const ROWS = [...Array(31).keys()];

async function drawn(spec, style = {}) {
  const study = await projectWith(
    tableOf([
      numberColumn(
        'year',
        ROWS.map((row) => 2000 + row),
      ),
      dateColumn(
        'month',
        ROWS.map((row) => Date.UTC(2020, row)),
        'month',
      ),
      textColumn(
        'region',
        ROWS.map((row) => `新疆维吾尔自治区${row}`),
      ),
      numberColumn('gdp', ROWS, { unit: 't' }),
      numberColumn('rate', ROWS),
    ]),
  );
  const figures = new Figures(study.project, buildChart);
  const itemId = await figures.keep({ datasetId: study.id, spec, style });
  return { ...study, figures, itemId, figure: () => figures.at({ itemId }) };
}

test.each([
  ['year', '2015', 15],
  ['year', '2050', undefined],
  ['month', '2021年3月', 14],
  ['region', '新疆维吾尔自治区2', 2],
  ['region', '北京', undefined],
])('on bars by %s, a mark typed at %s goes to position %s', async (x, typed, position) => {
  const { panels } = await (await drawn({ type: 'bar', x: [x], y: ['gdp'] })).figure();
  expect(markPlace({ ...panels[0], language: 'en' }, 'x', typed)).toBe(position);
});

test('a chart, its name and its edits follow a renamed variable, and Undo takes them back', async () => {
  const edits = { colour: '#123456' };
  const { project, edit, figure } = await drawn(
    { type: 'line', x: ['year'], y: ['gdp', 'rate'] },
    { series: { '"gdp (t)"': edits } },
  );
  const before = await figure();
  await edit({ kind: 'changeVariables', columns: [3], patch: { name: ' 产值 ' } });
  const after = await figure();
  expect(figureTitle(after, 'en')).toContain('产值');
  expect(after.style.series).toEqual({ [JSON.stringify(after.panels[0].chart.series[0].name)]: edits });
  await project.travel('undo');
  expect(await figure()).toEqual(before);
});

test('a figure grows to hold a long legend or tilted names, unless its height was chosen', async () => {
  const sizeOf = async (spec, style = {}) =>
    figureSize(restyled(await (await drawn({ y: ['gdp'], ...spec })).figure(), style)).height;
  const coloured = { type: 'line', x: ['year'], colour: ['region'] };
  expect(await sizeOf(coloured)).toBeGreaterThan(15 + (await sizeOf({ type: 'line', x: ['year'] })));
  expect(await sizeOf(coloured, { height: 90 })).toBe(90);
  expect(await sizeOf({ type: 'bar', x: ['region'] })).toBeGreaterThan(
    15 + (await sizeOf({ type: 'bar', x: ['year'] })),
  );
});

test.each([{}, { title: 'Old' }])(
  'a renamed chart is drawn, edited and joined under its new name (%o)',
  async (style) => {
    const { project, figures, itemId, figure } = await drawn({ type: 'line', x: ['year'], y: ['gdp'] }, style);
    await project.act('Rename', (action) => action.update(project.item(itemId), { name: 'New' }));
    expect(figureTitle(await figure(), 'en')).toBe('New');
    const joined = await figures.draw({ panels: [{ itemId }], columns: 1, style: {} });
    expect(joined.panels[0].style.title).toBe('New');
    const opened = figures.stored(itemId);
    expect(opened.style.title).toBe('New');
    await figures.keep({ ...opened, style: { ...opened.style, grid: false } }, itemId);
    expect(project.item(itemId).name).toBe('New');
  },
);
