import { inOptionsStep, MODEL_STEPS } from '../../common-options';
import { declareProcedure } from '../../declaration';
import { checkWithTerms, classicalOptions, METHODS, rolesAndTerms } from '../common';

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
    ...rolesAndTerms,
    link: { kind: 'choice', label: 'logistic.link', values: ['logit', 'probit'], default: 'logit' },
    method: { ...inOptionsStep, kind: 'choice', label: 'classical.method', values: METHODS, default: 'enter' },
    ...classicalOptions,
  },
  check: (options) => checkWithTerms(options),
});
