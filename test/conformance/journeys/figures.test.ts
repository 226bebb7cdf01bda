// Figures as they are exported, measured in one printer window. ALMANAC_FIGURES names a folder to keep their pictures in.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { printer as printOnCommandLine } from '@main/cli/printer';
import { createRandom } from '@main/core/random';
import { buildChart } from '@main/procedures/charts/build-chart';
import { runProcedure } from '@main/procedures/run-procedure';
import { CHART_TYPES, chartBuilder } from '@shared/charts/builder';
import { figureOf, restyled } from '@shared/charts/figure';
import { PRESETS } from '@shared/charts/style';
import { examples } from '@shared/examples';
import { silentContext } from '@shared/jobs/context';
import { translate } from '@shared/locales/translate';
import type { ChartBlock } from '@shared/output/chart';
import { resolveOptions } from '@shared/procedures/resolve-options';
import { fittedToPage } from '@shared/report/page';
import { dateColumn, numberColumn, tableOf, textColumn } from '@shared/table/table';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { examples as exampleFolder, root } from '../../support/cli';
import { measureFigure } from '../../support/measure-figure';
import { AppWindow } from '../../support/window';
import { runExample } from '../../support/worked-examples';

const REGIONS = [
  '新疆维吾尔自治区',
  '内蒙古自治区',
  '黔西南布依族苗族自治州',
  '广西壮族自治区',
  '北京市',
  '宁夏回族自治区',
  '香港特别行政区',
  '黑龙江省',
];
const KINDS = ['国有及国有控股企业', '外商及港澳台商投资企业', '私营企业'];
const MEASURES = [
  '地区生产总值（亿元）',
  '城镇居民人均可支配收入',
  '规模以上工业增加值',
  '社会消费品零售总额',
  '全社会固定资产投资',
];
const PROVINCES = Array.from(
  { length: 31 },
  (_, at) => `${String.fromCodePoint(0x4e1a + at)}${REGIONS[at % 8].slice(0, 7)}`,
);
const [gdp, income, industry] = MEASURES;

function yearbook(places: string[], years: number) {
  const random = createRandom(places.length * years);
  const each = (valueOf) =>
    places.flatMap((_, place) => Array.from({ length: years }, (__, year) => valueOf(place, year)));
  return tableOf([
    textColumn(
      '地区',
      each((place) => places[place]),
    ),
    textColumn(
      '登记注册类型',
      each((place, year) => KINDS[(place + year) % 3]),
    ),
    numberColumn(
      '年份',
      each((_, year) => 2005 + year),
    ),
    ...MEASURES.map((name, at) =>
      numberColumn(
        name,
        each(
          (place, year) => Math.round((300 + 40 * year + 90 * ((place * (at + 3)) % 11) + 400 * random()) * 120) / 10,
        ),
      ),
    ),
  ]);
}

const [panel, nation, section] = [yearbook(REGIONS, 19), yearbook(PROVINCES, 6), yearbook(REGIONS, 1)];
const chartOf = (table, given) =>
  buildChart({
    table,
    spec: resolveOptions(chartBuilder, given, { variables: table.columns, rowCount: table.rowCount }),
  });
const [year, region, kind] = [['年份'], ['地区'], ['登记注册类型']];
const labelled = { dataLabels: true };
const lines = { type: 'line', x: year, y: [gdp], colour: region };

/** A chart of each type and the names that it must show in full, besides its legend. */
const CASES = {
  lines: [panel, lines, [gdp]],
  'lines of 31': [nation, lines, [gdp]],
  'legend on the right': [panel, lines, [gdp], { legend: 'right' }],
  'labelled line': [panel, { type: 'line', x: year, y: [gdp] }, [gdp], labelled],
  facets: [panel, { type: 'line', x: year, y: [gdp, income], facet: region }, REGIONS],
  '31 bars': [nation, { type: 'bar', x: region, y: [gdp] }, PROVINCES, labelled],
  'lying bars': [nation, { type: 'bar', x: region, y: [gdp], horizontal: true }, PROVINCES, labelled],
  stacks: [panel, { type: 'bar', x: region, y: [gdp], colour: kind, stacking: 'percent' }, REGIONS, labelled],
  'bars and a line': [
    panel,
    { type: 'bar-line', x: year, y: [gdp], secondY: [income] },
    [],
    { ...labelled, guides: [{ along: 'secondY', at: '12000', label: '全国平均水平' }] },
  ],
  area: [panel, { ...lines, type: 'area', stacking: 'stacked' }, [gdp]],
  pie: [section, { type: 'pie', x: region, y: [gdp] }, REGIONS],
  scatter: [panel, { type: 'scatter', x: [gdp], y: [income], colour: kind, fit: 'linear' }, [gdp, income]],
  bubble: [section, { type: 'bubble', x: [gdp], y: [income], size: [industry], label: region }, REGIONS],
  histogram: [panel, { type: 'histogram', x: [gdp], colour: kind }, [gdp]],
  box: [panel, { type: 'box', x: region, y: [gdp], colour: kind }, REGIONS],
  'error bars': [panel, { type: 'error-bars', x: kind, y: [gdp, income] }, KINDS],
  'heat map': [section, { type: 'heatmap', x: region, y: MEASURES }, [...REGIONS, ...MEASURES]],
  map: [
    yearbook(['北京', '内蒙古', '黑龙江', '广东', '西藏'], 3),
    { type: 'map', x: region, y: [gdp] },
    ['内蒙古', '黑龙江'],
  ],
  radar: [panel, { type: 'radar', y: MEASURES, colour: kind }, MEASURES],
  matrix: [panel, { type: 'matrix', y: MEASURES.slice(0, 3), colour: kind }, MEASURES.slice(0, 3)],
  contour: [panel, { type: 'contour', x: [gdp], y: [income], z: [industry] }, [gdp, income, industry]],
  space: [panel, { type: 'scatter3d', x: [gdp], y: [income], z: [industry], colour: kind }, [gdp, income, industry]],
};

const profile = mkdtempSync(join(tmpdir(), 'almanac-figures-'));
let window: AppWindow;
let printer;

beforeAll(async () => {
  window = await AppWindow.launch({ profile });
  const open = ({ BrowserWindow }, page) =>
    new BrowserWindow({ show: false, webPreferences: { offscreen: true } }).loadFile(page);
  [printer] = await Promise.all([
    window.app.waitForEvent('window'),
    window.app.evaluate(open, join(root, 'out/renderer/printer.html')),
  ]);
});
afterAll(async () => {
  await window.kill();
  rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
});

/** Checks what holds for any figure: its text is legible, whole and apart, and its legend complete. */
async function expectLegible(name: string, figure, wanted: string[] = [], language = 'zh') {
  const folder = process.env.ALMANAC_FIGURES;
  const measured = await printer.evaluate(measureFigure, {
    figure,
    language,
    formats: folder ? ['svg', 'png'] : ['svg'],
  });
  if (folder) writeFileSync(join(folder, `${name.replace(/[^\w-]+/g, '_')}.png`), measured.png, 'base64');
  const bare = (text) => translate(text, language).replace(/\s/g, '');
  const entries = figure.panels.flatMap(({ chart }) => [
    ...new Set(
      chart.series.flatMap((own) =>
        own.name === undefined ||
        own.attached ||
        /heatmap|contour|nodes|pie/.test(own.mark) ||
        (own.shades && own.mark !== 'points')
          ? []
          : bare(own.name),
      ),
    ),
  ]);
  const lost = wanted.filter((text) => !measured.text.includes(bare(text))).map((text) => `lost: ${bare(text)}`);
  expect.soft([...measured.faults, ...lost], name).toEqual([]);
  expect.soft(measured.legend, name).toEqual(entries);
  return measured;
}

const sizes = PRESETS.flatMap((preset) => [80, 160].map((width) => ({ preset, width })));

test('every type of chart is among the cases', () => {
  expect(new Set(Object.values(CASES).map(([, { type }]) => type))).toEqual(new Set(CHART_TYPES));
});

test.each(Object.keys(CASES))('%s, in every preset at 80 and 160 mm', async (name) => {
  const [table, spec, wanted, style] = CASES[name];
  const figure = figureOf(chartOf(table, spec), style);
  for (const size of sizes) await expectLegible(`${size.preset}-${size.width}-${name}`, restyled(figure, size), wanted);
});

test('three panels across keep every legend', async () => {
  const panels = ['lines', 'stacks', 'box'].map((name) => ({
    chart: chartOf(CASES[name][0], CASES[name][1]),
    style: {},
  }));
  for (const style of sizes)
    await expectLegible(
      `${style.preset}-${style.width}-panels`,
      { title: '组合图', panels, columns: 3, style },
      REGIONS,
    );
});

test('each of 31 bars and 19 years has its value at 160 mm', async () => {
  for (const name of ['31 bars', 'lying bars', 'labelled line']) {
    const chart = chartOf(CASES[name][0], CASES[name][1]);
    const values = chart.series[0][name === 'lying bars' ? 'x' : 'y'].map((value) =>
      value.toLocaleString('en', { maximumFractionDigits: 0, useGrouping: 'min2' }),
    );
    await expectLegible(`values-${name}`, figureOf(chart, labelled), values);
  }
});

test('categories are drawn whatever their names, and in order though a group lacks some', async () => {
  const names = ['constructor', 'toString', '__proto__', 'a\uFFFFb'];
  const table = tableOf([textColumn('name', names), numberColumn('a', [1, 2, 3, 4]), numberColumn('b', [5, 6, 7, 8])]);
  const counted = async (type, y) =>
    (await expectLegible(`names-${type}`, figureOf(chartOf(table, { type, x: ['name'], y })), names.slice(0, 3)))
      .counts;
  expect(await counted('bar', ['a'])).toMatchObject({ '.point': 4 });
  expect(await counted('pie', ['a'])).toMatchObject({ '.slice': 4 });
  expect(await counted('heatmap', ['a', 'b'])).toMatchObject({ '.cells path': 8, image: 0 });

  const cars = tableOf([
    numberColumn('x', [4, 6, 8, 3, 5]),
    numberColumn('y', [1, 2, 3, 4, 5]),
    textColumn('from', 'aaabb'.split('')),
  ]);
  for (const type of ['box', 'error-bars']) {
    const { ticks } = await expectLegible(
      `order-${type}`,
      figureOf(chartOf(cars, { type, x: ['x'], y: ['y'], colour: ['from'] })),
    );
    expect(ticks).toEqual('34568'.split(''));
  }
});

test('the labels of contours keep apart', async () => {
  const chart = chartOf(panel, CASES.contour[1]);
  await expectLegible('labelled contour', figureOf(chart, { ...labelled, width: 80 }));
});

test('a crowd is exported point by point', async () => {
  const { counts } = await expectLegible(
    'crowd',
    figureOf(chartOf(panel, { type: 'matrix', y: MEASURES, colour: kind })),
  );
  expect(counts['.crowd path']).toBe(25 * panel.rowCount);
});

test('years of daily bars are drawn, and a line can be set on the right axis', async () => {
  const days = [...Array(1500).keys()];
  const table = tableOf([
    dateColumn(
      'day',
      days.map((day) => Date.UTC(2020, 0, 1 + day)),
      'day',
    ),
    numberColumn(
      'rain',
      days.map((day) => 1000 + 1000 * (day % 17)),
    ),
    numberColumn(
      'flow',
      days.map((day) => 50 + 50 * Math.sin(day / 60)),
    ),
  ]);
  const chart = chartOf(table, { type: 'bar-line', x: ['day'], y: ['rain'], secondY: ['flow'] });
  const style = {
    guides: [{ along: 'secondY', at: '90', label: '警戒' }],
    annotations: [{ text: '洪峰', x: '2022-05-01', y: '70', second: true }],
  };
  const { counts, rules } = await expectLegible('daily', figureOf(chart, style), ['警戒', '洪峰']);
  expect(counts['.point']).toBe(1500);
  expect(rules[0]).toBeLessThan(0.35);
});

/** The first chart of each sort in a result. */
const chartsIn = ({ blocks }): Map<string, ChartBlock> =>
  new Map(
    blocks
      .filter(({ type }) => type === 'chart')
      .toReversed()
      .map((chart) => [chart.id.split(':')[0], chart]),
  );

test.each([
  ['factor', { variables: MEASURES, factors: 2 }],
  ['tree', { target: region, inputs: [...MEASURES, ...kind] }],
  ['linear', { target: [gdp], inputs: [income, industry, ...kind] }],
  ['forecast', { target: [gdp], time: year, by: region, method: 'drift' }],
  ['correlate', { variables: MEASURES }],
  ['kmeans', { variables: MEASURES }],
  ['som', { variables: MEASURES }],
])('the charts of %s, with long names', async (procedure, options) => {
  const charts = chartsIn((await runProcedure({ procedure, table: panel, options }, silentContext)).result);
  expect(charts.size).toBeGreaterThan(0);
  for (const [sort, chart] of charts)
    for (const width of [80, 130])
      await expectLegible(`result-${width}-${procedure}-${sort}`, figureOf(chart, { preset: 'journal', width }));
});

test.each(['survival', 'response', 'images'])('the charts of the %s example, as a report sets them', async (wanted) => {
  const charts = chartsIn(
    await runExample(
      examples.find(({ procedure }) => procedure === wanted),
      'en',
    ),
  );
  expect(charts.size).toBeGreaterThan(0);
  for (const [sort, chart] of charts)
    await expectLegible(`example-${wanted}-${sort}`, fittedToPage(figureOf(chart)), [], 'en');
});

test('a name with U+FFFF is printed, and a failure of the printer gives its reason', async () => {
  const figures = [{ ...figureOf(chartOf(section, CASES.pie[1])), title: 'a\uFFFFb' }];
  const [{ png }] = await printOnCommandLine({ figures, formats: ['png'], dpi: 72, language: 'en' });
  expect(Buffer.from(png, 'base64').subarray(1, 4).toString()).toBe('PNG');
  await expect(printOnCommandLine({ figures, formats: ['tiff'], dpi: 0, language: 'en' })).rejects.toThrow(
    /width is 0/,
  );
});

test('in the window, the legend hides a series, and the export dialog shows the chosen size', async () => {
  const { page, dialog } = window;
  await window.importFile(join(exampleFolder, 'building-cost.csv'));
  await window.menu('chart:scatter');
  for (const name of ['floor_area', 'cost', 'storeys'])
    await dialog.getByRole('listbox').first().getByRole('option', { name, exact: true }).dblclick();
  await window.confirm('OK');
  const [entries, traces] = [page.locator('.legend-entry'), page.locator('.chart .scatterlayer .trace')];
  await entries.first().click();
  await expect.poll(() => traces.count()).toBe((await entries.count()) - 1);

  await window.button('Export…').click();
  await dialog.getByLabel('Width (mm)').fill('80');
  await dialog.getByLabel('Style of figures').selectOption('journal');
  const source = async () => decodeURIComponent(await dialog.locator('.figure-image img').getAttribute('src'));
  await expect.poll(source).toMatch(/width="80mm".*Times New Roman/);
  expect(window.errors).toEqual([]);
});
