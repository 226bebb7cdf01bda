import { message } from '@shared/locales/text';
import { inOptionsStep, TWO_STEPS } from '../../common-options';
import { declareProcedure } from '../../declaration';
import { items, range, rangeProblem } from '../common';

export const reliability = declareProcedure({
  id: 'reliability',
  menu: 'questionnaires',
  place: 10,
  title: 'reliability',
  methods: 'reliability.methods',
  weights: 'applied',
  keeps: () => ({ model: false, columns: 'scales' }),
  steps: TWO_STEPS,
  options: {
    variables: { ...items, min: 2, fallback: 'inputs', fallsBackOn: ['number'] },
    reversed: { ...items, label: 'reliability.reversed', min: 0, shared: true },
    scales: {
      ...inOptionsStep,
      kind: 'choice',
      label: 'reliability.scales',
      values: ['by-name', 'one'],
      default: 'by-name',
    },
    names: { ...inOptionsStep, kind: 'text', label: 'reliability.names', default: '' },
    score: { ...inOptionsStep, kind: 'choice', label: 'reliability.score', values: ['mean', 'sum'], default: 'mean' },
    range: { ...inOptionsStep, ...range },
  },
  check({ variables, reversed, range: given }) {
    const stray = reversed.find((name) => !variables.includes(name));
    return stray === undefined ? rangeProblem(given) : message('reliability.notAnItem', { name: stray });
  },
});
