import type { Example } from '@shared/examples/example';

export const examples: Example[] = [
  {
    id: 'digits',
    title: 'example.digits',
    file: 'digits.csv',
    variables: { digit: { role: 'target' }, picture: {} },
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
