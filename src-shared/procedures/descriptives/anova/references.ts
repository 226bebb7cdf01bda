import type { References } from '@shared/output/reference';

export const references = {
  duncan1955: {
    authors: ['Duncan, D. B.'],
    year: 1955,
    title: 'Multiple range and multiple F tests',
    journal: 'Biometrics',
    volume: 11,
    issue: 1,
    pages: '1-42',
  },
  dunnett1955: {
    authors: ['Dunnett, C. W.'],
    year: 1955,
    title: 'A multiple comparison procedure for comparing several treatments with a control',
    journal: 'Journal of the American Statistical Association',
    volume: 50,
    pages: '1096-1121',
  },
} as const satisfies References;
