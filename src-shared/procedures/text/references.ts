import type { References } from '../../output/reference';

export const references = {
  salton1988: {
    authors: ['Salton, G.', 'Buckley, C.'],
    year: 1988,
    title: 'Term-weighting approaches in automatic text retrieval',
    journal: 'Information Processing & Management',
    volume: 24,
    issue: 5,
    pages: '513-523',
  },
} satisfies References;
