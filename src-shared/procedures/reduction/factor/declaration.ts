import { message } from '@shared/locales/text';
import { indicators, inOptionsStep, TWO_STEPS } from '../../common-options';
import { declareProcedure } from '../../declaration';
import { incompleteRows, marker } from '../common';

export const factor = declareProcedure({
  id: 'factor',
  menu: 'reduction',
  place: 20,
  title: 'factor',
  methods: 'factor.methods',
  main: ['rotated', 'loadings'],
  weights: 'applied',
  keeps: () => ({ model: false, columns: 'scores' }),
  steps: TWO_STEPS,
  options: {
    variables: { ...indicators, min: 2 },
    group: marker,
    extraction: {
      ...inOptionsStep,
      kind: 'choice',
      label: 'factor.extraction',
      values: ['components', 'axes'],
      synonyms: {
        pca: 'components',
        pc: 'components',
        paf: 'axes',
        'principal-axes': 'axes',
        'principal-components': 'components',
      },
      default: 'components',
    },
    rotation: {
      ...inOptionsStep,
      kind: 'choice',
      label: 'factor.rotation',
      values: ['none', 'varimax', 'promax'],
      default: 'none',
    },
    factors: {
      ...inOptionsStep,
      kind: 'number',
      label: 'factor.factors',
      integer: true,
      min: 1,
      max: 200,
      default: null,
    },
    cumulative: {
      ...inOptionsStep,
      kind: 'number',
      label: 'factor.cumulative',
      min: 0.01,
      max: 100,
      default: null,
      placeholder: 'factor.unused',
    },
    eigenvalue: { ...inOptionsStep, kind: 'number', label: 'factor.eigenvalue', min: 0, default: null },
    hideBelow: { ...inOptionsStep, kind: 'number', label: 'factor.hideBelow', min: 0, max: 1, default: 0 },
    sort: { ...inOptionsStep, kind: 'boolean', label: 'factor.sort', default: false },
    missing: { ...inOptionsStep, ...incompleteRows },
  },
  check: ({ factors, cumulative, eigenvalue }) =>
    [factors, cumulative, eigenvalue].filter((rule) => rule !== null).length > 1
      ? message('factor.twoRules')
      : undefined,
});
