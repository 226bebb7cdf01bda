import { deriveSeed } from '@main/core/random';
import { thinned } from '@shared/arrays/indices';
import { indexOfLeast } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import type { JobContext } from '@shared/jobs/context';
import { message, type Message } from '@shared/locales/text';
import { reductionOf, type ModellingOptions, type Scaling } from '@shared/procedures/modelling-options';
import type { Table } from '@shared/table/table';
import type { ModelFrame, Responses } from './model-frame';
import { decisionRule, withDecisionRule } from './decision-rule';
import { fitModelTask, type Fitted, type FitData, type Order } from './fit-model';
import type { DetailsOf, LearnerId, SettingsOf } from './learners/registry';
import type { Preparation } from './preprocessing/fit-preprocessing';
import type { Structure } from './validation/deal';
import { learningRows, planValidation, withoutValidation, type Plan, type Split } from './validation/plan';
import { splittable } from './validation/structure';

/** The linear baseline is fitted to a sample of about this size, since more rows would not improve it. */
const MOST_BASELINE_CELLS = 300_000;
const FEWEST_BASELINE_ROWS = 5000;

export interface StudyRequest<Id extends LearnerId> {
  table: Table;
  frame: ModelFrame;
  options: ModellingOptions;
  learner: Id;
  /** Each is fitted to every split, where the one with the lowest selection error is kept. */
  candidates: SettingsOf<Id>[];
  /** The learner needs validation rows to stop on. */
  stopsEarly?: boolean;
  /** The learner has no use for validation rows, so they join the training rows. */
  tunesNothing?: boolean;
  /** Overrides the targets' scaling, for a learner whose outputs have a limited range. */
  targetScaling?: Scaling;
  reshapes?: Preparation['reshapes'];
  levels?: Preparation['levels'];
  /** The learner is itself a linear model, so it is not compared with one. */
  isLinear?: boolean;
  /** Another study of the same splits has fitted the linear baseline. */
  skipsBaseline?: boolean;
  /** What the progress bar says. */
  label?: Message;
}

/** What was fitted to one split. */
export interface Round<Details = unknown> {
  split: Split;
  /** By candidate; undefined for one that was not started before the user stopped. */
  fits: (Fitted<Details> | undefined)[];
  chosen: Fitted<Details>;
  /** The order that made `chosen`. */
  order: Order;
  baseline?: Fitted;
}

/** How some cases were split, and which splits were fitted. It is all that scoring needs besides the predictions. */
export interface Experiment<R extends { split: Split } = { split: Split }> {
  frame: Responses;
  structure: Structure;
  options: ModellingOptions;
  plan: Plan;
  /** The round whose model is kept. */
  final: R;
  /** The rounds with test rows. */
  scored: R[];
  /** With two classes, the one that counts as positive. */
  positive: number;
  stopped: boolean;
}

/** An experiment on columns of inputs, with its fitted models. */
export interface Study<Details = unknown> extends Experiment<Round<Details>> {
  frame: ModelFrame;
  fitMs: number;
}

function baselineOrder(own: Split, frame: ModelFrame, preparation: Preparation, seed: number): Order {
  const most = Math.max(FEWEST_BASELINE_ROWS, Math.floor(MOST_BASELINE_CELLS / frame.inputs.length));
  // The baseline is the model that a user would fit elsewhere: linear in the untransformed variables.
  const plain = {
    ...preparation,
    scaling: 'zscore',
    targetScaling: 'zscore',
    targetTransform: 'none',
    pca: 0,
    reduction: undefined,
    reshapes: false,
  } as const;
  const split = { train: thinned(learningRows(own), most), validation: new Int32Array(), test: own.test };
  return { learner: 'linear', settings: {}, preparation: plain, split, splitSeed: seed, seed };
}

export function fitAll(
  fitData: FitData,
  orders: Order[],
  label: Message,
  context: JobContext,
): Promise<(Fitted | undefined)[]> {
  const { frame, structure } = fitData;
  return orders.length > 0 ? context.map(fitModelTask, { frame, structure }, orders, label) : Promise.resolve([]);
}

/** Splits the rows, and fits the candidates and a linear baseline to each split. */
export async function runStudy<Id extends LearnerId>(
  request: StudyRequest<Id>,
  context: JobContext,
): Promise<Study<DetailsOf<Id>>> {
  const { table, frame, options, learner, candidates } = request;
  const rule = decisionRule(frame, options);
  const planned = planValidation(table, splittable(frame), options, request.stopsEarly ?? false);
  const plan = request.tunesNothing ? withoutValidation(planned) : planned;
  const fitData = { frame, structure: plan.structure };
  const { scaling, targetTransform, pca } = options;
  const balanceClasses = options.classWeights === 'balanced';
  const preparation = {
    scaling,
    targetScaling: request.targetScaling ?? scaling,
    targetTransform,
    pca,
    reduction: reductionOf(options),
    balanceClasses,
    reshapes: request.reshapes ?? false,
    levels: request.levels,
  };
  const seeds = plan.splits.map((_, index) => deriveSeed(options.seed, index));

  const outputCount = frame.targets[0].categories?.length ?? frame.targets.length;
  const isQuick = frame.rows.length * frame.inputs.length * outputCount <= MOST_BASELINE_CELLS;
  // Without test rows the baseline gives no verdict, and is not worth a wait.
  const compared = [...plan.splits.keys()].filter(
    (index) =>
      !request.isLinear &&
      !request.skipsBaseline &&
      (plan.splits[index].test.length > 0 || (plan.splits.length === 1 && isQuick)),
  );
  const baselineOrders = compared.map((index) => baselineOrder(plan.splits[index], frame, preparation, seeds[index]));
  const baselines = await fitAll(fitData, baselineOrders, message('stage.baseline'), context);
  // After a stop this early, the only model to keep would be the random starting weights.
  if (context.shouldStop()) throw new UserError('fit.stoppedUntrained');

  const orders = plan.splits.flatMap((split, index) =>
    candidates.map((settings, candidate): Order => {
      const seed = deriveSeed(seeds[index], candidate);
      return {
        learner,
        settings,
        preparation,
        split,
        splitSeed: seeds[index],
        seed,
        essential: index + candidate === 0,
      };
    }),
  );
  const started = performance.now();
  const fitted = await fitAll(fitData, orders, request.label ?? message('stage.training'), context);
  const fitMs = performance.now() - started;

  const ruled = (fit: Fitted | undefined): Fitted | undefined =>
    fit && { ...fit, model: withDecisionRule(fit.model, rule) };
  const rounds = plan.splits.flatMap((split, index) => {
    const first = index * candidates.length;
    const fits = fitted.slice(first, first + candidates.length).map(ruled) as Round<DetailsOf<Id>>['fits'];
    // A fold that was cut short says nothing about a model that was not.
    if (index > 0 && fits.some((fit) => !fit || fit.stopped)) return [];
    const best = indexOfLeast(
      fits.map((fit) => (fit && fit.selectionError < Infinity ? fit.selectionError : Infinity)),
    );
    const baseline = ruled(baselines[compared.indexOf(index)]);
    return [
      {
        split,
        fits,
        chosen: fits[best]!,
        order: orders[first + best],
        baseline: baseline?.stopped ? undefined : baseline,
      },
    ];
  });
  const stopped = fitted.some((fit) => !fit || fit.stopped);
  const scored = rounds.filter(
    (round) => round.split.test.length > 0 && (round === rounds[0] || !rounds[0].chosen.stopped),
  );
  return { ...fitData, options, plan, final: rounds[0], scored, positive: rule.positive, stopped, fitMs };
}
