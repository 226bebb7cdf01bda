import type { Example } from '@shared/examples/example';

export const examples: Example[] = [
  {
    id: 'gestures',
    title: 'example.gestures',
    file: 'gestures.csv',
    variables: { gesture: { role: 'target' }, strokes: {} },
    procedure: 'gestures',
    options: { target: ['gesture'] },
  },
];
