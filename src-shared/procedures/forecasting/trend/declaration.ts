import { alpha, numericVariables, ONE_STEP } from '../../common-options';
import { declareProcedure } from '../../declaration';
import { byRole, timeRole } from '../common';

export const trend = declareProcedure({
  id: 'trend',
  menu: 'forecasting',
  place: 24,
  title: 'trend',
  methods: 'trend.methods',
  main: ['trend', 'sequential'],
  steps: ONE_STEP,
  options: { variables: numericVariables, time: timeRole, by: byRole, alpha },
});
