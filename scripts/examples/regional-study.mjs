// Invented figures for China's provinces, laid out as three different sources would hand them over.
import Papa from 'papaparse';
import { stringify } from 'yaml';
import { createDraws } from './draws.mjs';

const YEARS = Array.from({ length: 10 }, (_, at) => 2014 + at);

/** Its names, its rank in Chinese, and how developed it is at the start. */
const PROVINCES =
  `Beijing 北京 市 1.8,Tianjin 天津 市 1.2,Hebei 河北 省 0.1,Shanxi 山西 省 -0.3,Inner_Mongolia 内蒙古 自治区 0,
Liaoning 辽宁 省 0.1,Jilin 吉林 省 -0.3,Heilongjiang 黑龙江 省 -0.4,Shanghai 上海 市 1.9,Jiangsu 江苏 省 1.4,Zhejiang 浙江 省 1.3,
Anhui 安徽 省 0.3,Fujian 福建 省 0.9,Jiangxi 江西 省 0.1,Shandong 山东 省 0.7,Henan 河南 省 0,Hubei 湖北 省 0.3,Hunan 湖南 省 0.1,
Guangdong 广东 省 1.1,Guangxi 广西 壮族自治区 -0.5,Hainan 海南 省 0,Chongqing 重庆 市 0.2,Sichuan 四川 省 -0.3,Guizhou 贵州 省 -0.8,
Yunnan 云南 省 -0.8,Xizang 西藏 自治区 -1.2,Shaanxi 陕西 省 -0.1,Gansu 甘肃 省 -1.1,Qinghai 青海 省 -1,Ningxia 宁夏 回族自治区 -0.7,
Xinjiang 新疆 维吾尔自治区 -0.8`
    .split(/,\s*/)
    .map((entry) => entry.split(' '))
    .map(([english, short, rank, level]) => ({
      english: english.replace('_', ' '),
      short,
      rank,
      level: Number(level),
    }));

const WORDS = {
  en: {
    region: 'Region',
    year: 'Year',
    total: 'National Total',
    source: 'Database: Annual by Province (simulated)',
    indicator: (name) => `Indicator: ${name}`,
    note: 'Note: All figures are simulated.',
    gdp: 'GDP per head (yuan)',
    yearbook: 'Economy and Environment by Region',
    indicators: [
      'Income per head (yuan)',
      'Services share (%)',
      'Energy intensity (t per million yuan)',
      'Green cover (%)',
      'Sewage treated (%)',
    ],
    drivers: ['Digital index', 'Urbanisation (%)', 'Foreign investment (million dollars)'],
  },
  zh: {
    region: '地区',
    year: '年份',
    total: '全国',
    source: '数据库：分省年度数据（模拟）',
    indicator: (name) => `指标：${name}`,
    note: '注：本表全部为模拟数据。',
    gdp: '人均地区生产总值(元)',
    yearbook: '分地区经济与环境指标',
    indicators: ['人均可支配收入(元)', '第三产业占比(%)', '能耗强度(吨/百万元)', '绿化覆盖率(%)', '污水处理率(%)'],
    drivers: ['数字经济指数', '城镇化率(%)', '外商投资(百万美元)'],
  },
};

/** Digital growth raises both systems, and urbanisation the economy. Foreign investment does nothing. */
function simulate() {
  const draw = createDraws(21);
  return PROVINCES.map((province) => {
    const [green, pace] = [0.3 * province.level + draw.normal(0, 0.5), draw.normal(0.16, 0.04)];
    let [digital, urban, shock] = [0.5 * province.level, province.level, 0];
    const years = YEARS.map((year, at) => {
      digital += draw.normal(pace, 0.1);
      urban += draw.normal(0.1, 0.07);
      shock = 0.6 * shock + draw.normal(0, 0.05);
      const economy = 0.6 * province.level + 0.3 * digital + 0.25 * urban + 0.05 * at + shock;
      const ecology = green + 0.3 * digital + 0.08 * at + shock / 2;
      return {
        year,
        gdp: draw.logNormal(48_000 * Math.exp(0.42 * economy), 0.02).toFixed(0),
        indicators: [
          draw.logNormal(19_000 * Math.exp(0.4 * economy), 0.015).toFixed(0),
          draw.normal(46 + 5.5 * economy, 0.8).toFixed(1),
          draw.logNormal(85 * Math.exp(-0.35 * ecology), 0.03).toFixed(1),
          draw.normal(38 + 2.6 * ecology, 0.5).toFixed(1),
          (100 - draw.logNormal(11 * Math.exp(-0.6 * ecology), 0.1)).toFixed(1),
        ],
        drivers: [
          (2 + digital).toFixed(3),
          (54 + 9 * urban).toFixed(1),
          Math.floor(draw.logNormal(400 * Math.exp(3 * province.level), 0.4) / 10) * 10,
        ],
      };
    });
    return { ...province, years };
  });
}

/** By file name. Each spells the provinces in its own way, and the yearbook has national rows and two gaps. */
export function regionalDownloads(language) {
  const { region, year, total, source, indicator, note, gdp, yearbook, indicators, drivers } = WORDS[language];
  const isChinese = language === 'zh';
  const provinces = simulate();
  const national = (at) =>
    indicators.map((_, column) =>
      (provinces.reduce((sum, own) => sum + Number(own.years[at].indicators[column]), 0) / provinces.length).toFixed(
        column && 1,
      ),
    );
  const withGaps = (own, at) =>
    own.years[at].indicators.map((value, column) =>
      own.english === 'Xizang' && column === 2 && [3, 4].includes(at) ? '' : value,
    );
  const tables = {
    'database.csv': [
      [source],
      [indicator(gdp)],
      [region, ...YEARS.toReversed().map((own) => (isChinese ? `${own}年` : own))],
      ...provinces.map((own) => [
        isChinese ? own.short + own.rank : own.english.replace('Xizang', 'Tibet'),
        ...own.years.map((each) => each.gdp).reverse(),
      ]),
      [note],
    ],
    'yearbook.csv': [
      [yearbook],
      [region, year, ...indicators],
      ...YEARS.flatMap((each, at) => [
        [total, each, ...national(at)],
        ...provinces.map((own) => [isChinese ? own.short : own.english, each, ...withGaps(own, at)]),
      ]),
      [note],
    ],
    'institute.csv': [
      [region, year, ...drivers],
      ...provinces.flatMap((own) =>
        own.years.map((each) => [isChinese ? own.english : own.short + own.rank, each.year, ...each.drivers]),
      ),
      [note],
    ],
  };
  return Object.entries(tables).map(([file, rows]) => [file, `${Papa.unparse(rows, { newline: '\n' })}\n`]);
}

const STUDY = {
  en: {
    comment: 'Three downloads become the tables and maps of a regional study. All figures are simulated.',
    datasets: ['Yearbook', 'Database', 'Institute', 'Indicators', 'Panel'],
    gdp: 'GDP per head',
    systems: ['Economy', 'Ecology'],
    title: 'Economy and ecology in China’s provinces, 2014–2023',
    notice: 'Every figure in this report is simulated, and says nothing of the real provinces.',
    headings: ['The index', 'Coordination', 'Regional gaps', 'Spatial pattern', 'Associated factors'],
    regressions: 'Panel regressions of the coupling coordination degree',
  },
  zh: {
    comment: '由三份下载的数据生成区域研究的表格和地图。全部为模拟数据。',
    datasets: ['年鉴', '数据库', '研究机构', '指标', '面板'],
    gdp: '人均地区生产总值',
    systems: ['经济', '生态'],
    title: '省域经济与生态协调发展研究（2014—2023年）',
    notice: '本文全部为模拟数据，不反映各省份的真实情况。',
    headings: ['综合评价', '耦合协调度', '区域差异', '空间格局', '影响因素'],
    regressions: '耦合协调度的面板回归结果',
  },
};

/** The recipe that the example runs. */
export function regionalRecipe(language) {
  const { region, year, indicators, drivers } = WORDS[language];
  const { comment, datasets, gdp, systems, title, notice, headings, regressions } = STUDY[language];
  const [yearbook, database, institute, joined, data] = datasets;
  const [economy, ecology] = [[gdp, ...indicators.slice(0, 2)], indicators.slice(2)];
  const run = (procedure, options, more) => ({ do: 'run', procedure, data, options, ...more });
  const panel = (id, options) => run('panel', { target: 'D', inputs: drivers, logs: drivers[2], ...options }, { id });
  const section = (at, ...parts) => [
    { type: 'heading', level: 1, text: [headings[at]] },
    ...parts.map(([of, part]) => ({ type: 'part', of, part })),
  ];
  const prose = (of) => [
    [of, ':methods'],
    [of, ':reading'],
  ];
  const steps = [
    { do: 'import', files: ['yearbook.csv'], as: yearbook },
    { do: 'import', files: ['database.csv'], options: { orient: 'panel' }, as: database },
    { do: 'import', files: ['institute.csv'], as: institute },
    run('join', { by: [region, year], with: database }, { data: yearbook, as: joined }),
    run('join', { by: [region, year], with: institute }, { data: joined, as: data }),
    run('impute', { variables: ecology[0], method: 'interpolate', replace: true }),
    run('region', { add: ['four-regions'] }),
    run(
      'composite',
      {
        variables: [...economy, ...ecology],
        costs: ecology[0],
        scoring: 'topsis',
        groups: [economy, ecology].map((members, at) => `${systems[at]}: ${members.join(', ')}`).join('\n'),
      },
      { id: 'index', saveColumns: true },
    ),
    run('coupling', { variables: systems.map((name) => `index_${name}`) }, { id: 'coupling', saveColumns: true }),
    run('inequality', { variables: 'D', group: 'four_regions' }, { id: 'gaps' }),
    run('moran', { variables: 'D' }, { id: 'space' }),
    panel('alone', { inputs: drivers[0], logs: undefined }),
    panel('full'),
    panel('winsorised', { winsorise: 1 }),
    {
      do: 'run',
      id: 'models',
      procedure: 'regressions',
      options: { results: ['alone', 'full', 'winsorised'], title: regressions },
    },
    { do: 'chart', id: 'map', data, spec: { type: 'map', y: 'index', periods: '2014, 2023' } },
    {
      do: 'report',
      preset: 'journal',
      title,
      hidden: ['alone', 'winsorised'],
      body: [
        { type: 'paragraph', text: [notice] },
        ...section(0, ...prose('index'), ['index', 'index-weights'], ['index', 'by-period'], ['map']),
        ...section(1, ...prose('coupling'), ['coupling', 'means'], ['coupling', 'map']),
        ...section(2, ...prose('gaps'), ['gaps', 'dagum:D'], ['gaps', 'density:D']),
        ...section(3, ...prose('space'), ['space', 'global:D'], ['space', 'map:D']),
        ...section(4, ...prose('full'), ['full', 'tests'], ['models', 'table']),
      ],
    },
  ];
  return `# ${comment}\n${stringify({ recipe: 2, steps }, { aliasDuplicateObjects: false, lineWidth: 0 })}`;
}
