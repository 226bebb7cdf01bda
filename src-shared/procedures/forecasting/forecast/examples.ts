import type { Example } from '@shared/examples/example';

const products = Array.from({ length: 40 }, (_, index) => `P${String(index + 1).padStart(2, '0')}`);

export const examples: Example[] = [
  {
    id: 'industrial-shares',
    title: 'example.shares',
    file: 'industrial-shares.csv',
    variables: {
      year: { label: 'example.year', role: 'id' },
      primary: { label: 'example.shares.primary', unit: '%', role: 'target' },
      secondary: { label: 'example.shares.secondary', unit: '%', role: 'target' },
      tertiary: { label: 'example.shares.tertiary', unit: '%', role: 'target' },
    },
    procedure: 'forecast',
    options: {
      target: ['primary', 'secondary', 'tertiary'],
      time: ['year'],
      together: 'shares',
      method: 'combination',
      weighting: 'inverse-error',
      compare: ['auto'],
    },
  },
  {
    id: 'labour-productivity',
    title: 'example.productivity',
    file: 'labour-productivity.csv',
    variables: {
      year: { label: 'example.year', role: 'id' },
      productivity: { label: 'example.productivity.value', unit: '10⁴ ¥', role: 'target' },
    },
    procedure: 'forecast',
    options: { target: ['productivity'], time: ['year'], horizon: 3, method: 'gm11', compare: ['auto'] },
  },
  {
    id: 'drug-sales',
    title: 'example.drug',
    file: 'drug-sales.csv',
    variables: {
      month: { label: 'example.drug.month', role: 'id' },
      sales: { label: 'example.drug.sales', role: 'target' },
    },
    procedure: 'forecast',
    options: {
      target: ['sales'],
      time: ['month'],
      horizon: 3,
      method: 'network',
      lags: 3,
      difference: 'off',
      compare: ['auto'],
    },
  },
  {
    id: 'daily-load',
    title: 'example.load',
    file: 'daily-load.csv',
    variables: {
      date: { label: 'example.date', role: 'id' },
      ...Object.fromEntries(
        products.map((name) => [
          name,
          { label: [`Product ${name.slice(1)}`, `产品${name.slice(1)}`], unit: 't', role: 'target' },
        ]),
      ),
    },
    procedure: 'forecast',
    options: {
      target: products,
      time: ['date'],
      horizon: 1,
      together: 'vector',
      method: 'network',
      lags: 1,
      hidden: [8],
      genetic: true,
    },
  },
  {
    id: 'chaotic-noise',
    title: 'example.chaos',
    file: 'chaotic-noise.csv',
    variables: {
      step: { label: 'example.chaos.step', role: 'id' },
      signal: { label: 'example.chaos.signal', role: 'target' },
    },
    procedure: 'forecast',
    options: {
      target: ['signal'],
      horizon: 3,
      method: 'network',
      learner: 'rbf',
      lags: 3,
      difference: 'off',
      compare: ['volterra'],
    },
  },
];
