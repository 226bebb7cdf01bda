import { inOptionsStep, MODEL_STEPS } from '../../common-options';
import { declareProcedure } from '../../declaration';
import { checkClassical, classicalOptions, METHODS, roles } from '../common';

export const logistic = declareProcedure({
  id: 'logistic',
  menu: 'regression',
  place: 20,
  title: 'logistic',
  methods: 'logistic.methods',
  makesModel: true,
  weights: 'applied',
  steps: MODEL_STEPS,
  options: {
    ...roles,
    link: { kind: 'choice', label: 'logistic.link', values: ['logit', 'probit'], default: 'logit' },
    method: { ...inOptionsStep, kind: 'choice', label: 'classical.method', values: METHODS, default: 'enter' },
    ...classicalOptions,
  },
  check: (options) => checkClassical(options),
});
