import { extentOf, placeOn, styledAxis } from '@shared/charts/apply-style';
import type { ChartBlock, SeriesOf } from '@shared/output/chart';
import type { Look } from './look';

const SHADE_STEPS = 32;
const CORNERS = {
  squares: [45, 135, 225, 315].map((degrees) => [degrees, Math.SQRT1_2]),
  hexagons: [30, 90, 150, 210, 270, 330].map((degrees) => [degrees, 1 / Math.sqrt(3)]),
};

/** A chart's one colour scale. */
export class Shading {
  private readonly low: number;
  private readonly high: number;
  private readonly ramp: string[];

  constructor(
    private readonly chart: ChartBlock,
    private readonly look: Look,
  ) {
    const values = chart.series.flatMap((series) =>
      'shades' in series ? (series.shades ?? []) : 'z' in series ? series.z.flat() : [],
    );
    const natural = chart.z?.range ?? extentOf(values);
    const typed = [look.style.z?.min, look.style.z?.max].map((text) => placeOn(chart.z ?? { title: '' }, text));
    [this.low, this.high] = natural.map((limit, end) => (typed[end] as number | undefined) ?? limit);
    this.ramp = look.ramp(this.low < 0 && this.low === -this.high);
  }

  /** `length` is about that of its bar. */
  axis(length: number): object {
    const { chart, look, ramp } = this;
    const named = chart.series.find((series) => 'z' in series)?.name ?? '';
    const { title } = styledAxis(chart.z ?? { title: named }, look.style.z);
    const { text, font } = look.title(title, length);
    return {
      ...(this.high > this.low && { cmin: this.low, cmax: this.high }),
      colorscale: ramp.map((colour, index) => [index / (ramp.length - 1), colour]),
      colorbar: {
        thickness: look.fontSize,
        outlinewidth: 0,
        xpad: look.fontSize / 2,
        ypad: look.fontSize / 2,
        exponentformat: 'power',
        minexponent: 6,
        tickformat: chart.z?.percent ? '~%' : '',
        title: { text, font, side: 'right' },
      },
    };
  }

  /** In steps, so that tiles of one colour can share a shape. */
  colourOf(value: number, steps = SHADE_STEPS): string {
    const share = this.high > this.low ? (value - this.low) / (this.high - this.low) : 0.5;
    return blend(this.ramp, Math.round(share * steps) / steps);
  }
}

/** The colour at this share of the way along a ramp. */
export function blend(ramp: string[], share: number): string {
  const place = Math.min(1, Math.max(0, share)) * (ramp.length - 1);
  const [from, to] = [ramp[Math.floor(place)], ramp[Math.ceil(place)]];
  const channel = (at: number): string => {
    const [a, b] = [from, to].map((colour) => Number.parseInt(colour.slice(at, at + 2), 16));
    return Math.round(a + (b - a) * (place % 1))
      .toString(16)
      .padStart(2, '0');
  };
  return `#${[1, 3, 5].map(channel).join('')}`;
}

/** Black or white, whichever can be read on the colour. */
export function inkOn(colour: string): string {
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  return 0.3 * red + 0.59 * green + 0.11 * blue > 130 ? '#000000' : '#ffffff';
}

/** The outlines of the tiles, by their colour. */
export function tileOutlines(
  { mark, x, y }: SeriesOf<'hexagons'>,
  colours: string[],
): Map<string, Record<'x' | 'y', (number | null)[]>> {
  const outlines = new Map<string, Record<'x' | 'y', (number | null)[]>>();
  colours.forEach((colour, tile) => {
    const outline = outlines.get(colour) ?? { x: [], y: [] };
    outlines.set(colour, outline);
    for (const [degrees, radius] of [...CORNERS[mark], CORNERS[mark][0]]) {
      outline.x.push(x[tile]! + radius * Math.cos((degrees * Math.PI) / 180));
      outline.y.push(y[tile]! + radius * Math.sin((degrees * Math.PI) / 180));
    }
    outline.x.push(null);
    outline.y.push(null);
  });
  return outlines;
}
