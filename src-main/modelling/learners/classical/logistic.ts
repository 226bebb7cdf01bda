import { standardOf, unstandardised, withDesign, type Design } from '@main/core/algebra/design';
import { columnsOf } from '@main/core/algebra/matrix';
import { IMPOSSIBLE } from '@main/core/statistics/discriminant';
import { standardOfSome } from '@main/core/statistics/least-squares';
import { fitLogistic, type LogisticFit, type LogisticProblem } from '@main/core/statistics/logistic';
import { proportionalOdds } from '@main/core/statistics/proportional-odds';
import { chooseTerms, classResponse, DEFAULT_RULES, totalProducts, type Terms } from '@main/core/statistics/terms';
import { spread } from '@main/core/statistics/whitening';
import { UserError } from '@shared/errors';
import type { Monitor } from '@shared/jobs/context';
import type { Predictor } from '../../model';
import type { Fit, Learner, TrainingSet } from '../learner';
import { candidateColumns, classJudge, linearPredictor, MOST_TERMS, type ClassicalSettings } from './terms';

export interface LogisticSettings extends ClassicalSettings {
  link: 'logit' | 'probit';
  /** The classes from lowest to highest, which makes the model one of proportional odds. */
  ranking?: number[];
}

export interface LogisticDetails extends Terms, LogisticFit {
  standard: LogisticProblem['standard'];
  /** The classes that have training rows. The first is the reference. */
  seen: number[];
  /** For each of the others: a coefficient for each kept column, then the constant. */
  coefficients: number[][];
}

function fitOn(design: Design, set: TrainingSet, settings: LogisticSettings, monitor: Monitor): Fit<LogisticDetails> {
  const { x, y, classCount } = set;
  const weights = set.counts ?? set.weights;
  const columns = columnsOf(x);
  const total = totalProducts(design, set.counts);
  const response = classResponse(design, total, y.values, classCount, set.counts);
  const terms = chooseTerms(total, { ...response, judge: classJudge(set, settings) }, candidateColumns(set), settings);
  const { counts } = response;
  const { kept } = terms;
  const seen = (settings.ranking ?? [...counts.keys()]).filter((position) => counts[position] > 0);
  if ((kept.length + 1) * (seen.length - 1) > MOST_TERMS)
    throw new UserError('classical.tooManyTerms', { max: MOST_TERMS });
  const standard = standardOfSome(design.standard, kept);
  const keepsAll = kept.length === columns.length && kept.every((column, place) => column === place);
  const classes =
    seen.length === classCount && !settings.ranking ? y.values : y.values.map((position) => seen.indexOf(position));
  const problem = {
    columns: kept.map((column) => columns[column]),
    standard,
    classes,
    classCount: seen.length,
    weights,
    link: settings.link,
    ...(settings.ranking &&
      proportionalOdds(
        seen.map((position) => counts[position]),
        kept.length,
      )),
  };
  const fit =
    seen.length > 1
      ? fitLogistic({ ...problem, shouldStop: () => monitor.shouldStop() }, keepsAll ? design : undefined)
      : { weights: [], logLikelihood: 0 };
  const coefficients = fit.weights.map((line) => unstandardised(line, standard));
  const equations = counts.map((count, position) => {
    const own = coefficients[seen.indexOf(position) - 1];
    return own ? { kept, coefficients: own } : { kept: [], coefficients: [count > 0 ? 0 : IMPOSSIBLE] };
  });
  const predictorOf = (): Predictor => {
    if (seen.length < 2 || (settings.link === 'logit' && !settings.ranking))
      return linearPredictor(equations, x.columns, 'logistic');
    const [slopes, constants] = [spread(coefficients[0], kept, x.columns), coefficients.map((line) => line.at(-1)!)];
    return settings.ranking
      ? {
          kind: 'ordinal',
          weights: slopes,
          biases: constants,
          ranks: counts.map((_, position) => seen.indexOf(position)),
        }
      : { kind: 'probit', weights: slopes, bias: constants[0] };
  };
  return {
    predictor: predictorOf(),
    selectionError: -fit.logLikelihood / x.rows,
    details: { ...terms, ...fit, standard, seen, coefficients },
  };
}

export const logistic: Learner<LogisticSettings, LogisticDetails> = {
  defaults: { ...DEFAULT_RULES, link: 'logit' },
  fit: (set, settings, _seed, monitor) =>
    withDesign(
      columnsOf(set.x),
      (design) => fitOn(design, set, settings, monitor),
      standardOf(columnsOf(set.x), set.counts),
    ),
};
