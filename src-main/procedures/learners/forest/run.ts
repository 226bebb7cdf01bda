import type { forest } from '@shared/procedures/learners/forest/declaration';
import { runLearner } from '../../common/run-learner';
import type { Procedure } from '../../procedure';
import { tunedParts, withPlainScaling } from '../parts';

export const run: Procedure<typeof forest> = (table, options, context) =>
  runLearner('forest', table, withPlainScaling(options), context, () => ({
    candidates: [options],
    present: ({ study }) => tunedParts(study),
  }));
