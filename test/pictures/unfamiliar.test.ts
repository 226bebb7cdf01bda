import { join } from 'node:path';
import { resized } from '@main/core/pictures/resize';
import { applyModel } from '@main/modelling/apply-model';
import { mean } from '@shared/arrays/numbers';
import { pictureCell, pictureInCell } from '@shared/pictures/picture';
import { takeRows } from '@shared/table/rows';
import { columnNamed, tableOf, textColumn } from '@shared/table/table';
import { expect, test } from 'vitest';
import { analyse } from '../procedures/support';
import { examples } from '../support/cli';
import { tableFrom } from '../support/modelling';

const all = await tableFrom(join(examples, 'digits.csv'));
const rows = [...Array(all.rowCount).keys()];
const [taught, unseen] = [true, false].map((side) =>
  takeRows(
    all,
    rows.filter((row) => row % 7 > 0 === side),
  ),
);
const { model } = await analyse('images', taught, { target: ['digit'], method: 'template' });

function answers(change, own = model) {
  const cells = columnNamed(unseen, 'picture').values.map((cell) => pictureCell(change(pictureInCell(cell))));
  const { columns } = applyModel(own, tableOf([textColumn('picture', cells)]));
  const digits = columnNamed(unseen, 'digit').values;
  return {
    right: mean(Array.from(columns[0].values, (value, row) => Number(Number(value) === digits[row]))),
    flagged: mean(columnNamed({ columns }, 'extrapolation').values),
  };
}

const inverted = (picture) => ({ ...picture, pixels: picture.pixels.map((level) => 255 - level) });

/** Small, in the corner of a large grey sheet. */
function photographed(picture) {
  const { pixels } = resized(picture, 80, 80);
  const inkAt = (x, y) => (x < 80 && y < 80 ? pixels[y * 80 + x] : 0);
  return {
    width: 200,
    height: 150,
    channels: 1,
    pixels: new Uint8Array(30_000).map((_, at) => 200 - 0.6 * inkAt(at % 200, Math.floor(at / 200))),
  };
}

test('a model of white digits on black reads black digits on white', () => {
  const usual = answers((picture) => picture);
  expect(usual.flagged).toBe(0);
  for (const change of [inverted, photographed])
    expect(answers(change).right).toBeGreaterThan(Math.max(0.7, usual.right - 0.1));
});

test('what cannot be made to look like the training pictures is flagged', () => {
  const blank = (picture) => ({ ...picture, pixels: picture.pixels.map(() => 255) });
  expect([answers(blank).flagged, answers(inverted, { ...model, handwriting: undefined }).flagged]).toEqual([1, 1]);
});
