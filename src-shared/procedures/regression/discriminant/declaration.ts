import { message } from '@shared/locales/text';
import { inOptionsStep, MODEL_STEPS } from '../../common-options';
import { declareProcedure } from '../../declaration';
import { checkClassical, classicalOptions, roles } from '../common';

export const discriminant = declareProcedure({
  id: 'discriminant',
  menu: 'regression',
  place: 30,
  title: 'discriminant',
  methods: 'discriminant.methods',
  makesModel: true,
  keeps: ({ method }) =>
    method === 'altman' ? { model: false, columns: 'scores' } : { model: true, columns: 'predictions' },
  weights: 'applied',
  steps: MODEL_STEPS,
  options: {
    ...roles,
    target: { ...roles.target, min: 0 },
    method: {
      kind: 'choice',
      label: 'discriminant.method',
      values: ['fisher', 'stepwise', 'single', 'altman'],
      synonyms: { enter: 'fisher', 'z-score': 'altman', cutoff: 'single' },
      default: 'fisher',
    },
    priors: {
      ...inOptionsStep,
      kind: 'choice',
      label: 'discriminant.priors',
      values: ['sizes', 'equal'],
      default: 'sizes',
      when: ({ method }) => method !== 'altman',
    },
    ...classicalOptions,
  },
  check(options) {
    if (options.method !== 'altman')
      return options.target.length === 0 ? message('discriminant.needsTarget') : checkClassical(options);
    const isPlain = options.pca === 0 && options.reduce === 'none' && options.select === 'none';
    return options.inputs.length === 5 && isPlain ? checkClassical(options) : message('discriminant.needsRatios');
  },
});
