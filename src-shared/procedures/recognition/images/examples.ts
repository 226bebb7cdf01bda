import type { Example } from '@shared/examples/example';

export const examples: Example[] = [
  {
    id: 'steel-surface',
    title: 'example.surface',
    file: 'steel-surface.csv',
    variables: { surface: { label: ['Surface', '表面状况'], role: 'target' }, picture: { label: ['Picture', '图像'] } },
    words: { sound: '正常', scratch: '划痕', pits: '麻点', scale: '氧化铁皮' },
    procedure: 'images',
    options: { target: ['surface'], learner: 'linear', tiles: 3, normal: 'sound', rejectBelow: 0.6 },
  },
];
