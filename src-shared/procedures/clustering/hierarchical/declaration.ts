import { declareProcedure, isOneOf } from '../../declaration';
import { clusters, inClusteringMenu, roles } from '../common';

export const MOST_JOINED = 5000;

export const hierarchical = declareProcedure({
  ...inClusteringMenu,
  id: 'hierarchical',
  place: 15,
  title: 'hierarchical',
  methods: 'hierarchical.methods',
  main: ['members', 'dendrogram'],
  makesModel: false,
  keeps: () => ({ model: false, columns: 'clusters' }),
  weights: 'applied',
  options: {
    ...roles,
    clusters,
    linkage: {
      kind: 'choice',
      label: 'hierarchical.linkage',
      step: 'method',
      values: ['ward', 'average', 'complete', 'single'],
      default: 'ward',
    },
    squared: {
      kind: 'boolean',
      label: 'hierarchical.squared',
      step: 'method',
      default: false,
      when: isOneOf('linkage', 'average'),
    },
  },
});
