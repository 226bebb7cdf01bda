import { dot } from '@shared/arrays/numbers';
import { independentPart } from './score-tests';

const MOST_STEPS = 50;
const MOST_HALVINGS = 25;
const SMALLEST_GAIN = 1e-15;
/** A likelihood that gains less than this share of itself, and yet not ever faster, has no top. */
const LEVELLED = 1e-9;
/** At a true maximum, Newton's next step in a standardised weight is far below this. */
const STILL_MOVING = 0.01;
/** A normal prior with a standard deviation of 2.5 for the log hazard ratio of a category, or of two standard deviations. */
const RESTRAINT = (2 / 2.5) ** 2;

interface Point {
  logLikelihood: number;
  /** Valid only until another point is evaluated. */
  derivatives(): { score: Float64Array; information: Float64Array[] };
}

export interface Maximum {
  weights: number[];
  /** By term. A term that the others determine has the weight 0, and zeros here. */
  covariance: number[][];
  /** The terms whose best weight is infinite. Theirs are so large that the other figures are at their limits. */
  runaway: number[];
  logLikelihood: number;
  nullLogLikelihood: number;
}

/** Newton's method with step halving, on a concave log likelihood. A weak prior keeps the `restrained` terms finite. */
export function maximise(at: (weights: number[]) => Point, start: number[], restrained: number[] = []): Maximum {
  const penalty = (own: number[]): number =>
    restrained.reduce((sum, term) => sum + (RESTRAINT * own[term] ** 2) / 2, 0);
  let weights = start;
  let point = at(weights);
  const nullLogLikelihood = point.logLikelihood;
  let estimable: number[] | undefined;
  for (let step = 0, lastGain = Infinity; ; step++) {
    const { score, information } = point.derivatives();
    for (const term of restrained) {
      score[term] -= RESTRAINT * weights[term];
      information[term][term] += RESTRAINT;
    }
    // The estimable terms are fixed at the first step, since the information about a diverging weight falls to zero.
    estimable ??= independentPart(information).members;
    const factor = independentPart(information, estimable, 1e-13);
    const own = factor.members.map((term) => score[term]);
    const move = factor.solve(own);
    const { logLikelihood } = point;
    const [size, gain] = [1 + Math.abs(logLikelihood), dot(own, move)];
    const hasLevelled = gain < LEVELLED * size && gain > lastGain / 10;
    const goesOn = step < MOST_STEPS && gain > SMALLEST_GAIN && !hasLevelled;
    lastGain = gain;
    let moved = false;
    for (let halvings = 0; goesOn && !moved && halvings < MOST_HALVINGS; halvings++) {
      const trial = [...weights];
      factor.members.forEach((term, place) => (trial[term] += move[place] / 2 ** halvings));
      point = at(trial);
      moved = point.logLikelihood - penalty(trial) >= logLikelihood - penalty(weights) - 1e-12 * size;
      if (moved) weights = trial;
    }
    if (moved) continue;
    const inverse = factor.inverse();
    const places = weights.map((_, term) => factor.members.indexOf(term));
    return {
      weights,
      covariance: places.map((a) => places.map((b) => (a < 0 || b < 0 ? 0 : inverse[a][b]))),
      runaway: estimable.filter((term) => places[term] < 0 || Math.abs(move[places[term]]) > STILL_MOVING),
      logLikelihood,
      nullLogLikelihood,
    };
  }
}
