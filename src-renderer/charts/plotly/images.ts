import type { ChartBlock, SeriesOf } from '@shared/output/chart';
import { pictureInCell } from '@shared/pictures/picture';
import { pictureUrl } from '../../pictures/picture-url';
import type { Look } from './look';

/** The rest of each unit square is the gap between pictures. */
const SIDE = 0.9;

const setsOf = ({ series }: ChartBlock): SeriesOf<'images'>[] => series.filter((each) => each.mark === 'images');

export function layoutImages(chart: ChartBlock): object[] {
  const placed = { xref: 'x', yref: 'y', sizex: SIDE, sizey: SIDE, xanchor: 'center', yanchor: 'middle' };
  return setsOf(chart).flatMap(({ x, y, pictures }) =>
    pictures.flatMap((cell, at) => {
      const picture = pictureInCell(cell);
      return picture ? [{ ...placed, x: x[at], y: y[at], source: pictureUrl(picture, 200) }] : [];
    }),
  );
}

export function imageCaptions(chart: ChartBlock, look: Look): object[] {
  const lengthOf = ([low, high] = [0, 1]): number => high - low;
  const unit = Math.min(look.canvas.width / lengthOf(chart.x.range), look.canvas.height / lengthOf(chart.y.range));
  const size = Math.min(0.9 * look.fontSize, unit / 7.5);
  return setsOf(chart).flatMap(({ x, y, labels }) =>
    labels.flatMap((lines, at) => {
      const text = lines.map((line) => look.words(line)).join('<br>');
      return text
        ? [
            {
              x: x[at],
              y: (y[at] ?? 0) - SIDE / 2,
              text,
              yanchor: 'top',
              borderpad: 0,
              showarrow: false,
              font: { size },
            },
          ]
        : [];
    }),
  );
}
