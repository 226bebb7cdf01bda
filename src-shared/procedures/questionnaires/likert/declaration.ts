import { ONE_STEP } from '../../common-options';
import { declareProcedure } from '../../declaration';
import { items, range, rangeProblem } from '../common';

export const likert = declareProcedure({
  id: 'likert',
  menu: 'questionnaires',
  place: 20,
  title: 'likert',
  methods: 'likert.methods',
  weights: 'applied',
  steps: ONE_STEP,
  options: {
    variables: { ...items, max: 60 },
    order: { kind: 'choice', label: 'likert.order', values: ['given', 'mean'], default: 'given' },
    range: { ...range, integer: true },
  },
  check: ({ range: given }) => rangeProblem(given),
});
