import type { NetworkDetails } from '@main/modelling/learners/network/settings';
import { kindOf } from '@main/modelling/predictors';
import type { Study } from '@main/modelling/study';
import { message, sentenceIf, type Message } from '@shared/locales/text';

/** How the network that is kept was shaped and trained. */
export function networkMethods({ final }: Study<NetworkDetails>): Message[] {
  const { model, details } = final.chosen;
  const used = details.ingredients?.filter(({ share }) => share > 0) ?? [details];
  const trainers = [...new Set(used.map(({ trainer }) => trainer))].map((id) => message(`network.trainer.${id}`));
  const kind = kindOf(model.predictor);
  return [
    message('network.methods.model', {
      model: kind.describe(model.predictor),
      size: kind.size(model.predictor),
      trainers,
    }),
    details.ingredients
      ? message('network.methods.tuned')
      : message('network.methods.epochs', { epochs: details.epochs, best: details.best.epoch, decay: details.decay }),
    ...sentenceIf(final.fits.length > 1, 'network.methods.chosen', { count: final.fits.length }),
  ];
}
