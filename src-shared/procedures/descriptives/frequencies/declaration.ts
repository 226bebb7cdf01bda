import { categories, ONE_STEP } from '../../common-options';
import { declareProcedure } from '../../declaration';

export const frequencies = declareProcedure({
  id: 'frequencies',
  menu: 'descriptives',
  place: 20,
  title: 'frequencies',
  methods: 'frequencies.methods',
  weights: 'applied',
  steps: ONE_STEP,
  options: {
    variables: { ...categories, max: 200, fallback: 'allButWeight' },
    order: { kind: 'choice', label: 'frequencies.order', values: ['value', 'count'], default: 'value' },
  },
});
