import { declareProcedure } from '../../declaration';
import { tunable } from '../../learners/common';
import { clusters, inClusteringMenu, roles, seed, whole } from '../common';

export const KMEANS_STARTS = ['kmeans++', 'random', 'competitive', 'density'] as const;

export const kmeans = declareProcedure({
  ...inClusteringMenu,
  id: 'kmeans',
  place: 10,
  title: 'kmeans',
  methods: 'kmeans.methods',
  main: ['profiles', 'components'],
  options: {
    ...roles,
    clusters,
    mostClusters: {
      ...tunable('kmeans.mostClusters', 2, 50, { ...whole, when: (options) => options.clusters === null }),
      default: 10,
    },
    choose: {
      kind: 'choice',
      label: 'kmeans.choose',
      step: 'method',
      values: ['silhouette', 'elbow'],
      default: 'silhouette',
      when: (options) => options.clusters === null,
    },
    start: {
      kind: 'choice',
      label: 'kmeans.start',
      step: 'method',
      values: KMEANS_STARTS,
      synonyms: { 'k-means++': 'kmeans++', plus: 'kmeans++' },
      default: 'kmeans++',
    },
    restarts: { ...tunable('kmeans.restarts', 1, 1000, whole), default: 10 },
    compareStarts: { kind: 'boolean', label: 'kmeans.compareStarts', step: 'method', default: false },
    seed,
  },
});
