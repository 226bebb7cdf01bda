import { declareProcedure } from '../../declaration';
import { inTransformMenu, numericVariables } from '../common';
import { overTime } from '../index-options';

export const contribution = declareProcedure({
  ...inTransformMenu,
  id: 'contribution',
  place: 100,
  title: 'contribution',
  methods: 'contribution.methods',
  options: {
    variables: { ...numericVariables, label: 'contribution.variables' },
    total: { ...numericVariables, label: 'contribution.total', min: 0, max: 1 },
    ...overTime,
  },
});
