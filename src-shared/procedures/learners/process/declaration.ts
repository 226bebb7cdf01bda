import { message } from '@shared/locales/text';
import { declareProcedure } from '../../declaration';
import {
  checkModellingOptions,
  NO_REDUCTION,
  outputOptions,
  roleOptions,
  validationOptions,
} from '../../modelling-options';
import { closingOptions, learnerSteps } from '../common';

const { positive, cutoff, rejectBelow } = outputOptions;

export const processOptions = {
  basis: { kind: 'number', label: 'process.basis', step: 'method', integer: true, min: 1, max: 256, default: 8 },
  hidden: { kind: 'number', label: 'process.hidden', step: 'method', integer: true, min: 1, max: 200, default: 8 },
} as const;

export const processNetwork = declareProcedure({
  id: 'process',
  menu: 'special-data',
  place: 30,
  title: 'process.title',
  methods: 'process.methods',
  makesModel: true,
  steps: learnerSteps,
  options: {
    target: roleOptions.target,
    inputs: { ...roleOptions.inputs, label: 'process.inputs', accepts: ['number'], min: 2 },
    curves: { kind: 'number', label: 'process.curves', integer: true, min: 1, max: 100, default: 1 },
    task: roleOptions.task,
    scaling: { ...roleOptions.scaling, default: 'zscore' },
    targetTransform: roleOptions.targetTransform,
    classWeights: roleOptions.classWeights,
    ...processOptions,
    ...validationOptions,
    explain: {
      ...closingOptions.explain,
      values: ['importance', 'learning-curve', 'lift', 'calibration'],
      default: [],
    },
    positive,
    cutoff,
    rejectBelow,
  },
  check: ({ inputs, curves, ...options }) =>
    inputs.length % curves === 0
      ? checkModellingOptions({ ...NO_REDUCTION, ...options })
      : message('process.unevenCurves', { count: inputs.length, curves }),
});
