import { shrunk } from '@main/core/pictures/resize';
import type { Message, Text } from '@shared/locales/text';
import type { ChartBlock } from '@shared/output/chart';
import { pictureCell, type Picture } from '@shared/pictures/picture';

const STORED_SIDE = 96;

export interface Exhibit {
  picture: Picture;
  /** Lines under it. */
  caption?: Text[];
}

/** Pictures in rows of `across`. */
export function pictureChart(
  id: string,
  title: Message,
  exhibits: Exhibit[],
  across: number,
  notes: Message[] = [],
): ChartBlock {
  const lines = Math.max(...exhibits.map(({ caption = [] }) => caption.length));
  const pitch = 1 + 0.032 * across * lines;
  const [columns, rows] = [Math.min(across, exhibits.length), Math.ceil(exhibits.length / across)];
  return {
    type: 'chart',
    id,
    title,
    x: { title: '', hidden: true, range: [-0.5, columns - 0.5] },
    y: { title: '', hidden: true, range: [0.5 - rows * pitch, 0.5] },
    equalScales: true,
    large: lines > 0,
    series: [
      {
        mark: 'images',
        x: exhibits.map((_, at) => at % across),
        y: exhibits.map((_, at) => -Math.floor(at / across) * pitch),
        pictures: exhibits.map(({ picture }) => pictureCell(shrunk(picture, STORED_SIDE))),
        labels: exhibits.map(({ caption = [] }) => caption),
      },
    ],
    notes,
  };
}
