import { UserError } from '@shared/errors';
import { message } from '@shared/locales/text';
import { declareProcedure } from '../../declaration';
import { SIMPLE_LEARNERS } from '../../learner-tags';
import { checkModellingOptions, roleOptions } from '../../modelling-options';
import { closingOptions, inLearnersMenu, tunable } from '../common';
import { PRESETS, rivalsOf } from './rivals';

/** In the order in which they are tried, the likeliest to win first. */
export const USUAL_RIVALS = ['linear', 'network', 'boosting', 'svm', 'forest', 'knn', 'tree'] as const;
const LEARNERS = [...SIMPLE_LEARNERS, ...(Object.keys(PRESETS) as (keyof typeof PRESETS)[])];

export const compare = declareProcedure({
  ...inLearnersMenu,
  id: 'compare',
  place: 10,
  title: 'compare',
  main: [['leaderboard', 'all-measures'], 'taylor'],
  methods: 'compare.methods',
  options: {
    ...roleOptions,
    budget: { ...tunable('compare.budget', 1, 86_400), default: 120 },
    learners: {
      kind: 'choices',
      label: 'compare.learners',
      namedAs: 'learner',
      step: 'method',
      values: LEARNERS,
      default: USUAL_RIVALS,
    },
    configured: { kind: 'text', label: 'compare.configured', step: 'method', widget: 'lines', default: '' },
    blend: { kind: 'boolean', label: 'compare.blend', step: 'method', default: true, when: ({ keep }) => !keep },
    keep: { kind: 'text', label: 'compare.keep', step: 'method', default: '' },
    ...closingOptions,
  },
  check(options, data) {
    try {
      const names = rivalsOf(options, data).map(({ id }) => id);
      if (names.length === 0) return message('compare.noLearners');
      if (options.keep && !names.includes(options.keep))
        return message('compare.cannotKeep', { name: options.keep, names });
    } catch (error) {
      if (error instanceof UserError) return error.detail;
      throw error;
    }
    return checkModellingOptions(options);
  },
});
