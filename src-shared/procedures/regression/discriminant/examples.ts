import type { Example } from '@shared/examples/example';

const genes = Object.fromEntries(
  Array.from({ length: 600 }, (_, index) => [
    `g${index + 1}`,
    { label: [`Gene ${index + 1}`, `基因${index + 1}`] as const },
  ]),
);

export const examples: Example[] = [
  {
    id: 'genes',
    title: 'example.tumours',
    file: 'genes.csv',
    chineseName: '肿瘤基因表达',
    variables: { tumour: { label: 'example.tumours.tumour', role: 'target' }, ...genes },
    before: [
      { procedure: 'factor', options: { group: ['tumour'], factors: 3 } },
      { procedure: 'autoencoder', options: { group: ['tumour'], hidden: [12, 3] } },
    ],
    procedure: 'discriminant',
    options: { target: ['tumour'], reduce: 'factor', reduceTo: 3 },
  },
];
