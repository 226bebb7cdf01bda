import { COLUMN_TYPES } from '@shared/table/variable';
import { indicators, inOptionsStep, oneVariable, TWO_STEPS } from '../../common-options';
import { declareProcedure } from '../../declaration';

export const conceptTree = declareProcedure({
  id: 'concept-tree',
  menu: 'specialised',
  place: 20,
  title: 'concepts',
  methods: 'concepts.methods',
  main: ['rules'],
  steps: TWO_STEPS,
  options: {
    variables: { ...indicators, accepts: COLUMN_TYPES, max: 200 },
    target: { ...oneVariable, label: 'concepts.target', fallback: 'targets' },
    threshold: { kind: 'number', label: 'concepts.threshold', integer: true, min: 2, max: 100, default: 4 },
    concepts: { ...inOptionsStep, kind: 'text', label: 'concepts.trees', widget: 'lines', default: '' },
    minCount: { ...inOptionsStep, kind: 'number', label: 'concepts.minCount', integer: true, min: 1, default: 1 },
  },
});
