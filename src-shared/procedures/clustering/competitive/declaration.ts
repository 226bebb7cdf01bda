import { declareProcedure, isOneOf } from '../../declaration';
import { tunable } from '../../learners/common';
import { clusters, inClusteringMenu, roles, seed, whole } from '../common';

const isLayer = isOneOf('method', 'layer');

export const competitive = declareProcedure({
  ...inClusteringMenu,
  id: 'competitive',
  menu: 'other-networks',
  place: 50,
  title: 'competitive',
  methods: 'competitive.methods',
  main: ['profiles', 'components'],
  options: {
    ...roles,
    method: { kind: 'choice', label: 'competitive.method', step: 'method', values: ['layer', 'art'], default: 'layer' },
    clusters: { ...clusters, when: isLayer },
    epochs: tunable('tuned.epochs', 1, 100_000, { ...whole, when: isLayer }),
    learningRate: { ...tunable('tuned.learningRate', 1e-6, 1, { when: isLayer }), default: 0.3 },
    vigilance: tunable('competitive.vigilance', 0, 1, { when: isOneOf('method', 'art') }),
    seed,
  },
});
