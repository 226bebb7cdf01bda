import type { Example } from '@shared/examples/example';

export const examples: Example[] = [
  {
    id: 'iris-starts',
    title: 'example.irisStarts',
    file: 'iris.csv',
    chineseName: '鸢尾花',
    variables: {
      sepal_length: { label: 'example.irisStarts.sepalLength', unit: 'cm' },
      sepal_width: { label: 'example.irisStarts.sepalWidth', unit: 'cm' },
      petal_length: { label: 'example.irisStarts.petalLength', unit: 'cm' },
      petal_width: { label: 'example.irisStarts.petalWidth', unit: 'cm' },
      species: { label: 'example.midges.species', role: 'target' },
    },
    words: { setosa: '山鸢尾', versicolor: '变色鸢尾', virginica: '维吉尼亚鸢尾' },
    procedure: 'kmeans',
    options: { label: ['species'], clusters: 3, restarts: 50, compareStarts: true },
  },
];
