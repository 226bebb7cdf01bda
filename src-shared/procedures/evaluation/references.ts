import type { References } from '../../output/reference';

export const references = {
  shannon1948: {
    authors: ['Shannon, C. E.'],
    year: 1948,
    title: 'A mathematical theory of communication',
    journal: 'Bell System Technical Journal',
    volume: 27,
    issue: 3,
    pages: '379-423',
  },
} satisfies References;
