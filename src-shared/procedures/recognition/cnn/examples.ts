import type { Example } from '@shared/examples/example';

export const examples: Example[] = [
  {
    id: 'digits',
    title: 'example.digits',
    file: 'digits.csv',
    variables: { digit: { label: ['Digit', '数字'], role: 'target' }, picture: { label: ['Picture', '图像'] } },
    procedure: 'cnn',
    options: {
      target: ['digit'],
      compareBp: true,
      epochs: 20,
      validation: 'holdout',
      testShare: 30,
      validationShare: 0,
    },
  },
];
