import { indicators, inOptionsStep, oneVariable, TWO_STEPS } from '../../common-options';
import { declareProcedure } from '../../declaration';
import { regionAndTime } from '../common';

export const inequality = declareProcedure({
  id: 'inequality',
  menu: 'evaluation',
  place: 30,
  title: 'inequality',
  methods: 'inequality.methods',
  main: ['dagum', 'inequality', 'density'],
  weights: 'applied',
  steps: TWO_STEPS,
  options: {
    variables: { ...indicators, max: 20 },
    group: { ...oneVariable, label: 'inequality.group', shared: true },
    ...regionAndTime,
    population: { ...inOptionsStep, ...oneVariable, label: 'inequality.population', accepts: ['number'] },
    periods: { ...inOptionsStep, kind: 'text', label: 'inequality.periods', default: '' },
  },
});
