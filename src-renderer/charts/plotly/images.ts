import type { ChartBlock, SeriesOf } from '@shared/output/chart';
import { pictureInCell } from '@shared/pictures/picture';
import { pictureUrl } from '../../pictures/picture-url';

/** The rest of each unit square is the gap between pictures. */
export const PICTURE_SIDE = 0.9;

const setsOf = ({ series }: ChartBlock): SeriesOf<'images'>[] => series.filter((each) => each.mark === 'images');

export function layoutImages(chart: ChartBlock): object[] {
  const placed = {
    xref: 'x',
    yref: 'y',
    sizex: PICTURE_SIDE,
    sizey: PICTURE_SIDE,
    xanchor: 'center',
    yanchor: 'middle',
  };
  return setsOf(chart).flatMap(({ x, y, pictures }) =>
    pictures.flatMap((cell, at) => {
      const picture = pictureInCell(cell);
      return picture ? [{ ...placed, x: x[at], y: y[at], source: pictureUrl(picture, 200) }] : [];
    }),
  );
}
