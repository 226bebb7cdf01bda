import type { References } from '../../output/reference';

export const references = {
  breiman2001: {
    authors: ['Breiman, L.'],
    year: 2001,
    title: 'Random forests',
    journal: 'Machine Learning',
    volume: 45,
    issue: 1,
    pages: '5-32',
  },
} satisfies References;
