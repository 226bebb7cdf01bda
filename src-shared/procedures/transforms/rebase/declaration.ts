import { declareProcedure } from '../../declaration';
import { inTransformMenu, numericVariables } from '../common';
import { basePeriod, INDEX_FORMS, indexForm, overTime } from '../index-options';

export const rebase = declareProcedure({
  ...inTransformMenu,
  id: 'rebase',
  place: 90,
  title: 'rebase',
  methods: 'rebase.methods',
  options: {
    variables: { ...numericVariables, label: 'rebase.variables' },
    ...overTime,
    form: indexForm,
    to: { kind: 'choice', label: 'rebase.to', values: INDEX_FORMS, default: 'fixed' },
    base: { ...basePeriod, when: ({ to }) => (to ?? 'fixed') === 'fixed' },
  },
});
