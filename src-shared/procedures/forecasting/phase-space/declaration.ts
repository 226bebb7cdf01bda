import { declareProcedure } from '../../declaration';
import { targetRole, timeRole } from '../common';
import { MOST_VOLTERRA_LAGS } from '../forecast/declaration';

const whole = { kind: 'number', integer: true, min: 1 } as const;

export const phaseSpace = declareProcedure({
  id: 'phase-space',
  menu: 'specialised',
  place: 30,
  title: 'phase',
  methods: 'phase.methods',
  main: ['saturation'],
  steps: { variables: 'step.variables' },
  options: {
    target: targetRole,
    time: timeRole,
    delay: { ...whole, label: 'phase.delay', default: null },
    dimension: { ...whole, label: 'phase.dimension', max: MOST_VOLTERRA_LAGS, default: null },
    maxDimension: {
      ...whole,
      label: 'phase.maxDimension',
      min: 3,
      max: MOST_VOLTERRA_LAGS,
      default: 8,
      advanced: true,
    },
  },
});
