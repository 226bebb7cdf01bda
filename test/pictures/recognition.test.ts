import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { outlineDistance, outlineOf } from '@main/core/pictures/contours';
import { extractors, haralick, huMoments } from '@main/core/pictures/features';
import { denoisers } from '@main/core/pictures/filters';
import { gestureFeatures } from '@main/core/pictures/gestures';
import { createRandom } from '@main/core/random';
import { applyModel } from '@main/modelling/apply-model';
import { whatIf } from '@main/modelling/what-if';
import { runProcedure } from '@main/procedures/run-procedure';
import { silentContext } from '@shared/jobs/context';
import { paragraph } from '@shared/locales/translate';
import { greyPicture, pictureCell, pictureInCell } from '@shared/pictures/picture';
import { takeRows } from '@shared/table/rows';
import { numberColumn, tableOf, textColumn } from '@shared/table/table';
import { describe, expect, test } from 'vitest';
import { examples } from '../support/cli';
import { tableFrom } from '../support/modelling';
import { expectWrittenUp } from '../support/write-up';

const [allDigits, surfaces, gestures] = await Promise.all(
  ['digits', 'steel-surface', 'gestures'].map((name) => tableFrom(join(examples, `${name}.csv`))),
);
const digits = takeRows(
  allDigits,
  Int32Array.from({ length: 200 }, (_, row) => row),
);
const holdout = { validation: 'holdout', testShare: 30, validationShare: 0 };
const picture = (rows: string[]) => greyPicture(Array.from(rows.join(''), Number), rows[0].length, 0, 255);

async function fit(procedure: string, table, options = {}, context = silentContext) {
  const run = await runProcedure(
    { procedure, table, options: { target: [table.columns[0].name], ...holdout, ...options } },
    context,
  );
  expectWrittenUp(run.result);
  return { ...run, ...run.result, model: JSON.parse(JSON.stringify(run.model.content)) };
}

test('co-occurrence figures match a 4 × 4 example worked by hand', () => {
  const [contrast, correlation, energy] = haralick(picture(['0011', '0011', '0222', '2233']), 1, 0);
  expect(contrast).toBeCloseTo(14 / 24, 12);
  expect(energy).toBeCloseTo(84 / 576, 12);
  expect(correlation).toBeCloseTo(0.7195, 4);
});

test('moments and binary patterns do not change with a quarter turn', () => {
  const random = createRandom(1);
  const upright = greyPicture(
    Array.from({ length: 144 }, () => random() ** 4),
    12,
    0,
    1,
  );
  const turned = {
    ...upright,
    pixels: upright.pixels.map((_, at) => upright.pixels[(11 - (at % 12)) * 12 + Math.floor(at / 12)]),
  };
  for (const extract of [huMoments, extractors.lbp.extract])
    expect(extract(turned)).toEqual(extract(upright).map((value) => expect.closeTo(value, 8)));
});

test('a median removes a speck, and a square ring is one hole and four sides in either polarity', () => {
  expect([...denoisers.median(picture(['111', '191', '111'])).pixels]).toEqual(Array(9).fill(1));
  const ring = ['0000000', '0999990', '0900090', '0900090', '0900090', '0999990', '0000000'];
  const outline = outlineOf(picture(ring));
  expect(outline).toEqual([1, ...[6, 0, 2, 4].flatMap((code) => Array(8).fill(code))]);
  expect(
    outlineDistance(
      outline,
      outlineOf(picture(ring.map((row) => row.replace(/./g, (level) => String(9 - Number(level)))))),
    ),
  ).toBe(0);
});

test('a gesture is the same whatever its place, size, speed and order of fingers', () => {
  const pinch = gestureFeatures([
    [
      [0, 0],
      [4, 4],
    ],
    [
      [10, 10],
      [6, 6],
    ],
  ]);
  const again = gestureFeatures([
    [
      [130, 30],
      [127, 27],
      [118, 18],
    ],
    [
      [100, 0],
      [112, 12],
    ],
  ]);
  expect(again).toEqual(pinch.map((value) => expect.closeTo(value, 5)));
});

test.each([
  ['cnn', digits, { preset: 'c3k5', epochs: 12, deformable: ['pooling'], validationShare: 10 }, 0.6],
  ['images', digits, { method: 'template' }, 0.6],
  ['images', digits, { method: 'contour' }, 0.6],
  ['images', digits, { features: ['pixels'], learner: 'knn', denoise: 'gaussian', enhance: 'stretch' }, 0.4],
  ['images', surfaces, { tiles: 3, normal: 'sound', rejectBelow: 0.6 }, 0.8],
  ['gestures', gestures, {}, 0.95],
])('%s (%#) learns, and its saved model gives the same answers', async (procedure, table, options, least) => {
  const { measures, model, savedColumns } = await fit(procedure, table, options);
  expect(measures.testAccuracy).toBeGreaterThan(least);
  expect(applyModel(model, table).columns.slice(0, savedColumns.length)).toEqual(savedColumns);
  const fewer = {
    ...model,
    target: { ...model.target, categories: model.target.categories.slice(0, 2), typical: model.target.categories[0] },
  };
  expect(() => applyModel(fewer, table)).toThrow('damaged');
});

test('pixel columns train the same network as pictures, which then reads a drawn digit', async () => {
  const pictures = digits.columns[1].values.map(pictureInCell);
  const pixels = Array.from({ length: 256 }, (_, at) =>
    numberColumn(
      `p${at}`,
      pictures.map((own) => own.pixels[at] / 255),
    ),
  );
  const fromPictures = await fit('cnn', digits, { epochs: 30, validation: 'none' });
  const fromPixels = await fit('cnn', tableOf([digits.columns[0], ...pixels]), { epochs: 30, validation: 'none' });
  expect(fromPixels.model.method).toEqual(fromPictures.model.method);
  expect(whatIf(fromPixels.model, ['strokes:100 100 240 100 150 300'])[0].rows[0][0]).toBe('7');
  const [asPixels, asPictures] = [tableOf(pixels), tableOf([{ ...digits.columns[1], name: 'scan' }])];
  const answers = applyModel(fromPictures.model, digits).columns[0].values;
  expect(applyModel(fromPixels.model, asPictures).columns[0].values).toEqual(answers);
  expect(applyModel(fromPictures.model, asPixels).columns[0].values).toEqual(answers);
});

describe('checkpoints', () => {
  const folder = process.env.ALMANAC_CHECKPOINTS;
  const options = { layers: 'conv 4 3, batchnorm, relu, dropout, maxpool', epochs: 4 };
  const resumes = ({ warnings }) => warnings.some(({ key }) => key === 'cnn.resumed');

  function stopEarly() {
    let polls = -Infinity;
    const stopping = {
      ...silentContext,
      epoch: ({ maxEpochs }) => (polls = maxEpochs === 4 ? 0 : polls),
      shouldStop: () => polls++ > 2,
      map: async (task, shared, inputs) => inputs.map((input) => task.run(shared, input, stopping)),
    };
    return fit('cnn', digits, options, stopping);
  }

  test('a stopped run resumes to the bits of an unbroken one, unless its files are damaged', async () => {
    const whole = await fit('cnn', digits, options);
    const stopped = await stopEarly();
    expect(stopped.measures.epochs).toBe(1);
    expect(paragraph(stopped.methods, 'en')).toContain('stopped early, after 1 complete epoch.');
    const resumed = await fit('cnn', digits, options);
    expect(resumes(resumed)).toBe(true);
    expect(resumed.model).toEqual(whole.model);
    expect(readdirSync(folder)).toEqual([]);

    await stopEarly();
    for (const name of readdirSync(folder))
      writeFileSync(join(folder, name), readFileSync(join(folder, name)).fill(1, 200, 240));
    const afresh = await fit('cnn', digits, options);
    expect(resumes(afresh)).toBe(false);
    expect(afresh.model).toEqual(whole.model);
  });

  test('a finished run clears away old checkpoints and nothing else', async () => {
    const [old, recent, other] = ['a'.repeat(64), 'b'.repeat(64), 'notes.txt'];
    mkdirSync(folder, { recursive: true });
    for (const name of [old, recent, other]) writeFileSync(join(folder, name), '');
    for (const name of [old, other]) utimesSync(join(folder, name), 0, 0);
    await fit('cnn', digits, { layers: 'maxpool', epochs: 1, validation: 'none' });
    expect(readdirSync(folder).sort()).toEqual([recent, other]);
  });
});

test('a defect of a new kind, and a scribble, are unknown', async () => {
  const { model } = await fit('images', surfaces, { tiles: 3, normal: 'sound', rejectBelow: 0.6 });
  const chequered = greyPicture(
    Array.from({ length: 48 * 48 }, (_, at) => ((at >> 1) + Math.floor(at / 96)) % 2),
    48,
    0,
    1,
  );
  const { columns } = applyModel(model, tableOf([textColumn('picture', [pictureCell(chequered), 'damaged'])]));
  expect(columns[0].values).toEqual(['unknown', null]);
  expect(pictureInCell(columns.at(-1).values[0]).channels).toBe(3);
  const scribble = tableOf([textColumn('strokes', ['strokes:0 100 0 0 30 100 60 0 60 100 100 0'])]);
  expect(applyModel((await fit('gestures', gestures)).model, scribble).columns[0].values).toEqual(['unknown']);
});

test('classes that mean nothing are not learnt, even when pictures repeat', async () => {
  const random = createRandom(3);
  const classes = Array.from({ length: 80 }, () => (random() < 0.5 ? 'a' : 'b'));
  const twice = tableOf([
    textColumn('class', [...classes, ...classes]),
    textColumn('picture', [...surfaces.columns[1].values, ...surfaces.columns[1].values]),
  ]);
  expect((await fit('images', twice, { validation: 'kfold', learner: 'knn', tiles: 2 })).verdict).not.toBe('better');
});

test.each([
  ['cnn', gestures, {}, 'No images were found'],
  ['gestures', digits, {}, 'No gestures were found'],
  ['cnn', digits, { layers: 'conv 0 3' }, 'from 1 to 512'],
  ['cnn', digits, { layers: 'pool' }, 'not a layer'],
  ['cnn', digits, { layers: 'conv 512, dense 4096', size: 200 }, 'too large'],
  ['images', digits, { tiles: 9 }, 'at most 4 tiles'],
  ['images', surfaces, { normal: 'clean' }, 'clean'],
])('%s refuses what it cannot do (%#)', async (procedure, table, options, words) => {
  await expect(fit(procedure, table, options)).rejects.toThrow(words);
});
