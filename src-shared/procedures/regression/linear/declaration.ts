import { inOptionsStep, MODEL_STEPS } from '../../common-options';
import { declareProcedure, isOneOf, partOf, type RawOptions } from '../../declaration';
import { outputOptions } from '../../modelling-options';
import { checkWithTerms, classicalOptions, METHODS, rolesAndTerms } from '../common';

const isPlain = ({ penalty = 'none' }: RawOptions): boolean => penalty === 'none';
const strength = { kind: 'number', min: 0, default: null, placeholder: 'penalised.empty' } as const;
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
    penalty: { kind: 'choice', label: 'penalised.penalty', values: ['none', 'ridge', 'lasso'], default: 'none' },
    ridge: { ...strength, label: 'penalised.ridge', ...partOf('penalty', 'ridge') },
    lasso: { ...strength, label: 'penalised.lasso', ...partOf('penalty', 'lasso') },
    method: { kind: 'choice', label: 'classical.method', values: METHODS, default: 'enter', when: isPlain },
    dropCases: {
      ...inOptionsStep,
      kind: 'choice',
      label: 'regression.dropCases',
      values: ['none', 'cook', 'leverage', 'covratio', 'redundant'],
      default: 'none',
      when: isPlain,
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
    errors: { ...classicalOptions.errors, when: isPlain },
    trend: { ...classicalOptions.trend, when: isPlain },
    tolerance: { ...classicalOptions.tolerance, when: isPlain },
    positive: { ...outputOptions.positive, ...neverShown },
    cutoff: { ...outputOptions.cutoff, ...neverShown },
    rejectBelow: { ...outputOptions.rejectBelow, ...neverShown },
  },
  check: (options) => checkWithTerms(options),
});
