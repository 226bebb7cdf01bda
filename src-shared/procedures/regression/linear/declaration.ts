import { inOptionsStep, MODEL_STEPS } from '../../common-options';
import { declareProcedure, isOneOf } from '../../declaration';
import { outputOptions } from '../../modelling-options';
import { checkWithTerms, classicalOptions, METHODS, rolesAndTerms } from '../common';

const neverShown = { when: (): boolean => false } as const;

export const linear = declareProcedure({
  id: 'linear',
  menu: 'regression',
  place: 10,
  title: 'regression',
  methods: 'regression.methods',
  makesModel: true,
  keeps: () => ({ model: true, columns: 'residuals' }),
  weights: 'applied',
  steps: MODEL_STEPS,
  options: {
    ...rolesAndTerms,
    target: { ...rolesAndTerms.target, accepts: ['number'] },
    method: { kind: 'choice', label: 'classical.method', values: METHODS, default: 'enter' },
    dropCases: {
      ...inOptionsStep,
      kind: 'choice',
      label: 'regression.dropCases',
      values: ['none', 'cook', 'leverage', 'covratio', 'redundant'],
      default: 'none',
    },
    likeness: {
      ...inOptionsStep,
      kind: 'number',
      label: 'regression.likeness',
      min: 0.5,
      max: 1,
      default: 0.99,
      when: isOneOf('dropCases', 'redundant'),
    },
    ...classicalOptions,
    positive: { ...outputOptions.positive, ...neverShown },
    cutoff: { ...outputOptions.cutoff, ...neverShown },
    rejectBelow: { ...outputOptions.rejectBelow, ...neverShown },
  },
  check: (options) => checkWithTerms(options),
});
