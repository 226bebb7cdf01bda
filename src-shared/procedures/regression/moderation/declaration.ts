import { inOptionsStep } from '../../common-options';
import { declareProcedure } from '../../declaration';
import { covariates, equationOptions, ofEquations, predictor, target } from '../equation-options';

export const moderation = declareProcedure({
  ...ofEquations,
  id: 'moderation',
  place: 26,
  title: 'moderation',
  methods: 'moderation.methods',
  main: [['table', 'slopes']],
  options: {
    target,
    inputs: predictor,
    moderator: { ...predictor, label: 'moderation.moderator' },
    covariates,
    centre: {
      ...inOptionsStep,
      kind: 'boolean',
      label: 'moderation.centre',
      default: true,
      when: ({ standardise }) => !standardise,
    },
    ...equationOptions,
  },
});
