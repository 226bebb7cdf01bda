import { declareProcedure } from '../../declaration';
import { anyVariables, inDataMenu } from '../common';

export const transpose = declareProcedure({
  ...inDataMenu,
  id: 'transpose',
  place: 70,
  title: 'transposition',
  methods: 'transposition.methods',
  options: {
    names: { ...anyVariables, label: 'transposition.names', min: 0, max: 1 },
    variables: { ...anyVariables, label: 'transposition.variables', min: 0 },
  },
});
