import { fromColumns, pickRows, stackRows, type Matrix } from '@main/core/algebra/matrix';
import { indices, joinIndices, pick } from '@shared/arrays/indices';
import { indexOfGreatest, indexOfLeast } from '@shared/arrays/numbers';
import type { ModelFrame, Responses } from '../model-frame';
import { categoryCounts } from '../field';
import type { ClassTarget, Model } from '../model';
import { decide, predictRows } from '../predict-rows';
import type { Experiment, Study } from '../study';
import { learningRows, SUBSETS, type Split, type Subset } from '../validation/plan';
import { discriminationOf } from './discrimination';
import { guessesFor, type Guess, type GuessKind } from './guesses';
import { lossOf } from './losses';
import { judge, type Verdict } from './verdict';

/** The mean is the baseline unless another guess has less than this share of its error. */
const PLAIN_FAVOUR = 0.98;

/** Some rows' observed targets beside a model's predictions. Repeated cross-validation lists a row more than once. */
export interface Outcomes {
  rows: Int32Array;
  /** The targets, or the class numbers. */
  observed: Matrix;
  /** The targets, or the class probabilities. */
  predicted: Matrix;
  /** The predicted class numbers; empty for regression. */
  classes: Int32Array;
  /** How many cases each row stands for. */
  weights?: Float64Array;
  /** The predictions tell no row from another, though they may differ between folds. */
  isConstant?: boolean;
}

/** What models of any kind said, as targets or as class probabilities. */
export interface Predictions<R> {
  /** The final model on every row of the table. */
  final: Matrix;
  /** A round's own model on some of its rows. */
  own: (round: R, rows: Int32Array) => Matrix;
  /** The same for its linear baseline, if every judged round has one. */
  linear?: (round: R, rows: Int32Array) => Matrix;
  /** Its cut-off turns probabilities into classes. */
  classTarget?: ClassTarget;
}

export interface Evaluation {
  classTarget?: ClassTarget;
  /** The final model on every row of the table. */
  predictions: Matrix;
  /** `test` pools the test rows of every scored round. */
  subsets: Partial<Record<Subset, Outcomes>>;
  /** The subset that the charts and baselines use: `test` if there is one. */
  judged: Subset;
  model: Outcomes;
  /** The best guess that uses no input. */
  mean: Outcomes;
  guess: GuessKind;
  linear?: Outcomes;
  /** How many times each judged row is listed. */
  repeats: number;
  /** Only test rows give one. */
  verdict?: Verdict;
}

function outcomesFrom(
  { targets, weights }: Responses,
  classTarget: ClassTarget | undefined,
  rows: Int32Array,
  predicted: Matrix,
): Outcomes {
  return {
    rows,
    observed: fromColumns(targets.map(({ values }) => pick(values, rows))),
    predicted,
    classes: classTarget ? decide(classTarget, predicted).classes : new Int32Array(),
    weights: weights && pick(weights, rows),
  };
}

const classTargetOf = (model: Model): ClassTarget | undefined =>
  model.task === 'classification' ? model.targets[0] : undefined;

export function outcomesOf(
  frame: ModelFrame,
  model: Model,
  rows: Int32Array,
  predicted = predictRows(model, frame.inputs, rows),
): Outcomes {
  return outcomesFrom(frame, classTargetOf(model), rows, predicted);
}

export function pool(parts: Outcomes[]): Outcomes {
  if (parts.length === 1) return parts[0];
  return {
    rows: joinIndices(parts.map(({ rows }) => rows)),
    observed: stackRows(parts.map(({ observed }) => observed)),
    predicted: stackRows(parts.map(({ predicted }) => predicted)),
    classes: joinIndices(parts.map(({ classes }) => classes)),
    weights: parts[0].weights && Float64Array.from(parts.flatMap(({ weights }) => [...weights!])),
  };
}

/** The rounds that a study is judged on: those with test rows, or else the final one on its training rows. */
export const judgedRounds = <R extends { split: Split }>({ final, scored }: Experiment<R>): R[] =>
  scored.length > 0 ? scored : [final];

/** Pools the held-out predictions, and sets them beside the best guess without inputs and the linear baseline. */
export function scorePredictions<R extends { split: Split }>(study: Experiment<R>, given: Predictions<R>): Evaluation {
  const { frame, final, scored } = study;
  const { final: predictions, classTarget } = given;
  const subsets: Evaluation['subsets'] = {};
  for (const subset of SUBSETS) {
    const rows = final.split[subset];
    if (rows.length > 0) subsets[subset] = outcomesFrom(frame, classTarget, rows, pickRows(predictions, rows));
  }
  const judged = scored.length > 0 ? 'test' : 'train';
  const rounds = judgedRounds(study);
  const pooled = (predict: Predictions<R>['own']): Outcomes =>
    pool(
      rounds.map((round) => outcomesFrom(frame, classTarget, round.split[judged], predict(round, round.split[judged]))),
    );
  const guessed = (guess: Guess): Outcomes => {
    const outcomes = pooled(({ split }, rows) => guess.of(split.train, rows));
    // Each fold's own commonest class would be worse than chance with even classes, because holding a row out leaves
    // its class in the minority. So the final model's rows decide.
    if (classTarget && guess.kind === 'level')
      outcomes.classes.fill(indexOfGreatest(categoryCounts(frame.targets[0], learningRows(final.split))));
    return { ...outcomes, isConstant: guess.kind === 'level' };
  };
  const own = (subsets[judged] ??= pooled(given.own));
  const guesses = guessesFor(frame, study.plan).slice(0, judged === 'test' ? undefined : 1);
  const rivals = guesses.map(guessed);
  const loss = lossOf(study);
  const errorOf = (rival: Outcomes): number => (classTarget ? 1 - discriminationOf(rival).auc || 0 : loss.error(rival));
  const best = indexOfLeast(rivals.map((rival, place) => errorOf(rival) * (place === 0 ? PLAIN_FAVOUR : 1)));
  const evaluation: Evaluation = {
    classTarget,
    predictions,
    subsets,
    judged,
    model: own,
    mean: rivals[best],
    guess: guesses[best].kind,
    linear: given.linear && pooled(given.linear),
    repeats: rounds.length > 1 ? own.rows.length / new Set(own.rows).size : 1,
  };
  return judged === 'test' ? { ...evaluation, verdict: judge(study, evaluation) } : evaluation;
}

/** Scores a study's models on its own inputs. */
export function evaluate(study: Study): Evaluation {
  const { inputs, rowCount } = study.frame;
  const { model } = study.final.chosen;
  return scorePredictions(study, {
    classTarget: classTargetOf(model),
    final: predictRows(model, inputs, indices(rowCount)),
    own: ({ chosen }, rows) => predictRows(chosen.model, inputs, rows),
    linear: judgedRounds(study).every(({ baseline }) => baseline)
      ? ({ baseline }, rows) => predictRows(baseline!.model, inputs, rows)
      : undefined,
  });
}
