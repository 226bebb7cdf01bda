import { fromColumns, pickRows, stackRows, type Matrix } from '@main/core/algebra/matrix';
import { indices, joinIndices, pick } from '@shared/arrays/indices';
import { indexOfGreatest, indexOfLeast } from '@shared/arrays/numbers';
import type { Dataset } from '../dataset';
import { categoryCounts } from '../field';
import type { Model } from '../model';
import { decide, predictRows } from '../predict-rows';
import type { Round, Study } from '../study';
import { learningRows, SUBSETS, type Subset } from '../validation/plan';
import { guessesFor, type Guess, type GuessKind } from './guesses';
import { lossOf } from './losses';

/** The plain mean stays the guess to beat unless another is clearly better. */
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
}

export interface Evaluation {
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
}

export function outcomesOf(
  dataset: Dataset,
  model: Model,
  rows: Int32Array,
  predicted = predictRows(model, dataset.inputs, rows),
): Outcomes {
  return {
    rows,
    observed: fromColumns(dataset.targets.map(({ values }) => pick(values, rows))),
    predicted,
    classes: model.task === 'classification' ? decide(model.targets[0], predicted).classes : new Int32Array(),
    weights: dataset.weights && pick(dataset.weights, rows),
  };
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

/**
 * The class guessed by level is the commonest in the final model's rows. Each fold's own would be worse than chance with
 * even classes, because holding a row out leaves its class in the minority.
 */
function guessed({ dataset, final }: Study, guess: Guess, round: Round, rows: Int32Array): Outcomes {
  const outcomes = outcomesOf(dataset, final.chosen.model, rows, guess.of(round.split.train, rows));
  if (dataset.task === 'regression' || guess.kind !== 'level') return outcomes;
  const counts = categoryCounts(dataset.targets[0], learningRows(final.split));
  outcomes.classes.fill(indexOfGreatest(counts));
  return outcomes;
}

/** `predict` is for models whose inputs are not the dataset's fields. */
export function evaluate(
  study: Study,
  predict = (model: Model, rows: Int32Array): Matrix => predictRows(model, study.dataset.inputs, rows),
): Evaluation {
  const { dataset, final, scored } = study;
  const { model } = final.chosen;
  const predictions = predict(model, indices(dataset.rowCount));
  const subsets: Evaluation['subsets'] = {};
  for (const subset of SUBSETS) {
    const rows = final.split[subset];
    if (rows.length > 0) subsets[subset] = outcomesOf(dataset, model, rows, pickRows(predictions, rows));
  }
  const judged = scored.length > 0 ? 'test' : 'train';
  const rounds = scored.length > 0 ? scored : [final];
  const pooled = (outcomes: (round: Round, rows: Int32Array) => Outcomes): Outcomes =>
    pool(rounds.map((round) => outcomes(round, round.split[judged])));
  const own = (subsets[judged] ??= pooled((round, rows) =>
    outcomesOf(dataset, round.chosen.model, rows, predict(round.chosen.model, rows)),
  ));
  const guesses = guessesFor(dataset, study.plan).slice(0, judged === 'test' ? undefined : 1);
  const rivals = guesses.map((guess) => pooled((round, rows) => guessed(study, guess, round, rows)));
  const loss = lossOf(study);
  const best = indexOfLeast(rivals.map((rival, place) => loss.error(rival) * (place === 0 ? PLAIN_FAVOUR : 1)));
  return {
    predictions,
    subsets,
    judged,
    model: own,
    mean: rivals[best],
    guess: guesses[best].kind,
    linear: rounds.every((round) => round.baseline)
      ? pooled((round, rows) => outcomesOf(dataset, round.baseline!.model, rows, predict(round.baseline!.model, rows)))
      : undefined,
    repeats: rounds.length > 1 ? own.rows.length / new Set(own.rows).size : 1,
  };
}
