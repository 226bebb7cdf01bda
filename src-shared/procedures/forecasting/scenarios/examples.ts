import type { Example } from '@shared/examples/example';

const DRIVERS = ['population', 'income', 'intensity', 'coal'];
const ASSUMED = {
  low: ['0.1%, -0.1%, -0.3%, -0.4%', '5%, 4.2%, 3.5%, 3%', '-3.2%, -3.4%, -3.4%, -3.4%', '54, 49, 42, 35'],
  base: ['0.2%, 0%, -0.2%, -0.3%', '5.5%, 4.8%, 4%, 3.3%', '-3%, -3%, -3.2%, -3.2%', '54.5, 50.5, 45, 39'],
  high: ['0.3%, 0.1%, -0.1%, -0.2%', '6%, 5.4%, 4.6%, 3.6%', '-2.6%, -2.7%, -2.9%, -3.1%', '55, 52.5, 48.5, 43'],
};

export const examples: Example[] = [
  {
    id: 'carbon-peak',
    title: 'example.carbon',
    file: 'carbon-yearbook.csv',
    variables: {
      Year: { label: 'example.year', role: 'id' },
      co2: { label: ['CO₂ emissions', '碳排放量'], unit: 'Mt', role: 'target' },
      population: { label: ['Population', '常住人口'], unit: '10⁴' },
      income: { label: ['GDP per head', '人均GDP'], unit: '10⁴ ¥' },
      intensity: { label: ['Energy intensity', '能源强度'], unit: 'tce/10⁴ ¥' },
      coal: { label: ['Coal’s share of energy', '煤炭消费占比'], unit: '%' },
    },
    words: {
      ln_co2: 'ln碳排放量',
      ln_population: 'ln常住人口',
      ln_income: 'ln人均GDP',
      ln_intensity: 'ln能源强度',
      ln_coal: 'ln煤炭消费占比',
    },
    before: [
      ...['co2', ...DRIVERS].map((name) => ({
        procedure: 'compute',
        options: { name: `ln_${name}`, formula: `LN(${name})` },
      })),
      {
        procedure: 'linear',
        options: { target: ['ln_co2'], inputs: DRIVERS.map((name) => `ln_${name}`), penalty: 'ridge' },
      },
    ],
    procedure: 'scenarios',
    options: {
      stages: '2025, 2030, 2035, 2040',
      plan: Object.entries(ASSUMED)
        .flatMap(([scenario, lines]) => lines.map((cells, i) => `${scenario}: ${DRIVERS[i]} = ${cells}`))
        .join('\n'),
    },
  },
];
