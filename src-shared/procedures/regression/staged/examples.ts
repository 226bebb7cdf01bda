import type { Example } from '@shared/examples/example';

const RATIOS = Object.entries({
  roa: ['Return on assets', '总资产收益率'],
  margin: ['Net margin', '销售净利率'],
  eps: ['Earnings per share', '每股收益'],
  current: ['Current ratio', '流动比率'],
  quick: ['Quick ratio', '速动比率'],
  debt: ['Debt ratio', '资产负债率'],
  turnover: ['Asset turnover', '总资产周转率'],
  growth: ['Sales growth', '营业收入增长率'],
  inventory: ['Stock turnover', '存货周转率'],
  holding: ['Largest holding', '第一大股东持股比例'],
});
const years = [2, 3].map((back) =>
  Object.fromEntries(
    RATIOS.map(([ratio, [english, chinese]]) => [
      `${ratio}_t${back}`,
      { label: [`${english}, t−${back}`, `${back}年前${chinese}`] as const },
    ]),
  ),
);
const [recent, earlier] = years.map((year) => Object.keys(year));

export const examples: Example[] = [
  {
    id: 'early-warning',
    title: 'example.warning',
    file: 'early-warning.csv',
    variables: {
      firm: { label: 'example.warning.firm', role: 'id' },
      industry: { label: 'example.warning.industry', role: 'none' },
      assets: { label: 'example.warning.assets', role: 'none' },
      distress: { label: 'example.warning.distress', role: 'target' },
      ...years[0],
      ...years[1],
    },
    words: { yes: '是', no: '否', retail: '零售', machinery: '机械', textiles: '纺织', chemicals: '化工' },
    before: [
      {
        procedure: 'match',
        options: { group: ['distress'], case: 'yes', size: ['assets'], by: ['industry'], action: 'deselect' },
      },
      { procedure: 'compare-groups', options: { variables: [...recent, ...earlier], group: ['distress'] } },
      {
        procedure: 'factor',
        options: { variables: recent.slice(0, 8), group: ['distress'], rotation: 'varimax', hideBelow: 0.4 },
      },
    ],
    procedure: 'staged',
    options: { target: ['distress'], first: recent, second: earlier, group: ['matched_set'], positive: 'yes' },
  },
];
