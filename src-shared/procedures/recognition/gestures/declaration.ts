import { declareProcedure } from '../../declaration';
import { validationOptions } from '../../modelling-options';
import { check, rejectBelow, roles, steps } from '../common';

export const gestures = declareProcedure({
  id: 'gestures',
  menu: 'special-data',
  place: 60,
  title: 'gestures',
  methods: 'gestures.methods',
  makesModel: true,
  steps,
  options: {
    ...roles,
    inputs: { ...roles.inputs, label: 'gestures.inputs', accepts: ['text'] },
    hidden: { kind: 'number', label: 'gestures.hidden', step: 'method', integer: true, min: 1, max: 512, default: 24 },
    rejectBelow: { ...rejectBelow, default: 0.7 },
    ...validationOptions,
  },
  check,
});
