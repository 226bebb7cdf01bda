import type { References } from '../../output/reference';

export const references = {
  haralick1973: {
    authors: ['Haralick, R. M.', 'Shanmugam, K.', 'Dinstein, I.'],
    year: 1973,
    title: 'Textural features for image classification',
    journal: 'IEEE Transactions on Systems, Man, and Cybernetics',
    volume: 3,
    issue: 6,
    pages: '610-621',
  },
  hu1962: {
    authors: ['Hu, M. K.'],
    year: 1962,
    title: 'Visual pattern recognition by moment invariants',
    journal: 'IRE Transactions on Information Theory',
    volume: 8,
    issue: 2,
    pages: '179-187',
  },
  lecun1998: {
    authors: ['LeCun, Y.', 'Bottou, L.', 'Bengio, Y.', 'Haffner, P.'],
    year: 1998,
    title: 'Gradient-based learning applied to document recognition',
    journal: 'Proceedings of the IEEE',
    volume: 86,
    issue: 11,
    pages: '2278-2324',
  },
  ojala2002: {
    authors: ['Ojala, T.', 'Pietikäinen, M.', 'Mäenpää, T.'],
    year: 2002,
    title: 'Multiresolution gray-scale and rotation invariant texture classification with local binary patterns',
    journal: 'IEEE Transactions on Pattern Analysis and Machine Intelligence',
    volume: 24,
    issue: 7,
    pages: '971-987',
  },
  otsu1979: {
    authors: ['Otsu, N.'],
    year: 1979,
    title: 'A threshold selection method from gray-level histograms',
    journal: 'IEEE Transactions on Systems, Man, and Cybernetics',
    volume: 9,
    issue: 1,
    pages: '62-66',
  },
} satisfies References;
