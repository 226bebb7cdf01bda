import { message } from '@shared/locales/text';
import { declareProcedure, isOneOf } from '../../declaration';
import { LEARNER_IDS, LEARNER_TAGS } from '../../learner-tags';
import { roleOptions, validationOptions } from '../../modelling-options';
import { check, pictureRoles, rejectBelow, size, steps } from '../common';

export const FEATURE_KINDS = ['grey', 'cooccurrence', 'lbp', 'moments', 'pixels'] as const;
export const DENOISERS = ['none', 'median', 'gaussian'] as const;
export const ENHANCERS = ['none', 'stretch', 'equalise'] as const;
export const MOST_TILES = 16;
const learner = {
  kind: 'choice',
  label: 'learner',
  step: 'method',
  values: LEARNER_IDS.filter((id) => LEARNER_TAGS[id].classifies),
} as const;

const byFeatures = { step: 'method', when: isOneOf('method', 'features') } as const;

export const images = declareProcedure({
  id: 'images',
  menu: 'special-data',
  place: 40,
  title: 'images',
  methods: 'images.methods',
  makesModel: true,
  steps,
  options: {
    ...pictureRoles,
    method: {
      kind: 'choice',
      label: 'images.method',
      step: 'method',
      values: ['features', 'template', 'contour'],
      default: 'features',
    },
    learner: { ...learner, ...byFeatures, default: 'svm' },
    denoise: { kind: 'choice', label: 'images.denoise', step: 'method', values: DENOISERS, default: 'none' },
    enhance: { kind: 'choice', label: 'images.enhance', step: 'method', values: ENHANCERS, default: 'none' },
    features: {
      ...byFeatures,
      kind: 'choices',
      label: 'images.features',
      values: FEATURE_KINDS,
      default: ['grey', 'cooccurrence', 'lbp', 'moments'],
    },
    tiles: { ...byFeatures, kind: 'number', label: 'images.tiles', integer: true, min: 1, max: MOST_TILES, default: 1 },
    normal: { ...byFeatures, kind: 'text', label: 'images.normal', default: '' },
    pca: { ...roleOptions.pca, ...byFeatures, advanced: false, default: 0.99 },
    rejectBelow,
    size: { ...size, advanced: true },
    ...validationOptions,
  },
  check(options) {
    if (options.features.length === 0) return message('images.noFeatures');
    return options.pca > 1 && !Number.isInteger(options.pca) ? message('modelling.badPca') : check(options);
  },
});
