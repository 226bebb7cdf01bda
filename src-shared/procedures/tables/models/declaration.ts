import { declareProcedure } from '../../declaration';
import { finishOptions, inTablesMenu, labels, RESULT_STEPS } from '../common';

export const models = declareProcedure({
  ...inTablesMenu,
  id: 'models',
  place: 40,
  title: 'modelTable',
  methods: 'modelTable.methods',
  steps: RESULT_STEPS,
  options: {
    results: { kind: 'results', label: 'modelTable.results', holds: 'scores', default: [] },
    training: { kind: 'boolean', label: 'modelTable.training', default: true },
    ...finishOptions,
    labels,
  },
});
