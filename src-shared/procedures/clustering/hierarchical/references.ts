import type { References } from '@shared/output/reference';

export const references = {
  ward1963: {
    authors: ['Ward, J. H.'],
    year: 1963,
    title: 'Hierarchical grouping to optimize an objective function',
    journal: 'Journal of the American Statistical Association',
    volume: 58,
    issue: 301,
    pages: '236-244',
  },
} as const satisfies References;
