import { declareProcedure, isOneOf } from '../../declaration';
import { checkModellingOptions, roleOptions } from '../../modelling-options';
import { closingOptions, inLearnersMenu, tunable, whole } from '../common';

const usesKnn = isOneOf('method', 'knn');

export const neighboursOptions = {
  method: {
    kind: 'choice',
    label: 'neighbours.method',
    step: 'method',
    values: ['knn', 'template', 'membership'],
    default: 'knn',
  },
  neighbours: tunable('tuned.neighbours', 1, 1000, { ...whole, when: usesKnn }),
  weighting: {
    kind: 'choice',
    label: 'neighbours.weighting',
    step: 'method',
    values: ['distance', 'equal'],
    default: 'distance',
    when: usesKnn,
  },
} as const;

export const neighbours = declareProcedure({
  ...inLearnersMenu,
  id: 'neighbours',
  place: 50,
  title: 'neighbours',
  methods: 'neighbours.methods',
  options: { ...roleOptions, ...neighboursOptions, ...closingOptions },
  check: (options) => checkModellingOptions(options),
});
