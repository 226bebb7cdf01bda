import { message } from '@shared/locales/text';
import { inOptionsStep } from '../../common-options';
import { declareProcedure } from '../../declaration';
import { validationOptions } from '../../modelling-options';
import { covariates, equationOptions, ofEquations, predictor, target } from '../equation-options';

const LONGEST_CHAIN = 3;

export const mediation = declareProcedure({
  ...ofEquations,
  id: 'mediation',
  place: 24,
  title: 'mediation',
  methods: 'mediation.methods',
  main: [['table', 'effects']],
  options: {
    target,
    inputs: predictor,
    mediators: { ...target, label: 'mediation.mediators', max: 6 },
    covariates,
    chain: {
      kind: 'boolean',
      label: 'mediation.chain',
      default: false,
      when: ({ mediators }) => Array.isArray(mediators) && mediators.length > 1,
    },
    samples: {
      ...inOptionsStep,
      kind: 'number',
      label: 'mediation.samples',
      integer: true,
      min: 500,
      max: 50_000,
      default: 5000,
    },
    ...equationOptions,
    seed: { ...validationOptions.seed, ...inOptionsStep, advanced: true },
  },
  check: ({ chain, mediators }) =>
    chain && mediators.length > LONGEST_CHAIN ? message('mediation.longChain', { max: LONGEST_CHAIN }) : undefined,
});
