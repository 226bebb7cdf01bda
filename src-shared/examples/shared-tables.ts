import type { Example } from './example';

export const churn: Pick<Example, 'file' | 'chineseName' | 'variables' | 'words'> = {
  file: 'telecom-churn.csv',
  chineseName: '电信客户',
  variables: {
    tenure: { label: 'example.churn.tenure' },
    contract: { label: 'example.churn.contract' },
    fee: { label: 'example.churn.fee', unit: '¥' },
    minutes: { label: 'example.churn.minutes', unit: 'min' },
    data: { label: 'example.churn.data', unit: 'GB' },
    complaints: { label: 'example.churn.complaints' },
    churn: { label: 'example.churn.churn', role: 'target' },
  },
  words: { yes: '是', no: '否', monthly: '按月', yearly: '一年期', 'two-year': '两年期' },
};

export const LAND = {
  Economy: ['gdp_density', 'industry_density', 'investment_density', 'retail_density', 'revenue_density'],
  Society: ['jobs_density', 'road_area', 'housing_area', 'income', 'land_per_person'],
  Ecology: ['green_cover', 'park_area', 'wastewater', 'energy_intensity'],
} as const;
export const DRIVERS = [
  'industry',
  'roads',
  'population',
  'retail',
  'railways',
  'farm_output',
  'buses',
  'tourists',
] as const;

export const landIndicators = Object.values(LAND).flat();
export const labelled = (
  names: readonly ((typeof landIndicators)[number] | (typeof DRIVERS)[number])[],
): Example['variables'] => Object.fromEntries(names.map((name) => [name, { label: `example.indicator.${name}` }]));
