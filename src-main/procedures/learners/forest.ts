import type { forest } from '@shared/procedures/learners/kernels-and-trees';
import type { Procedure } from '../procedure';
import { runLearner } from '../run-learner';
import { tunedParts, withPlainScaling } from './parts';

export const run: Procedure<typeof forest> = (table, options, context) =>
  runLearner('forest', table, withPlainScaling(options), context, () => ({
    candidates: [options],
    present: ({ study }) => tunedParts(study),
  }));
