import { pickRows, stackRows, type Matrix } from '@main/core/algebra/matrix';
import { deriveSeed } from '@main/core/random';
import { joinIndices } from '@shared/arrays/indices';
import { indexOfLeast } from '@shared/arrays/numbers';
import type { Monitor } from '@shared/jobs/context';
import type { RawOptions } from '@shared/procedures/declaration';
import type { LearnerId } from '@shared/procedures/learner-tags';
import { isSingleNetwork } from '@shared/procedures/learners/network/declaration';
import { fuse, memberOutputs, type Member } from '../predictors/ensemble';
import type { SimplePredictor } from '../predictors/simple';
import type { Fit, HeldOut, Learner, LearnerOf, TrainingSet } from './learner';
import { blend } from './network/blend';
import { narrow } from './network/narrowing';
import { meanLoss, tuningFolds, type Truth } from './tuning';

/** Without validation rows, a learner that stops early holds back one training row in this many. */
const STOPPING_EVERY = 7;

/** One learner's fit, with its outputs for the rows that tuning held out. */
export interface Entrant extends HeldOut, Pick<Member, 'predictor' | 'columns'> {
  entry: Entry;
  /** The learner's own record of the fit. */
  details: unknown;
}

export interface Entry {
  learner: LearnerId;
  /** Settings to choose among by their selection errors, in place of its defaults. */
  candidates?: unknown[];
  /** It needs validation rows to stop on. */
  stopsEarly?: boolean;
}

export interface BestSettings {
  learners: Entry[];
  blend: boolean;
  /** The time by the clock at which to give up, in milliseconds. */
  deadline?: number;
}

export interface BestDetails {
  entrants: Entrant[];
  truth: Truth;
  /** By entrant: its part in the model. */
  shares: number[];
  isLate?: boolean;
}

/** Out-of-fold outputs for a learner whose own fit gives none. */
function crossValidate(set: TrainingSet, fit: (own: TrainingSet) => Fit<unknown>): HeldOut {
  const folds = tuningFolds(set);
  const outputs = folds.map((fold) => {
    const own = { ...set, train: fold.train, validation: new Int32Array(), folds: () => [fold] };
    return memberOutputs({ predictor: fit(own).predictor as SimplePredictor }, pickRows(set.x, fold.validation));
  });
  return { rows: joinIndices(folds.map(({ validation }) => validation)), outputs: stackRows(outputs) };
}

function withStoppingRows(set: TrainingSet): TrainingSet {
  if (set.validation.length > 0) return set;
  const [train, validation] = [false, true].map((held) =>
    set.train.filter((_, at) => (at % STOPPING_EVERY === 1) === held),
  );
  return { ...set, train, validation, folds: () => [{ train, validation }] };
}

/** Only the automatic BP network sees the soft steps. */
function enter(
  entry: Entry,
  learner: Learner<unknown, unknown>,
  whole: TrainingSet,
  seed: number,
  monitor: Monitor,
): Entrant {
  const { candidates = [learner.defaults], stopsEarly } = entry;
  const seesSteps = entry.learner === 'network' && !isSingleNetwork(candidates[0] as RawOptions);
  const { set, used, widen } = narrow({ ...whole, isTested: false }, ({ isStep }) => seesSteps || !isStep);
  const fitCandidate = (index: number, own: TrainingSet): Fit<unknown> =>
    learner.fit(
      stopsEarly ? withStoppingRows(own) : own,
      candidates[index],
      index > 0 ? deriveSeed(seed, index) : seed,
      monitor,
    );
  const fits = candidates.flatMap((_, index) => (index > 0 && monitor.shouldStop() ? [] : [fitCandidate(index, set)]));
  const chosen = indexOfLeast(fits.map(({ selectionError }) => selectionError));
  const predictor = fits[chosen].predictor as SimplePredictor;
  const { details, heldOut = crossValidate(set, (own) => fitCandidate(chosen, own)) } = fits[chosen];
  const entrant = { entry, details, ...heldOut };
  if (used.length === whole.columns.length) return { ...entrant, predictor };
  // A network that stays a plain network needs no list of its columns.
  return predictor.kind === 'network'
    ? {
        ...entrant,
        predictor: {
          ...predictor,
          members: predictor.members.map((member) => ({ share: member.share, ...widen(member) })),
        },
      }
    : { ...entrant, predictor, columns: used };
}

const mix = (shares: number[], outputs: Matrix[]): Matrix =>
  fuse({ fusion: 'mean', members: shares.map((share) => ({ share })) }, outputs);

/** A blend of the entrants that predicts held-out rows well, which may be one of them alone; or else the best one. */
export function combine(entrants: Entrant[], truth: Truth, mayBlend: boolean): Fit<BestDetails> {
  const places = entrants.map(({ rows }) => new Map(Array.from(rows, (row, place) => [row, place])));
  const rows = entrants[0].rows.filter((row) => places.every((own) => own.has(row)));
  const outputs = entrants.map((entrant, index) =>
    pickRows(
      entrant.outputs,
      rows.map((row) => places[index].get(row)!),
    ),
  );
  const lossOf = ({ values }: Matrix): number => meanLoss(truth, rows, (at) => values[at]);
  const best = indexOfLeast(outputs.map(lossOf));
  const shares = mayBlend ? blend(truth, rows, outputs).shares : entrants.map((_, index) => Number(index === best));
  const members = entrants.flatMap(({ predictor, columns }, index) =>
    shares[index] > 0 ? [{ share: shares[index], predictor, ...(columns && { columns }) }] : [],
  );
  const mixed = mix(shares, outputs);
  return {
    predictor:
      members.length === 1 && !members[0].columns
        ? members[0].predictor
        : { kind: 'ensemble', fusion: 'mean', members },
    selectionError: lossOf(mixed),
    heldOut: { rows, outputs: mixed },
    details: { entrants, truth, shares },
  };
}

export const bestLearner = (learnerOf: LearnerOf): Learner<BestSettings, BestDetails> => ({
  defaults: {
    learners: (['linear', 'network', 'boosting', 'svm'] as const).map((learner) => ({ learner })),
    blend: true,
  },
  fit(set, { learners, blend: mayBlend, deadline = Infinity }, seed, given) {
    const monitor = { ...given, shouldStop: () => given.shouldStop() || Date.now() > deadline };
    const entrants = learners.flatMap((entry, index) =>
      index > 0 && monitor.shouldStop() ? [] : [enter(entry, learnerOf(entry.learner), set, seed, monitor)],
    );
    const fit = combine(entrants, { y: set.y, weights: set.weights, classCount: set.classCount }, mayBlend);
    return { ...fit, details: { ...fit.details, isLate: Date.now() > deadline } };
  },
});
