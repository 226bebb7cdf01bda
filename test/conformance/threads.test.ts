import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pictureInCell } from '@shared/pictures/picture';
import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { almanac, almanacJson, examples } from '../support/cli';
import { tableFrom } from '../support/modelling';
import { scratchFolder } from '../support/scratch';

test('a folder trains the same network on one thread and on three, and the model predicts one file', async () => {
  const folder = scratchFolder();
  const [digits, pictures] = (await tableFrom(join(examples, 'digits.csv'))).columns;
  pictures.values.forEach((cell, row) => {
    if (digits.values[row] > 1) return;
    const { pixels, ...shape } = pictureInCell(cell);
    mkdirSync(join(folder, `digit ${digits.values[row]}`), { recursive: true });
    writeFileSync(join(folder, `digit ${digits.values[row]}`, `${row}.png`), encode({ ...shape, data: pixels }));
  });
  const models = ['1', '3'].map((threads) => {
    const model = join(folder, `${threads}.json`);
    const flags = ['--preset', 'c3k5', '--batch-size', '64', '--validation', 'refit', '--threads', threads];
    expect(almanacJson('run', 'cnn', folder, ...flags, '--save-model', model).measures.testAccuracy).toBeGreaterThan(
      0.9,
    );
    return model;
  });
  expect(readFileSync(models[0], 'utf8')).toBe(readFileSync(models[1], 'utf8'));
  expect(almanac('predict', models[0], join(folder, 'digit 1', '1.png')).stdout).toMatch(
    /file,predicted,.*\s+1\.png,digit 1,/,
  );
  expect(almanac('export', models[0], join(folder, 'model.py'))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('.json'),
  });
});

test('any number of threads gives the same bits', () => {
  const [one, three] = ['1', '3'].map((threads) => {
    const path = join(scratchFolder(), 'model.json');
    // Long enough for the helper threads to start and take a share.
    const flags = ['--target', 'species', '--search', 'layers', '--threads', threads, '--save-model', path];
    const { blocks } = almanacJson('run', 'network', join(examples, 'midges.csv'), ...flags);
    return { blocks, model: readFileSync(path, 'utf8') };
  });
  expect(three).toEqual(one);
});
