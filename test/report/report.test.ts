import { drawingsOf } from '@main/formats/report/drawings';
import { excelBytes } from '@main/formats/report/excel';
import { wordBytes } from '@main/formats/report/word';
import { seriesKey } from '@shared/charts/apply-style';
import { message } from '@shared/locales/text';
import { showTable } from '@shared/output/table-text';
import { composeReport } from '@shared/report/document';
import { parseEquation } from '@shared/report/equation';
import { reportPage } from '@shared/report/html';
import { partsOf, reportItems } from '@shared/report/presentation';
import { USUAL_PAGE } from '@shared/report/page';
import { layOutTable } from '@shared/report/table-layout';
import ExcelJS from 'exceljs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { openWord } from '../support/office';

const AWKWARD = ['<a href=x>', '=1+1', 'a&b'];
const table = (id, rows, more = {}) => ({
  type: 'table',
  id,
  title: id,
  columns: rows[0].map((_, i) => ({ label: AWKWARD[i % 3] })),
  rows,
  ...more,
});
const chart = {
  type: 'chart',
  id: 'fit',
  title: message('heading.count'),
  x: { title: '' },
  y: { title: '' },
  series: [],
};
const result = {
  warnings: [message('cases.totalsLeftOut', { count: 1 })],
  methods: [message('builder.smoothed')],
  reading: [message('builder.rescaled')],
  blocks: [
    { type: 'note', id: 'verdict', tone: 'good', text: AWKWARD[0] },
    table('scores', [
      [AWKWARD[1], 1.23456789, 2019],
      ['控制\u0001符', 0.5, 2020],
    ]),
    chart,
    { type: 'equation', id: 'grey', title: 'GM', lines: ['dx⁽¹⁾/dt − 0.1·x⁽¹⁾ = 3'] },
    table('weights', [[1, 2]], { folded: true }),
  ],
};
const compose = (presentation?, language = 'en') =>
  composeReport([{ name: AWKWARD[2], result, presentation: { whole: true, ...presentation } }], {
    title: AWKWARD[0],
    language,
  });
const PRINT = { svg: btoa('<svg xmlns="http://www.w3.org/2000/svg"/>'), png: btoa('picture') };
const idsOf = (from, presentation?) => partsOf(from, presentation).map(({ block }) => block.id);

test('parts keep the user’s order, and one that a rerun adds follows its neighbour', () => {
  expect(idsOf(result)).toEqual([':warnings', 'verdict', ':reading', 'scores', 'fit', 'grey', 'weights', ':methods']);
  const order = [':methods', 'fit', 'gone', 'scores', 'verdict', ':reading', 'weights'];
  expect(idsOf(result, { order })).toEqual([
    ':warnings',
    ':methods',
    'fit',
    'grey',
    'scores',
    'verdict',
    ':reading',
    'weights',
  ]);
  const items = ['dataset', 'result', 'chart', 'result'].map((kind, id) => ({ id, kind }));
  expect(reportItems(items, { order: [2, 1] }).map(({ id }) => id)).toEqual([2, 1, 3]);
});

test('a report takes the user’s titles, text and decimals, and leaves out what is hidden', () => {
  const parts = { scores: { title: 'Mine' }, grey: { hidden: true }, ':own': { text: 'One\n\nTwo' } };
  const { elements } = compose({ parts, decimals: 2 }, 'zh');
  const tables = elements.filter(({ kind }) => kind === 'table').map((element) => element.table);
  expect(tables.map(({ title, rows }) => [title, rows[0].map(({ text }) => text)])).toEqual([
    ['Mine', ['=1+1', '1.23', '2019']],
  ]);
  expect(elements.map(({ kind }) => kind)).not.toContain('equation');
  expect(elements.slice(-2).map(({ runs }) => runs[0].text)).toEqual(['One', 'Two']);
  expect(elements.find(({ kind }) => kind === 'figure').title).toBe('频数');
});

test('a series keeps its edits when others come before it', () => {
  const [north, south] = ['north', 'south'].map((name) => ({ mark: 'line', name }));
  expect(seriesKey([north, south, { mark: 'line', attached: true }], 2)).toBe(seriesKey([south], 0));
});

test('no table is wider than the page, and continuing it loses no cell', async () => {
  const cell = fc.oneof(
    fc.double({ noNaN: true }),
    fc.string({ unit: fc.constantFrom('a', '汉', ' '), maxLength: 90 }),
  );
  await fc.assert(
    fc.property(fc.array(cell, { minLength: 1, maxLength: 45 }), (cells) => {
      const shown = showTable(table('wide', [cells]), 'en');
      const pieces = layOutTable(shown).pieces;
      const width = layOutTable(shown).isLandscape ? USUAL_PAGE.landscapeWidth : USUAL_PAGE.width;
      for (const { widths } of pieces) expect(widths.reduce((sum, own) => sum + own)).toBeCloseTo(width);
      expect([...new Set(pieces.flatMap(({ rows }) => rows[0]))]).toEqual(shown.rows[0]);
    }),
  );
});

test('scripts and derivatives are found in an equation', () => {
  const upper = { kind: 'upper', base: 'x', script: '(1)' };
  expect(parseEquation('dx⁽¹⁾/dt = w₁₂')).toEqual([
    { kind: 'fraction', top: [{ kind: 'text', text: 'd' }, upper], bottom: [{ kind: 'text', text: 'dt' }] },
    { kind: 'text', text: ' = ' },
    { kind: 'lower', base: 'w', script: '12' },
  ]);
});

test('Word gets three-line tables, numbered captions, vector figures and real equations', async () => {
  const { xml, styles, names } = await openWord(await wordBytes(compose(), drawingsOf(compose(), [PRINT])));
  const rules = Array.from(
    /<w:tblBorders>.*?<\/w:tblBorders>/.exec(xml)[0].matchAll(/<w:(\w+) w:val="single"/g),
    ([, side]) => side,
  );
  expect(rules).toEqual(['top', 'bottom']);
  expect(xml).toMatch(/<w:tblHeader\/>.*<w:bottom w:val="single"[^>]*w:sz="6"/);
  expect(xml).toMatch(/"Heading1".*SEQ Table.*svgBlip.*SEQ Figure.*<m:oMath><m:f>.*<m:sSup>/);
  expect(names.map((name) => name.split('.').at(-1))).toEqual(expect.arrayContaining(['svg', 'png']));
  expect(styles).toContain('w:eastAsia="宋体"');
  for (const text of ['&lt;a href=x&gt;', '=1+1', 'a&amp;b', '控制 符']) expect(xml).toContain(`>${text}</w:t>`);
});

test('Excel gets whole numbers, and text that stays text', async () => {
  const book = await new ExcelJS.Workbook().xlsx.load(await excelBytes(compose(), drawingsOf(compose(), [PRINT])));
  const [sheet] = book.worksheets;
  const values = sheet.getSheetValues().flat();
  expect(values).toEqual(expect.arrayContaining([...AWKWARD, 1.23456789]));
  expect([values.some((value) => value?.formula), sheet.getImages().length]).toEqual([false, 1]);
});

test('the web page refers to nothing outside itself, and users’ text is no markup', () => {
  const page = reportPage(compose(), [PRINT.svg]);
  expect(page).toContain('<h1>&lt;a href=x&gt;</h1>');
  expect(page).not.toMatch(/<a |<script|<link|src="(?!data:)/);
});
