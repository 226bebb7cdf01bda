import { declareProcedure } from '../../declaration';
import { finishOptions, inTablesMenu, labels, onLookStep, RESULT_STEPS } from '../common';

export const regressions = declareProcedure({
  ...inTablesMenu,
  id: 'regressions',
  place: 30,
  title: 'regressions',
  methods: 'regressions.methods',
  steps: RESULT_STEPS,
  options: {
    results: { kind: 'results', label: 'regressions.results', holds: 'estimates', default: [] },
    beneath: { kind: 'choice', label: 'regressions.beneath', values: ['se', 't', 'p'], default: 'se' },
    stars: {
      kind: 'choice',
      label: 'regressions.stars',
      values: ['economics', 'science', 'none'],
      default: 'economics',
    },
    ratios: { kind: 'boolean', label: 'regressions.ratios', default: false },
    ...finishOptions,
    labels,
    controls: { ...onLookStep, kind: 'text', label: 'regressions.controls', default: '' },
  },
});
