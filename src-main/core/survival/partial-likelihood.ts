import { sum } from '@shared/arrays/numbers';
import type { Timeline } from './follow-up';

/** Beyond this, risks would overflow or vanish when summed and squared. */
const LARGEST_SCORE = 300;

export const riskOf = (score: number): number => Math.exp(Math.max(-LARGEST_SCORE, Math.min(LARGEST_SCORE, score)));

/** Cox's partial likelihood of log relative hazards, with Efron's handling of ties. */
export class PartialLikelihood {
  readonly risks: Float64Array;
  /** By moment: the step in the baseline's cumulative hazard, and the smaller step for its own events. */
  readonly steps: Float64Array;
  private readonly ownSteps: Float64Array;

  constructor(readonly timeline: Timeline) {
    this.risks = new Float64Array(timeline.order.length);
    this.steps = new Float64Array(timeline.moments.length);
    this.ownSteps = new Float64Array(timeline.moments.length);
  }

  /** The log likelihood. The other members then refer to these scores. */
  evaluate(scores: ArrayLike<number>): number {
    const { risks, steps, ownSteps } = this;
    const { order, moments, event } = this.timeline;
    let atRisk = 0;
    let logLikelihood = 0;
    for (let index = moments.length - 1; index >= 0; index--) {
      const { start, end, events } = moments[index];
      let tied = 0;
      for (let place = start; place < end; place++) {
        const row = order[place];
        atRisk += risks[row] = riskOf(scores[row]);
        tied += event[row] * risks[row];
        logLikelihood += event[row] * Math.min(LARGEST_SCORE, scores[row]);
      }
      steps[index] = ownSteps[index] = 0;
      for (let gone = 0; gone < events; gone++) {
        const total = atRisk - (gone / events) * tied;
        logLikelihood -= Math.log(total);
        steps[index] += 1 / total;
        ownSteps[index] += (1 - gone / events) / total;
      }
    }
    return logLikelihood;
  }

  /** Each case's expected number of events, with each moment counted `weights` times. */
  expected(weights?: Float64Array, into: Float64Array = new Float64Array(this.risks.length)): Float64Array {
    const { order, moments, event } = this.timeline;
    let hazard = 0;
    for (let index = 0; index < moments.length; index++) {
      const weight = weights ? weights[index] : 1;
      for (let place = moments[index].start; place < moments[index].end; place++) {
        const row = order[place];
        into[row] = this.risks[row] * (hazard + weight * (event[row] ? this.ownSteps : this.steps)[index]);
      }
      hazard += weight * this.steps[index];
    }
    return into;
  }

  /** Each case's share of each column's score, with each moment counted `weights` times. */
  scoreResiduals(columns: Float64Array[], weights?: Float64Array): Float64Array[] {
    const { order, moments, event } = this.timeline;
    const { means, factors } = this.riskSetMeans(columns);
    const expected = this.expected(weights);
    return columns.map((values, at) => {
      const residuals = new Float64Array(values.length);
      let [passed, first] = [0, factors.length];
      moments.forEach(({ start, end, events }, index) => {
        const weight = weights ? weights[index] : 1;
        let [mean, step, ownStep] = [0, 0, 0];
        first -= events;
        for (let gone = 0; gone < events; gone++) {
          const part = weight * means[at][first + gone] * factors[first + gone];
          mean += means[at][first + gone] / events;
          step += part;
          ownStep += (1 - gone / events) * part;
        }
        for (let place = start; place < end; place++) {
          const row = order[place];
          const usual = this.risks[row] * (passed + (event[row] ? ownStep : step));
          residuals[row] = event[row] * weight * (values[row] - mean) - expected[row] * values[row] + usual;
        }
        passed += step;
      });
      return residuals;
    });
  }

  /**
   * For each event, the latest first: the mean of each column among those at risk, weighted by their risks;
   * one over the sum of those risks; and the event's moment.
   */
  riskSetMeans(columns: Float64Array[]): { means: Float64Array[]; factors: Float64Array; momentOf: Int32Array } {
    const { risks } = this;
    const { order, moments, event } = this.timeline;
    const momentOf = new Int32Array(sum(event));
    const means = columns.map(() => new Float64Array(momentOf.length));
    const factors = new Float64Array(momentOf.length);
    const [sums, tiedSums] = [0, 1].map(() => new Float64Array(columns.length));
    let atRisk = 0;
    for (let index = moments.length - 1, next = 0; index >= 0; index--) {
      const { start, end, events } = moments[index];
      let tied = 0;
      if (events > 1) tiedSums.fill(0);
      for (let place = start; place < end; place++) {
        const row = order[place];
        const risk = risks[row];
        atRisk += risk;
        for (let at = 0; at < columns.length; at++) sums[at] += risk * columns[at][row];
        if (events < 2 || !event[row]) continue;
        tied += risk;
        for (let at = 0; at < columns.length; at++) tiedSums[at] += risk * columns[at][row];
      }
      for (let gone = 0; gone < events; gone++, next++) {
        const share = gone / events;
        const factor = (factors[next] = 1 / (atRisk - share * tied));
        momentOf[next] = index;
        for (let at = 0; at < columns.length; at++) means[at][next] = (sums[at] - share * tiedSums[at]) * factor;
      }
    }
    return { means, factors, momentOf };
  }
}

/** The survival curve of a case whose score is 0, as a cumulative hazard at each event time. */
export function baselineHazard(timeline: Timeline, scores: ArrayLike<number>): { time: number[]; hazard: number[] } {
  const likelihood = new PartialLikelihood(timeline);
  likelihood.evaluate(scores);
  const baseline = { time: [] as number[], hazard: [] as number[] };
  timeline.moments.forEach(({ time, events }, index) => {
    if (events === 0) return;
    baseline.time.push(time);
    baseline.hazard.push((baseline.hazard.at(-1) ?? 0) + likelihood.steps[index]);
  });
  return baseline;
}
