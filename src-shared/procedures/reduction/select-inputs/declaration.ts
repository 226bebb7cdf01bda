import { ONE_STEP } from '../../common-options';
import { declareProcedure, isOneOf } from '../../declaration';
import { reductionOptions, roleOptions } from '../../modelling-options';
import { seed } from '../common';

export const selectInputs = declareProcedure({
  id: 'select-inputs',
  menu: 'reduction',
  place: 40,
  title: 'selection',
  methods: 'selection.methods',
  steps: ONE_STEP,
  options: {
    target: { ...roleOptions.target, max: 1 },
    inputs: { ...roleOptions.inputs, min: 2 },
    method: {
      kind: 'choice',
      label: 'selection.method',
      values: ['genetic', 'newton', 'rough-set'],
      synonyms: { ga: 'genetic', hessian: 'newton', rough: 'rough-set' },
      default: 'genetic',
    },
    count: { ...reductionOptions.selectCount, advanced: false, when: isOneOf('method', 'genetic', 'newton') },
    bands: {
      kind: 'number',
      label: 'selection.bands',
      integer: true,
      min: 2,
      max: 20,
      default: 3,
      when: isOneOf('method', 'rough-set'),
    },
    check: { kind: 'boolean', label: 'selection.check', default: true },
    task: { ...roleOptions.task, advanced: true },
    seed,
  },
});
