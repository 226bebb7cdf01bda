import { ONE_STEP, oneVariable } from '../../common-options';
import { declareProcedure } from '../../declaration';
import { items } from '../common';

export const multipleResponse = declareProcedure({
  id: 'multiple-response',
  menu: 'questionnaires',
  place: 30,
  title: 'multipleResponse',
  methods: 'multipleResponse.methods',
  weights: 'applied',
  steps: ONE_STEP,
  options: {
    variables: { ...items, label: 'multipleResponse.variables' },
    group: { ...oneVariable, label: 'multipleResponse.group' },
    order: { kind: 'choice', label: 'multipleResponse.order', values: ['count', 'given'], default: 'count' },
    counted: { kind: 'text', label: 'multipleResponse.counted', default: '' },
  },
});
