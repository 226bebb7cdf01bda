import { declareProcedure, isOneOf, type RawOptions } from '../../declaration';
import { checkModellingOptions, roleOptions } from '../../modelling-options';
import { choice, closingOptions, inNeuralMenu, tunable, whole } from '../common';

export const MOST_RADIAL_UNITS = 2000;
const isRbf = isOneOf('method', 'rbf');
const growsByRadius = (options: RawOptions): boolean =>
  isRbf(options) && isOneOf('centres', 'radius', 'online')(options);
const hasUnits = (options: RawOptions): boolean =>
  !growsByRadius(options) && !isOneOf('method', 'grnn', 'pnn')(options);

export const radialOptions = {
  method: { ...choice, label: 'radial.method', values: ['rbf', 'grnn', 'pnn', 'rbpnn', 'wavelet'], default: 'rbf' },
  centres: {
    ...choice,
    label: 'radial.centres',
    values: ['kmeans', 'random', 'ols', 'gradient', 'radius', 'online'],
    default: 'kmeans',
    when: isRbf,
  },
  units: tunable('tuned.units', 1, MOST_RADIAL_UNITS, { ...whole, when: hasUnits }),
  radius: tunable('tuned.radius', 1e-6, 1e6, { when: growsByRadius }),
  width: tunable('tuned.width', 1e-6, 1e6, { when: ({ method }) => method !== 'wavelet' }),
  errorGoal: {
    ...tunable('tuned.errorGoal', 0, 10, { advanced: true, when: isOneOf('centres', 'online') }),
    default: 0.1,
  },
  widths: {
    ...choice,
    label: 'radial.widths',
    values: ['auto', 'spread', 'nearest'],
    default: 'auto',
    advanced: true,
    when: isRbf,
  },
  nearest: {
    ...tunable('tuned.nearest', 1, 100, { ...whole, advanced: true, when: isOneOf('widths', 'nearest') }),
    default: 2,
  },
  shape: {
    ...choice,
    label: 'radial.shape',
    values: ['round', 'normalised', 'ellipse', 'bars'],
    default: 'round',
    advanced: true,
    when: isRbf,
  },
  weights: {
    ...choice,
    label: 'radial.weights',
    values: ['least-squares', 'lms'],
    default: 'least-squares',
    advanced: true,
    when: isRbf,
  },
} as const;

export const radial = declareProcedure({
  ...inNeuralMenu,
  id: 'rbf',
  place: 20,
  title: 'radial',
  methods: 'radial.methods',
  options: { ...roleOptions, ...radialOptions, ...closingOptions },
  check: (options) => checkModellingOptions(options),
});
