import type { Example } from '@shared/examples/example';

const hours = Object.fromEntries(
  [1, 2, 4, 6, 9, 12, 16, 24].map((hour) => [`h${hour}`, { label: [`After ${hour} h`, `${hour}小时`] as const }]),
);

export const examples: Example[] = [
  {
    id: 'taxi-passages',
    title: 'example.taxis',
    file: 'taxi-passages.csv',
    chineseName: '卡口过车统计',
    variables: {
      plate: { label: 'example.taxis.plate', role: 'id' },
      passages: { label: 'example.taxis.passages' },
      days: { label: 'example.taxis.days' },
      checkpoints: { label: 'example.taxis.checkpoints' },
      night: { label: 'example.taxis.night', unit: '%' },
      rush: { label: 'example.taxis.rush', unit: '%' },
      stations: { label: 'example.taxis.stations', unit: '%' },
      registered: { label: 'example.taxis.registered', role: 'none' },
    },
    words: { goods: '货车', private: '私家车', taxi: '出租车' },
    procedure: 'som',
    options: { label: ['registered'], identifier: ['plate'], pca: 0.9, grid: '7x7' },
  },
  {
    id: 'gene-expression',
    title: 'example.genes',
    file: 'gene-expression.csv',
    chineseName: '基因表达时间序列',
    variables: {
      gene: { label: 'example.genes.gene', role: 'id' },
      ...hours,
      family: { label: 'example.genes.family', role: 'none' },
    },
    words: { early: '早期诱导', late: '晚期诱导', repressed: '受抑制', cyclic: '周期性' },
    procedure: 'som',
    options: { label: ['family'], identifier: ['gene'], standardise: false },
  },
];
