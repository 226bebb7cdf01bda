import type { References } from '../../../output/reference';

export const references = {
  arellano1987: {
    authors: ['Arellano, M.'],
    year: 1987,
    title: 'Computing robust standard errors for within-groups estimators',
    journal: 'Oxford Bulletin of Economics and Statistics',
    volume: 49,
    issue: 4,
    pages: '431-434',
  },
  hausman1978: {
    authors: ['Hausman, J. A.'],
    year: 1978,
    title: 'Specification tests in econometrics',
    journal: 'Econometrica',
    volume: 46,
    pages: '1251-1271',
  },
  mundlak1978: {
    authors: ['Mundlak, Y.'],
    year: 1978,
    title: 'On the pooling of time series and cross section data',
    journal: 'Econometrica',
    volume: 46,
    issue: 1,
    pages: '69-85',
  },
  swamy1972: {
    authors: ['Swamy, P. A. V. B.', 'Arora, S. S.'],
    year: 1972,
    title:
      'The exact finite sample properties of the estimators of coefficients in the error components regression models',
    journal: 'Econometrica',
    volume: 40,
    pages: '261-275',
  },
} satisfies References;
