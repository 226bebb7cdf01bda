import { message } from '@shared/locales/text';
import { boundaries, indicators, inOptionsStep, TWO_STEPS } from '../../common-options';
import { declareProcedure } from '../../declaration';
import { regionAndTime } from '../common';

const MOST_SYSTEMS = 12;

export const coupling = declareProcedure({
  id: 'coupling',
  menu: 'evaluation',
  place: 20,
  title: 'coupling',
  methods: 'coupling.methods',
  namesCases: true,
  keeps: () => ({ model: false, columns: 'coupling' }),
  steps: TWO_STEPS,
  options: {
    variables: { ...indicators, label: 'coupling.systems', min: 2 },
    ...regionAndTime,
    weights: {
      ...inOptionsStep,
      kind: 'numbers',
      label: 'coupling.weights',
      min: 0,
      maxCount: MOST_SYSTEMS,
      default: null,
      placeholder: 'composite.weighting.equal',
    },
    rescale: {
      ...inOptionsStep,
      kind: 'choice',
      label: 'coupling.rescale',
      values: ['auto', 'always'],
      default: 'auto',
    },
    boundaries: { ...boundaries, ...inOptionsStep },
  },
  check({ variables: { length: count }, weights }) {
    if (count > MOST_SYSTEMS)
      return message('option.tooMany', { option: message('coupling.systems'), max: MOST_SYSTEMS });
    return weights && (weights.length !== count || !weights.some(Boolean))
      ? message('coupling.needsWeights', { count })
      : undefined;
  },
});
