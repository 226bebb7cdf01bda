import type { Example } from '@shared/examples/example';

export const examples: Example[] = [
  {
    id: 'steel-surface',
    title: 'example.surface',
    file: 'steel-surface.csv',
    variables: { surface: { role: 'target' }, picture: {} },
    procedure: 'images',
    options: { target: ['surface'], learner: 'linear', tiles: 3, normal: 'sound', rejectBelow: 0.6 },
  },
];
