// A report with a wide table and a chart of each kind that Office can edit, and a template like an office's own.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { forFormat } from '@main/formats/report/orders';
import { readTemplate } from '@main/formats/report/word-template';
import { writeReportFile } from '@main/formats/report/write-report';
import { figureOf } from '@shared/charts/figure';
import { showTable } from '@shared/output/table-text';
import * as docx from 'docx';
import { encode } from 'fast-png';
import { WordPackage } from '@main/formats/report/word-package';

const PNG = Buffer.from(encode({ width: 1, height: 1, data: Uint8Array.of(9, 9, 9, 255) }));
const PRINT = {
  png: PNG.toString('base64'),
  svg: btoa('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'),
};
const years = [2019, 2020, 2021, 2022];
const regions = ['北京', '=1+1', 'A&<B>\uFFFF'];
const chart = (series, more = {}) => ({
  type: 'chart',
  id: 'c',
  title: '图题',
  x: { title: '年份' },
  y: { title: '亿元' },
  series,
  ...more,
});
const byRegion = { x: { title: '', scale: 'category' } };

export const CHARTS = {
  line: chart(regions.map((name, i) => ({ mark: 'line-points', name, x: years, y: [1 + i, 3 + i, null, 5 + i] }))),
  barLine: chart(
    [
      {
        mark: 'bars',
        name: '总量',
        x: years.map((year) => Date.UTC(year, 0)),
        y: [10, 12, 15, 19],
        errors: [1, 1, 2, 2],
      },
      {
        mark: 'line',
        name: '增速',
        second: true,
        x: years.map((year) => Date.UTC(year, 0)),
        y: [0.05, 0.2, 0.25, 0.27],
      },
    ],
    { x: { title: '年份', scale: 'date' }, secondY: { title: '增速', percent: true } },
  ),
  across: chart([{ mark: 'bars', horizontal: true, x: [3, 2, 1], y: regions }], {
    x: { title: '亿元' },
    y: { title: '', scale: 'category', reversed: true },
  }),
  area: chart(
    regions.map((name) => ({ mark: 'area', name, x: years, y: [1, 2, 2, 3] })),
    { bars: 'stacked' },
  ),
  pie: chart([{ mark: 'pie', x: regions, y: [5, 3, 2] }], byRegion),
  scatter: chart([{ mark: 'points', x: [1.5, 2.25, 7], y: [-1, 4, 2], labels: regions }]),
  guided: chart([{ mark: 'line', x: years, y: years }], { guides: [{ along: 'y', at: 2020 }] }),
};

/** A label, then `count` sets of an estimate, its error, an interval and a p value. */
export function wideTable(count: number) {
  const columns = Array.from({ length: count }, (_, i) => [
    { label: `B${i}` },
    { label: 'SE' },
    { label: 'Lower', group: `CI ${i}` },
    { label: 'Upper', group: `CI ${i}` },
    { label: `p${i}`, format: 'p' },
  ]).flat();
  const rows = regions.map((name) => [name, ...columns.map(({ format }) => (format ? 0.0001 : -1234.567))]);
  return showTable({ type: 'table', id: 't', title: '宽表', columns: [{ label: '地区' }, ...columns], rows }, 'zh', 3);
}

export const sampleReport = () => ({
  title: '年度报告',
  language: 'zh',
  preset: 'screen',
  elements: [
    { kind: 'heading', level: 1, text: '总量' },
    {
      kind: 'paragraph',
      runs: [
        { text: '{{title}} {{report}} 见', bold: true },
        { text: '表 1', refersTo: { kind: 'table', number: 1 } },
      ],
    },
    { kind: 'paragraph', marker: '•', runs: [{ text: 'km' }, { text: '2', script: 'upper' }] },
    { kind: 'heading', level: 2, text: '分地区' },
    { kind: 'table', number: 1, table: wideTable(3) },
    { kind: 'equation', number: 1, title: '方程', lines: ['dx⁽¹⁾/dt = 3'], notes: [] },
    ...Object.values(CHARTS).map((own, i) => ({
      kind: 'figure',
      number: i + 1,
      title: '图题',
      figure: figureOf(own),
      notes: [],
    })),
  ],
});

/** B5, with the style ids of Chinese Word, a header, and last year's text, picture and footnote. */
export async function templateIn(folder: string, text = '去年的机密') {
  const paragraph = (own: string, more = []) => new docx.Paragraph({ children: [new docx.TextRun(own), ...more] });
  const picture = new docx.ImageRun({ type: 'png', data: PNG, transformation: { width: 9, height: 9 } });
  const made = new docx.Document({
    styles: {
      default: { heading1: { run: { color: 'C00000', size: 32 } } },
      paragraphStyles: [
        { id: 'Normal', name: 'Normal', paragraph: { indent: { firstLine: 420, firstLineChars: 200 } } },
      ],
    },
    footnotes: { 1: { children: [paragraph('去年的脚注')] } },
    sections: [
      {
        properties: { page: { size: { width: 10_318, height: 14_570 }, pageNumbers: { start: 3 } } },
        headers: { default: new docx.Header({ children: [paragraph('某市统计局 {{标题}}')] }) },
        children: [paragraph('封面', [picture, new docx.FootnoteReferenceRun(1)]), paragraph(text)],
      },
    ],
  });
  const file = new WordPackage(await docx.Packer.toBuffer(made));
  file.edit('word/styles.xml', (xml) =>
    xml.replaceAll('"Heading1"', '"1"').replace(/(styleId|basedOn w:val|next w:val)="Normal"/g, '$1="a"'),
  );
  const path = join(folder, 'template.docx');
  writeFileSync(path, await file.bytes());
  return readTemplate(path);
}

export async function writeSample(folder: string, format, template?, nativeCharts = true) {
  const path = join(folder, `${template ? 'templated' : 'plain'}${nativeCharts ? '' : '-pictures'}.${format}`);
  const report = forFormat(sampleReport(), format, template, nativeCharts);
  await writeReportFile({ path, format, report, template, prints: Object.keys(CHARTS).map(() => PRINT) });
  return path;
}
