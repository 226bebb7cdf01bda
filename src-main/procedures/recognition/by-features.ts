import { pickRows } from '@main/core/algebra/matrix';
import { describeSamples, tileCount } from '@main/modelling/recognition/describe';
import { fitFeatures, type FeaturePlan } from '@main/modelling/recognition/fit-features';
import { judgeTiles, type Answers } from '@main/modelling/recognition/recognise';
import type { MethodOf } from '@main/modelling/recognition/recogniser';
import { findingsOf, type Subject } from '@main/modelling/recognition/study';
import type { Assessment } from '@main/modelling/report/findings';
import { UserError } from '@shared/errors';
import type { JobContext } from '@shared/jobs/context';
import { message } from '@shared/locales/text';

export interface FeatureStudy {
  findings: Assessment;
  method: MethodOf<'features'>;
  /** The learner's, for each stage of the final model. */
  details: unknown[];
  /** By split, for its `asked` rows. */
  answers: (Answers | undefined)[];
  fitMs: number;
}

/** Fits a learner to the samples' features, beside a linear model that is given the same. */
export async function studyFeatures(
  subject: Subject,
  chosen: Omit<FeaturePlan, 'features' | 'doubts' | 'seed'>,
  context: JobContext,
): Promise<FeatureStudy> {
  const { samples, options, asked, plan } = subject;
  const features = describeSamples(samples, chosen.extraction, (fraction) =>
    context.stage(message('recognition.describing'), fraction),
  );
  const count = tileCount(chosen.extraction);
  const study = async (change: Partial<FeaturePlan>): Promise<Omit<FeatureStudy, 'findings' | 'fitMs'>> => {
    const { methods, details } = await fitFeatures(
      subject,
      plan.splits,
      { ...chosen, features, doubts: options.rejectBelow > 0, seed: options.seed, ...change },
      context,
    );
    const answers = methods.map((method, index) => {
      const tiles = Int32Array.from(
        { length: asked[index].length * count },
        (_, at) => asked[index][Math.floor(at / count)] * count + (at % count),
      );
      return method && judgeTiles(method, pickRows(features, tiles));
    });
    return { method: methods[0]!, details, answers };
  };
  const linear =
    chosen.learner === 'linear' ? undefined : await study({ learner: 'linear', settings: {}, pca: 0, doubts: false });
  if (context.shouldStop()) throw new UserError('fit.stoppedUntrained');
  const started = performance.now();
  const own = await study({});
  const [answered, baseline] = [own, linear].map((each) => each?.answers.map((answers) => answers?.probabilities));
  return { ...own, fitMs: performance.now() - started, findings: findingsOf(subject, answered!, baseline) };
}
