import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { nativeChartOf } from '@main/formats/report/native-chart';
import { WordPackage } from '@main/formats/report/word-package';
import { readTemplate } from '@main/formats/report/word-template';
import { figureOf } from '@shared/charts/figure';
import { showTable } from '@shared/output/table-text';
import { stretchesOf } from '@shared/report/stretches';
import { layOutTable } from '@shared/report/table-layout';
import JSZip from 'jszip';
import { expect, test } from 'vitest';
import { openWord } from '../support/office';
import { CHARTS, templateIn, wideTable, writeSample } from '../support/sample-report';
import { scratchFolder } from '../support/scratch';

const native = (chart, style = {}) => nativeChartOf(figureOf(chart, style), 'zh');

test('a wide table takes smaller type, then landscape, and is only then continued', () => {
  const layouts = [1, 2, 3, 7].map((count) => layOutTable(wideTable(count)));
  expect(layouts.map(({ isLandscape, pieces }) => [isLandscape, pieces[0].setting.points, pieces.length > 1])).toEqual([
    [false, 9, false],
    [false, 7.5, false],
    [true, 7.5, false],
    [true, 7.5, true],
  ]);
  for (const { columns } of layouts[3].pieces)
    expect(columns.map(({ text }) => text).join()).toMatch(/^地区(,B(\d),SE,Lower,Upper,p\2)+$/);
});

test('a few words between two landscape tables get no upright page of their own', () => {
  const [wide, words] = [
    { kind: 'table', table: wideTable(3) },
    { kind: 'paragraph', runs: [] },
  ];
  const sizes = (...elements) => stretchesOf({ elements }).map((own) => own.elements.length);
  const heading = { kind: 'heading' };
  expect(sizes(words, wide, heading, words, wide, heading, words)).toEqual([1, 4, 2]);
  expect(sizes(wide, ...Array(5).fill(words), wide)).toEqual([1, 5, 1]);
});

test('a landscape table lets the rest of its section fill the page before it', () => {
  const elements = ['heading', 'paragraph', 'table', 'figure', 'paragraph', 'heading', 'paragraph'].map((kind) => ({
    kind,
    table: wideTable(3),
  }));
  expect(stretchesOf({ elements }).map((own) => own.elements.map(({ kind }) => kind).join())).toEqual([
    'heading,paragraph,figure,paragraph',
    'table',
    'heading,paragraph',
  ]);
});

const laidOut = (labels, rows, page?) =>
  layOutTable(
    showTable({ type: 'table', id: 't', title: '', columns: labels.map((label) => ({ label })), rows }, 'en'),
    page,
  ).pieces[0];
const emsIn = ({ widths, setting }) => widths.map((mm) => (mm - 2 * setting.padding) / ((setting.points * 25.4) / 72));

test('figures keep to one line in a wide font, and row labels get room before headings', () => {
  const headings = [
    'District',
    'N',
    ...Array(3).fill('Value added of the secondary industry at the prices of the base year'),
  ];
  const rows = [...Array(3000).fill(['Science Park of the North', 1, 1, 1, 1]), ['Total', 405, 123_456_789, 1, 1]];
  const [label, count, total] = emsIn(laidOut(headings, rows));
  // DejaVu Serif has digits of 0.636 em, and commas of 0.318.
  expect(count).toBeGreaterThan(3 * 0.636);
  expect(total).toBeGreaterThan(9 * 0.636 + 2 * 0.318);
  expect(label).toBeGreaterThan(13.2);
});

test('a table is measured at the size of the template’s style, and set smaller if need be', async () => {
  const folder = scratchFolder();
  const file = new WordPackage(Buffer.from((await templateIn(folder)).docx, 'base64'));
  const style = (id, name, rest) =>
    `<w:style w:type="paragraph" w:styleId="${id}"><w:name w:val="${name}"/>${rest}</w:style>`;
  const added =
    style('big', 'Big', '<w:rPr><w:sz w:val="24"/></w:rPr>') + style('t', 'Table Text', '<w:basedOn w:val="big"/>');
  file.edit('word/styles.xml', (xml) => xml.replace('</w:styles>', `${added}</w:styles>`));
  writeFileSync(join(folder, 'large.docx'), await file.bytes());
  const { page } = await readTemplate(join(folder, 'large.docx'));
  const pointsFor = (count) => laidOut(Array(count).fill('x'), [Array(count).fill(123_456)], page).setting.points;
  expect([3, 7].map(pointsFor)).toEqual([12, 9]);
});

test('a template gives its styles, page and header, and none of its text', async () => {
  const template = await templateIn(scratchFolder());
  expect(template.page.width).toBeCloseTo(131.2, 1);
  const path = await writeSample(scratchFolder(), 'docx', template);
  const { xml, styles, names } = await openWord(path);
  const file = new WordPackage(readFileSync(path));
  expect(xml).toContain('<w:pStyle w:val="1"/>');
  expect(styles).toMatch(/w:styleId="AlmanacTableText".*?<w:basedOn w:val="a"\/>/);
  expect(file.text('word/header1.xml').replace(/<[^>]*>/g, '')).toContain('某市统计局 年度报告');
  expect(names.map((name) => file.text(name)).join()).not.toContain('去年');
  expect(xml.match(/<w:pgSz [^>]*>/g).map((size) => /w:w="(\d+)"/.exec(size)[1])).toEqual(['10318', '14570', '10318']);
  expect(xml.match(/w:start="3"/g)).toHaveLength(1);
  expect(xml).toMatch(/\{\{title\}\} \{\{report\}\} 见.*REF _Ref_table_1.*w:name="_Ref_table_1"/);
});

test('a template that marks the report’s place keeps its cover', async () => {
  const { xml } = await openWord(
    await writeSample(scratchFolder(), 'docx', await templateIn(scratchFolder(), '{{报告}}')),
  );
  expect(xml).toMatch(/封面.*年度报告.*总量/);
});

test('a file that is no Word document is refused by name', async () => {
  const path = join(scratchFolder(), 'other.docx');
  for (const bytes of [Buffer.from('plain text'), readFileSync(await writeSample(scratchFolder(), 'xlsx'))]) {
    writeFileSync(path, bytes);
    await expect(readTemplate(path)).rejects.toThrow(/not a .docx/);
  }
});

test('a figure becomes a native chart only if nothing of it is lost', () => {
  expect(Object.values(CHARTS).map((chart) => native(chart)?.type)).toEqual([
    'line',
    'column',
    'bar',
    'area',
    'pie',
    'scatter',
    undefined,
  ]);
  expect(native(CHARTS.barLine)).toMatchObject({
    categories: ['2019', '2020', '2021', '2022'],
    series: [{}, { axis: 'secondary' }],
  });
  expect(native(CHARTS.line, { annotations: [{ text: 'peak', x: '', y: '' }] })).toBeUndefined();
  const uneven = { ...CHARTS.line, series: [{ mark: 'line', x: [2000, 2010, 2011], y: [1, 2, 3] }] };
  expect(native(uneven)).toMatchObject({ type: 'scatter', lines: 'straight' });
});

test('Excel’s charts read cells of the workbook, in which text stays text', async () => {
  const zip = await JSZip.loadAsync(readFileSync(await writeSample(scratchFolder(), 'xlsx')));
  const part = (name) => zip.file(name).async('string');
  expect(await part('xl/charts/sheet1chart1.xml')).toContain('<c:f>图_1!$B$2:$B$5</c:f>');
  expect(await part('xl/workbook.xml')).toContain('name="图_1"');
  const cells = await part('xl/worksheets/sheet2.xml');
  expect(cells).toContain('<c r="B3"><v>3</v></c>');
  expect(cells).not.toContain('<f>');
});
