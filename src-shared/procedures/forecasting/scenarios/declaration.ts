import { message } from '@shared/locales/text';
import { declareProcedure, isFilled, type OptionsOf } from '../../declaration';
import { byRole, timeRole } from '../common';
import { faultyLine } from './plan';

export type ScenarioOptions = OptionsOf<typeof scenarios>;

export const scenarios = declareProcedure({
  id: 'scenarios',
  menu: 'forecasting',
  place: 15,
  title: 'scenarios',
  methods: 'scenarios.methods',
  main: [['peaks', 'plan'], 'paths'],
  readsAllColumns: true,
  steps: { plan: 'scenarios.step.plan', data: 'scenarios.step.data' },
  options: {
    model: { kind: 'model', label: 'scenarios.model' },
    stages: { kind: 'text', label: 'scenarios.stages', default: '' },
    only: { kind: 'text', label: 'scenarios.only', default: '', when: ({ by }) => isFilled(by) },
    plan: { kind: 'text', label: 'scenarios.plan', default: '', widget: 'scenarios' },
    time: { ...timeRole, step: 'data' },
    by: { ...byRole, label: 'scenarios.by', step: 'data' },
    logged: {
      kind: 'choice',
      label: 'scenarios.logged',
      step: 'data',
      values: ['auto', 'ln', 'log10', 'none'],
      default: 'auto',
    },
  },
  check({ plan }) {
    const line = faultyLine(plan);
    return line === undefined ? undefined : message('scenarios.badLine', { line });
  },
});
