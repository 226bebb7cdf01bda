import { message } from '@shared/locales/text';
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
    ordinal: { kind: 'boolean', label: 'ordinal', default: false },
    order: { kind: 'text', label: 'ordinal.order', default: '', when: ({ ordinal }) => ordinal === true },
    link: { kind: 'choice', label: 'logistic.link', values: ['logit', 'probit'], default: 'logit' },
    method: { ...inOptionsStep, kind: 'choice', label: 'classical.method', values: METHODS, default: 'enter' },
    ...classicalOptions,
  },
  check: (options) =>
    options.ordinal && options.link === 'probit' ? message('ordinal.needsLogit') : checkWithTerms(options),
});
