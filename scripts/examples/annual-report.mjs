// Six editions of a small city's yearbook table, laid out as yearbooks print them, and its office's Word template.
import * as docx from 'docx';
import Papa from 'papaparse';
import { createDraws, round } from './draws.mjs';

const YEARS = [2019, 2020, 2021, 2022, 2023, 2024];
/** The city's real growth in each year, by industry. Industry shrinks in the last, so that Refresh has words to change. */
const GROWTH = [
  [0.031, 0.03, 0.052, 0.04, 0.038, 0.034],
  [0.06, 0.021, 0.083, 0.034, 0.047, -0.012],
  [0.074, 0.018, 0.085, 0.027, 0.062, 0.071],
];
const INFLATION = [0.015, 0.006, 0.035, 0.018, 0.004, 0.002];

/** Names, then value added by industry in 2018, the population, and how much faster than the city each grows. */
const DISTRICTS = [
  ['Old Town', '老城区', [3, 118, 486], 68, -0.004],
  ['Riverside', '滨河区', [11, 204, 297], 59, 0.003],
  ['Harbour', '港湾区', [19, 352, 211], 47, -0.002],
  ['Science Park', '科创区', [4, 238, 176], 31, 0.027],
  ['North Hills', '北岭县', [58, 96, 102], 52, -0.009],
  ['South Lake', '南泽县', [83, 121, 129], 64, 0.001],
  ['West Plain', '西原县', [71, 77, 88], 49, -0.006],
  ['East Shore', '东滩县', [46, 109, 94], 38, 0.006],
];

const WORDS = {
  en: {
    title: (year) => `2-1 Main Indicators by District (${year})`,
    header: [
      'District',
      'GDP (billion yuan)',
      'Primary industry (billion yuan)',
      'Secondary industry (billion yuan)',
      'Tertiary industry (billion yuan)',
      'GDP index (preceding year=100)',
      'Population (thousands)',
      'Retail sales (billion yuan)',
    ],
    total: 'Total',
    note: 'Note: Amounts are at current prices. All figures are simulated.',
    office: 'Example City Statistics Office · Simulated data',
    font: 'Times New Roman',
  },
  zh: {
    title: (year) => `2-1 各区县主要经济指标（${year}年）`,
    header: [
      '区县',
      '地区生产总值（亿元）',
      '第一产业（亿元）',
      '第二产业（亿元）',
      '第三产业（亿元）',
      '地区生产总值指数（上年=100）',
      '常住人口（万人）',
      '社会消费品零售总额（亿元）',
    ],
    total: '全市',
    note: '注：绝对数按当年价格计算。本表全部为模拟数据。',
    office: '示例市统计局 · 模拟数据',
    font: { ascii: 'Times New Roman', hAnsi: 'Times New Roman', eastAsia: '仿宋' },
  },
};

const sum = (values) => values.reduce((total, value) => total + value);

/** For each year, each district's figures. */
function simulate() {
  const draw = createDraws(31);
  let state = DISTRICTS.map(([, , industries, people]) => ({ industries, people }));
  return YEARS.map((_, year) => {
    state = state.map(({ industries, people }, district) => {
      const pace = DISTRICTS[district][4];
      const real = industries.map((value, kind) => value * (1 + GROWTH[kind][year] + draw.normal(pace, 0.008)));
      return {
        before: sum(industries),
        real: sum(real),
        industries: real.map((value) => round(value * (1 + INFLATION[year]), 1)),
        people: round(people * (1 + draw.normal(pace, 0.002)), 1),
        retail: round(draw.logNormal(0.12 * sum(real) + 0.5 * real[2], 0.02), 1),
      };
    });
    return state;
  });
}

function rowOf(name, districts, language) {
  const total = (figure) => sum(districts.map(figure));
  const industries = [0, 1, 2].map((kind) => total((own) => own.industries[kind]));
  const index = (100 * total(({ real }) => real)) / total(({ before }) => before);
  const [people, retail] = ['people', 'retail'].map((figure) => total((own) => own[figure]));
  // The figures are simulated in 亿元 and 万人.
  const money = (value) => (language === 'zh' ? value.toFixed(1) : (value / 10).toFixed(2));
  const persons = language === 'zh' ? people.toFixed(1) : (people * 10).toFixed(0);
  return [name, ...[sum(industries), ...industries].map(money), index.toFixed(1), persons, money(retail)];
}

/** By file name. */
export function yearbookEditions(language) {
  const { title, header, total, note } = WORDS[language];
  return simulate().map((districts, place) => {
    const rows = districts.map((own, district) =>
      rowOf(DISTRICTS[district][language === 'en' ? 0 : 1], [own], language),
    );
    const table = [[title(YEARS[place])], header, rowOf(total, districts, language), ...rows, [note]];
    return [`yearbook-${YEARS[place]}.csv`, `${Papa.unparse(table, { newline: '\n' })}\n`];
  });
}

export function officeTemplate(language) {
  const { office, font } = WORDS[language];
  const colour = language === 'zh' ? 'B01E23' : '1F3864';
  const headingFont = language === 'zh' ? { ...font, eastAsia: '黑体' } : font;
  const heading = (size, before, keepNext) => ({
    run: { font: headingFont, size, bold: true, color: colour },
    paragraph: { keepNext, spacing: { before, after: 120 }, indent: { firstLine: 0 } },
  });
  const small = (content, border) =>
    new docx.Paragraph({
      alignment: 'center',
      indent: { firstLine: 0 },
      border,
      children: [new docx.TextRun({ children: [content], size: 18, color: colour })],
    });
  const rule = { bottom: { style: 'single', size: 8, color: colour, space: 4 } };
  const [title, caption] = [heading(40, 240), heading(20, 160)];
  const body = {
    alignment: 'both',
    spacing: { after: 100, line: 300 },
    indent: { firstLine: language === 'zh' ? 480 : 0 },
  };
  return docx.Packer.toBuffer(
    new docx.Document({
      creator: 'Almanac',
      lastModifiedBy: 'Almanac',
      styles: {
        default: {
          document: { run: { font, size: 24 } },
          title: { ...title, paragraph: { ...title.paragraph, alignment: 'center' } },
          heading1: heading(28, 280, true),
          heading2: heading(24, 200, true),
        },
        paragraphStyles: [
          { id: 'Normal', name: 'Normal', paragraph: body },
          { id: 'Caption', name: 'caption', ...caption, paragraph: { ...caption.paragraph, alignment: 'center' } },
        ],
      },
      sections: [
        {
          headers: { default: new docx.Header({ children: [small(office, rule)] }) },
          footers: { default: new docx.Footer({ children: [small(docx.PageNumber.CURRENT)] }) },
          children: [],
        },
      ],
    }),
  );
}
