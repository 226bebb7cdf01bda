import type { Message } from '../../locales/text';
import type { OptionValues } from '../declaration';
import {
  checkModellingOptions,
  NO_REDUCTION,
  outputOptions,
  roleOptions,
  validationOptions,
} from '../modelling-options';

export const LARGEST_INPUT = 256;

export const roles = {
  target: { ...roleOptions.target, label: 'recognition.target', max: 1 },
  inputs: { kind: 'variables', label: 'recognition.inputs', accepts: ['text', 'number'], min: 1, fallback: 'inputs' },
} as const;

export const pictureRoles = {
  ...roles,
  width: {
    kind: 'number',
    label: 'recognition.width',
    integer: true,
    min: 1,
    max: 1024,
    default: null,
    advanced: true,
  },
} as const;

export const size = {
  kind: 'number',
  label: 'recognition.size',
  step: 'method',
  integer: true,
  min: 4,
  max: LARGEST_INPUT,
  default: null,
} as const;
export const rejectBelow = {
  ...outputOptions.rejectBelow,
  label: 'recognition.rejectBelow',
  step: 'method',
  advanced: false,
} as const;
export const steps = { variables: 'step.variables', method: 'step.method', validation: 'step.validation' } as const;

export type RecognitionOptions = OptionValues<typeof roles & typeof validationOptions> & { rejectBelow: number };

export const check = (options: RecognitionOptions): Message | undefined =>
  checkModellingOptions({ ...options, ...NO_REDUCTION });
