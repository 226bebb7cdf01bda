import { deriveSeed } from '@main/core/random';
import { indexOfGreatest } from '@shared/arrays/numbers';
import type { Monitor } from '@shared/jobs/context';
import type { SvmPredictor } from '../../predictors/svm';
import type { Fit, TrainingSet } from '../learner';
import { svm } from '../svm';
import type { TunedDetails } from '../tuning';
import { blend } from './blend';
import { automaticDesigns } from './designs';
import { narrow } from './narrowing';
import { followPath, refit } from './path';
import type { NetworkDetails } from './settings';

const NETWORKS_IN_AVERAGE = 6;
const MOST_ROWS_TO_REPEAT = 20_000;
const RADIAL_ROWS = { classes: 5000, numbers: 1000, mostCells: 500_000 };

/** Nothing if there are too many rows for it to be quick. */
function fitRadial(
  whole: TrainingSet,
  seed: number,
  monitor: Monitor,
): (Fit<TunedDetails> & { columns: number[] }) | undefined {
  const most = whole.classCount > 0 ? RADIAL_ROWS.classes : RADIAL_ROWS.numbers / whole.y.columns;
  if (whole.train.length > most || monitor.shouldStop()) return undefined;
  const { set, used } = narrow(whole, ({ isStep }) => !isStep);
  if (set.train.length * set.x.columns > RADIAL_ROWS.mostCells) return undefined;
  const fit = svm.fit(set, { ...svm.defaults, isHurried: true }, seed, monitor);
  return monitor.shouldStop() ? undefined : { ...fit, columns: used };
}

/** Tunes a few designs on the folds, refits the useful ones, and averages them as the held-out rows suggest. */
export function fitAutomatic(
  set: TrainingSet,
  mayBeRadial: boolean,
  seed: number,
  monitor: Monitor,
): Fit<NetworkDetails> {
  const folds = set.folds();
  const designs = automaticDesigns(set);
  const tried = designs.flatMap((design, index) => {
    if (index > 0 && monitor.shouldStop()) return [];
    monitor.advance?.(index / (designs.length + 1));
    const view = narrow(set, ({ isStep }) => design.usesSteps || !isStep);
    const ownSeed = deriveSeed(seed, index);
    return [{ design, view, seed: ownSeed, path: followPath(view.set, folds, design, ownSeed, monitor) }];
  });
  const { rows } = tried[0].path.heldOut;
  const radial = mayBeRadial ? fitRadial(set, seed, { ...monitor, advance: undefined }) : undefined;
  const candidates = [
    ...tried.map(({ path }) => path),
    ...(radial?.heldOut!.rows.length === rows.length ? [radial] : []),
  ];
  const { shares, outputs, error } = blend(
    set,
    rows,
    candidates.map(({ heldOut }) => heldOut!.outputs),
    tried.length,
  );
  const [radialShare = 0] = shares.splice(tried.length);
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
    return networks.map((network) => ({ share: shares[index] / networks.length, ...view.widen(network) }));
  });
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
    predictor: {
      kind: 'network',
      members,
      ...(radial &&
        radialShare > 0 && {
          radial: { share: radialShare, predictor: radial.predictor as SvmPredictor, columns: radial.columns },
        }),
    },
    selectionError: error,
    heldOut: { rows, outputs },
    details: {
      ...tried[indexOfGreatest(shares)].path.details,
      ingredients,
      ...(radial && { radial: { settings: radial.details.tuning.chosen, share: radialShare } }),
    },
  };
}
