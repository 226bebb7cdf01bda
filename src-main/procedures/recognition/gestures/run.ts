import { GESTURE_FEATURES } from '@main/core/pictures/gestures';
import { learners } from '@main/modelling/learners/registry';
import { readSubject } from '@main/modelling/recognition/study';
import { message } from '@shared/locales/text';
import type { gestures } from '@shared/procedures/recognition/gestures/declaration';
import type { Procedure } from '../../procedure';
import { studyFeatures } from '../by-features';
import { present } from '../present';

/** Fixed, because a few samples of each gesture are too few to tune on, and the pad must not keep anyone waiting. */
const TRAINING = { trainer: 'lbfgs', epochs: 60, decay: 0.02 } as const;

export const run: Procedure<typeof gestures> = async (table, options, context) => {
  const subject = readSubject(table, options, 'strokes');
  const settings = { ...learners.network.defaults, ...TRAINING, hidden: [options.hidden] };
  const { findings, method, fitMs } = await studyFeatures(
    subject,
    { learner: 'network', settings, scaling: 'none', pca: 0 },
    context,
  );
  return present(
    subject,
    findings,
    method,
    {
      fitMs,
      methods: [
        message('gestures.described', { count: GESTURE_FEATURES }),
        message('gestures.trained', { epochs: TRAINING.epochs, decay: String(TRAINING.decay) }),
      ],
    },
    context,
  );
};
