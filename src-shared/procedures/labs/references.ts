import type { References } from '../../output/reference';

export const references = {
  hopfield1985: {
    authors: ['Hopfield, J. J.', 'Tank, D. W.'],
    year: 1985,
    title: '“Neural” computation of decisions in optimization problems',
    journal: 'Biological Cybernetics',
    volume: 52,
    issue: 3,
    pages: '141-152',
  },
  kirkpatrick1983: {
    authors: ['Kirkpatrick, S.', 'Gelatt, C. D.', 'Vecchi, M. P.'],
    year: 1983,
    title: 'Optimization by simulated annealing',
    journal: 'Science',
    volume: 220,
    issue: 4598,
    pages: '671-680',
  },
  smith1957: {
    authors: ['Smith, O. J. M.'],
    year: 1957,
    title: 'Closer control of loops with dead time',
    journal: 'Chemical Engineering Progress',
    volume: 53,
    issue: 5,
    pages: '217-219',
  },
} satisfies References;
