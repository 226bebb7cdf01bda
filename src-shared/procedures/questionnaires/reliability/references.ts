import type { References } from '@shared/output/reference';

export const references = {
  cronbach1951: {
    authors: ['Cronbach, L. J.'],
    year: 1951,
    title: 'Coefficient alpha and the internal structure of tests',
    journal: 'Psychometrika',
    volume: 16,
    issue: 3,
    pages: '297-334',
  },
} as const satisfies References;
