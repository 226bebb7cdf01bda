import { COLUMN_TYPES } from '@shared/table/variable';
import { declareProcedure } from '../../declaration';
import { choice, storageRule } from '../common';

export const hopfield = declareProcedure({
  id: 'hopfield',
  menu: 'other-networks',
  place: 30,
  title: 'hopfield',
  methods: 'hopfield.methods',
  makesModel: true,
  steps: { variables: 'step.variables', method: 'step.method' },
  options: {
    target: { kind: 'variables', label: 'hopfield.target', accepts: COLUMN_TYPES, min: 1, max: 1, fallback: 'targets' },
    variables: { kind: 'variables', label: 'role.variables', accepts: ['number'], min: 2, fallback: 'inputs' },
    coding: { ...choice, label: 'hopfield.coding', values: ['auto', 'pattern', 'grade'], default: 'auto' },
    storage: storageRule,
  },
});
