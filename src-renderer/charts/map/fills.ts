import { extentOf, placeOn } from '@shared/charts/apply-style';
import type { ChartBlock, SeriesOf } from '@shared/output/chart';
import type { ChartMap } from '@shared/output/map';
import type { Look } from '../plotly/look';
import { blend } from '../plotly/shading';

/** From light to dark, so that they keep their order when a page is printed in grey. */
const RISING = ['#fdf0c2', '#b5dcb4', '#5bb5c0', '#2a78b4', '#1c3578'];
const GREYS = ['#e8e8e8', '#303030'];
const CLUSTERS = {
  colour: ['#b2182b', '#f4a582', '#92c5de', '#2166ac', '#e6e6e6'],
  grey: ['#1a1a1a', '#8c8c8c', '#bdbdbd', '#595959', '#ededed'],
};

export type Regions = SeriesOf<'regions'>;

/** The colours of a map's classes, or of its continuous scale. */
export class Fills {
  readonly classes: string[];
  readonly low: number;
  readonly high: number;
  readonly ramp: string[];

  constructor(
    chart: ChartBlock,
    { palette, classes = [], zeroClass = 0 }: ChartMap,
    private readonly look: Look,
  ) {
    const { isGrey, style } = look;
    const diverges = palette === 'diverging' && !isGrey;
    this.ramp = isGrey ? GREYS : diverges ? look.ramp(true) : RISING;
    const [min, max] = extentOf((chart.series as Regions[]).flatMap(({ y }) => y));
    const reach = Math.max(-min, max);
    const typed = [style.z?.min, style.z?.max].map((text) => placeOn({ title: '' }, text) as number | undefined);
    [this.low, this.high] = (diverges ? [-reach, reach] : [min, max]).map((end, at) => typed[at] ?? end);
    const arm = Math.max(zeroClass, classes.length - zeroClass);
    this.classes = classes.map((_, at) => {
      if (palette === 'clusters') return CLUSTERS[isGrey ? 'grey' : 'colour'][at % 5];
      if (palette === 'categories' && !isGrey) return blend(['#ffffff', look.pen(at).fill], at < 9 ? 0.75 : 0.3);
      const fromZero = at < zeroClass ? at - zeroClass : at - zeroClass + 1;
      return blend(this.ramp, diverges ? 0.5 + fromZero / (2 * arm) : at / Math.max(1, classes.length - 1));
    });
  }

  /** Undefined where the region has no value. */
  of({ y, classes }: Regions, at: number): string | undefined {
    if (classes) return this.classes[classes[at] ?? -1];
    const value = y[at] ?? NaN;
    if (Number.isNaN(value)) return undefined;
    return blend(this.ramp, this.high > this.low ? (value - this.low) / (this.high - this.low) : 0.5);
  }

  get blank(): string {
    return this.look.ink.paper;
  }
}
