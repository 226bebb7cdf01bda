import { hidden, inOptionsStep, MODEL_STEPS } from '../../common-options';
import { declareProcedure } from '../../declaration';
import {
  checkModellingOptions,
  EXTRAS,
  NO_REDUCTION,
  outputOptions,
  roleOptions,
  validationOptions,
} from '../../modelling-options';

const stageInputs = { ...roleOptions.inputs, fallback: undefined } as const;

export const staged = declareProcedure({
  id: 'staged',
  menu: 'other-networks',
  place: 40,
  title: 'staged',
  methods: 'staged.methods',
  main: ['predicted'],
  makesModel: true,
  steps: MODEL_STEPS,
  options: {
    target: { ...roleOptions.target, max: 1 },
    first: { ...stageInputs, label: 'staged.first' },
    second: { ...stageInputs, label: 'staged.second', min: 0 },
    third: { ...stageInputs, label: 'staged.third', min: 0 },
    stageModel: {
      ...inOptionsStep,
      kind: 'choice',
      label: 'staged.stageModel',
      values: ['regression', 'network'],
      synonyms: { logistic: 'regression', linear: 'regression' },
      default: 'regression',
    },
    screen: { ...inOptionsStep, kind: 'number', label: 'staged.screen', min: 1e-12, max: 1, default: 0.05 },
    factors: {
      ...inOptionsStep,
      kind: 'number',
      label: 'staged.factors',
      integer: true,
      min: 0,
      max: 100,
      default: null,
    },
    hidden: { ...inOptionsStep, ...hidden, default: [4] },
    task: { ...inOptionsStep, ...roleOptions.task },
    ...validationOptions,
    ...outputOptions,
    // Without one of its inputs, a stage would not know which of the others are its own.
    explain: { ...outputOptions.explain, values: EXTRAS.filter((extra) => extra !== 'drop-one'), default: [] },
  },
  check: (options) => checkModellingOptions({ ...options, ...NO_REDUCTION }),
});
