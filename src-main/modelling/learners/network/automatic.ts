import { deriveSeed } from '@main/core/random';
import { indexOfGreatest } from '@shared/arrays/numbers';
import type { Monitor } from '@shared/jobs/context';
import type { Fit, TrainingSet } from '../learner';
import { blend } from './blend';
import { automaticDesigns, MANY_ROWS } from './designs';
import { narrow } from './narrowing';
import { followPath, refit } from './path';
import { radialDesign } from './radial-design';
import type { NetworkDetails } from './settings';

const NETWORKS_IN_AVERAGE = Number(process.env.NA ?? 6);
const MOST_ROWS_TO_REPEAT = 20_000;

/** Tunes a few designs on the folds, refits the useful ones, and averages them as the held-out rows suggest. */
export function fitAutomatic(set: TrainingSet, seed: number, monitor: Monitor): Fit<NetworkDetails> {
  const folds = set.folds();
  const tried = automaticDesigns(set.train.length).flatMap((design, index) => {
    if (index > 0 && monitor.shouldStop()) return [];
    const view = narrow(set, ({ isStep }) => design.usesSteps || !isStep);
    const ownSeed = deriveSeed(seed, index);
    return [{ design, view, seed: ownSeed, path: followPath(view.set, folds, design, ownSeed, monitor) }];
  });
  const { rows } = tried[0].path.heldOut;
  const guide = tried[1];
  const radial =
    guide && set.train.length <= MANY_ROWS && process.env.RAD !== '0' && !monitor.shouldStop()
      ? radialDesign(guide.view.set, folds, guide.path.networks, monitor)
      : undefined;
  const { shares, outputs, error } = blend(
    set,
    rows,
    [...tried.map(({ path }) => path), ...(radial ? [radial] : [])].map(({ heldOut }) => heldOut.outputs),
  );
  const members = tried.flatMap(({ design, view, path, seed: ownSeed }, index) => {
    if (shares[index] === 0) return [];
    const varies = design.hidden.length > 0 && set.x.rows <= MOST_ROWS_TO_REPEAT;
    const networks = refit(
      view.set,
      design,
      path,
      varies ? Math.ceil(shares[index] * NETWORKS_IN_AVERAGE) : 1,
      ownSeed,
      monitor,
    );
    if (process.env.FN && varies && set.validation.length === 0) networks.push(...path.networks);
    return networks.map((network) => ({ share: shares[index] / networks.length, ...view.widen(network) }));
  });
  if (radial && shares.at(-1)! > 0) members.push({ share: shares.at(-1)!, ...guide.view.widen(radial.fit()) });
  const ingredients = tried.map(({ design: { hidden, activation }, path: { details, validationError } }, index) => ({
    hidden,
    activation,
    trainer: details.trainer,
    decay: details.decay,
    epochs: details.best.epoch,
    validationError,
    share: shares[index],
  }));
  return {
    predictor: { kind: 'network', members },
    selectionError: error,
    heldOut: { rows, outputs },
    details: { ...tried[indexOfGreatest(shares.slice(0, tried.length))].path.details, ingredients },
  };
}
