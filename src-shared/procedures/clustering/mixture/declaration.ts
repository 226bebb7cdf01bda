import { indicators, ONE_STEP } from '../../common-options';
import { declareProcedure } from '../../declaration';
import { seed } from '../../reduction/common';

export const mixture = declareProcedure({
  id: 'mixture',
  menu: 'specialised',
  place: 10,
  title: 'mixture',
  methods: 'mixture.methods',
  keeps: () => ({ model: false, columns: 'components' }),
  namesCases: true,
  steps: ONE_STEP,
  options: {
    variables: { ...indicators, max: 200 },
    components: { kind: 'number', label: 'mixture.components', integer: true, min: 1, max: 20, default: null },
    covariance: {
      kind: 'choice',
      label: 'mixture.covariance',
      values: ['auto', 'full', 'diagonal'],
      default: 'auto',
      advanced: true,
    },
    seed,
  },
});
