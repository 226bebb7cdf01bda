import { DEFORMABLE_PARTS, PRESETS } from '@shared/pictures/layers';
import { declareProcedure, type RawOptions } from '../../declaration';
import { validationOptions } from '../../modelling-options';
import { check, pictureRoles, rejectBelow, size } from '../common';

const training = { kind: 'number', step: 'training' } as const;
const augmenting = {
  ...training,
  advanced: true,
  min: 0,
  when: ({ augment }: RawOptions): boolean => augment === true,
};

export const cnn = declareProcedure({
  id: 'cnn',
  menu: 'special-data',
  place: 50,
  title: 'cnn',
  methods: 'cnn.methods',
  makesModel: true,
  steps: {
    variables: 'step.variables',
    method: 'step.architecture',
    training: 'step.training',
    validation: 'step.validation',
  },
  options: {
    ...pictureRoles,
    preset: { kind: 'choice', label: 'cnn.preset', step: 'method', values: PRESETS, default: 'lenet5' },
    size,
    layers: { kind: 'text', label: 'cnn.layers', step: 'method', widget: 'convolutions', default: '' },
    deformable: { kind: 'choices', label: 'cnn.deformable', step: 'method', values: DEFORMABLE_PARTS, default: [] },
    epochs: { ...training, label: 'cnn.epochs', integer: true, min: 1, max: 1000, default: null },
    augment: { kind: 'boolean', label: 'cnn.augment', step: 'training', default: true },
    compareBp: { kind: 'boolean', label: 'cnn.compareBp', step: 'training', default: false },
    resume: { kind: 'boolean', label: 'cnn.resume', step: 'training', default: true },
    batchSize: { ...training, label: 'cnn.batchSize', integer: true, min: 16, max: 512, default: null, advanced: true },
    learningRate: { ...training, label: 'cnn.learningRate', min: 1e-6, max: 0.1, default: null, advanced: true },
    shift: { ...augmenting, label: 'cnn.shift', max: 50, default: 6 },
    rotate: { ...augmenting, label: 'cnn.rotate', max: 180, default: 10 },
    zoom: { ...augmenting, label: 'cnn.zoom', max: 50, default: 10 },
    flip: {
      kind: 'boolean',
      label: 'cnn.flip',
      step: 'training',
      default: false,
      advanced: true,
      when: augmenting.when,
    },
    ...validationOptions,
    rejectBelow: { ...rejectBelow, step: 'validation', advanced: true },
  },
  check,
});
