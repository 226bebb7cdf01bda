import { inOrder, type Cases } from './cases';
import { quantileOfSorted, sortedPresent } from './summary';

/** The cases that are not missing, ascending, read as if each row were there as often as its weight says. */
export class Ordered implements Cases {
  readonly values: Float64Array;
  readonly weights?: Float64Array;
  private readonly running?: Float64Array;

  constructor(cases: Cases) {
    const { values, weights } = cases.weights ? inOrder(cases) : { values: sortedPresent(cases.values) };
    let total = 0;
    this.values = values;
    this.weights = weights;
    this.running = weights?.map((weight) => (total += weight));
  }

  get n(): number {
    return this.before(this.values.length);
  }

  /** How many cases the values before this position stand for. */
  before(position: number): number {
    return this.running && position > 0 ? this.running[position - 1] : position;
  }

  /** The value of the case at a place, from 0. */
  at(place: number): number {
    return this.values[this.positionOf(place)];
  }

  /** SPSS's weighted average at (n + 1)p, interpolating in proportion across a row whose weight is under 1. */
  quantile(p: number): number {
    const { values, weights } = this;
    if (!weights || values.length === 0) return quantileOfSorted(values, p);
    if (p === 0 || p === 1) return values.at(-p)!;
    const place = (this.n + 1) * p;
    const above = this.positionOf(place);
    const share = (place - this.before(above)) / Math.min(1, weights[above]);
    return above === 0 || share >= 1 ? values[above] : values[above - 1] + share * (values[above] - values[above - 1]);
  }

  /** Whiskers reach the furthest values within 1.5 interquartile ranges of the box, and never end inside it. */
  box(): { box: [number, number, number, number, number]; below: Float64Array; above: Float64Array } {
    const { values } = this;
    const [q1, median, q3] = [0.25, 0.5, 0.75].map((p) => this.quantile(p));
    const reach = 1.5 * (q3 - q1);
    const first = values.findIndex((value) => value >= q1 - reach);
    const last = values.findLastIndex((value) => value <= q3 + reach);
    return {
      box: [Math.min(q1, values[first]), q1, median, q3, Math.max(q3, values[last])],
      below: values.subarray(0, first),
      above: values.subarray(last + 1),
    };
  }

  private positionOf(place: number): number {
    if (!this.running) return Math.floor(place);
    let [low, high] = [0, this.values.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.running[middle] > place) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}
