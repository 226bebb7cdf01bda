import { indicators, ONE_STEP } from '../../common-options';
import { declareProcedure } from '../../declaration';
import { incompleteRows, marker, seed } from '../common';

export const autoencoder = declareProcedure({
  id: 'autoencoder',
  menu: 'other-networks',
  place: 60,
  title: 'autoencoder',
  methods: 'autoencoder.methods',
  keeps: () => ({ model: false, columns: 'codes' }),
  steps: ONE_STEP,
  options: {
    variables: { ...indicators, min: 2 },
    group: marker,
    hidden: {
      kind: 'numbers',
      label: 'autoencoder.hidden',
      integer: true,
      min: 1,
      max: 256,
      maxCount: 4,
      default: null,
    },
    epochs: {
      kind: 'number',
      label: 'autoencoder.epochs',
      integer: true,
      min: 1,
      max: 100_000,
      default: 400,
      advanced: true,
    },
    missing: { ...incompleteRows, advanced: true },
    seed,
  },
});
