import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromColumns, rowOf } from '@main/core/algebra/matrix';
import { walshBasis } from '@main/core/network/walsh';
import { createRandom, normal } from '@main/core/random';
import { softmaxLoss, sparseRowsOf } from '@main/core/text/sparse-logistic';
import { termReader } from '@main/core/text/terms';
import { applyModel } from '@main/modelling/apply-model';
import { readModelFrame } from '@main/modelling/model-frame';
import { featuresOf } from '@main/modelling/preprocessing/encode';
import { fitTerms } from '@main/modelling/preprocessing/term-features';
import { whatIf } from '@main/modelling/what-if';
import { indices } from '@shared/arrays/indices';
import { dot } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { documents } from '@shared/procedures/text/documents/declaration';
import { takeRows } from '@shared/table/rows';
import * as fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { examples } from '../../../support/cli';
import { tableFrom } from '../../../support/modelling';
import { scratchFolder } from '../../../support/scratch';
import { expectWrittenUp } from '../../../support/write-up';
import { analyse, near, tableWith } from '../../support';

const requests = await tableFrom(join(examples, 'service-requests.csv'));
const plain = { stopWords: [], synonyms: [], wordPairs: false, characters: false };
const termsOf = (text, reading = {}) => termReader({ ...plain, ...reading })(text);
const classify = (table, options = {}) => analyse('documents', table, { target: ['department'], ...options });

test('texts are cut into words, whatever their case and width', () => {
  expect(termsOf('我们喜欢ＷｉＦｉ。It’s GOOD')).toEqual(['我们', '喜欢', 'wifi', "it's", 'good']);
  expect(termsOf('not the best, sir', { stopWords: ['the'], wordPairs: true })).toEqual([
    'not',
    'best',
    'not best',
    'sir',
  ]);
  expect(termsOf('不喜欢', { characters: true })).toEqual(['不', '喜', '不喜', '欢', '喜欢']);
});

test('synonyms replace whole words and phrases, and are never read as patterns', () => {
  const synonyms = [
    ['car', 'motor car', 'auto'],
    ['电脑', '计算机'],
    ['cpp', 'c++'],
  ];
  expect(termsOf('motor car automatic auto c++ 计算机', { synonyms })).toEqual([
    'car',
    'automatic',
    'car',
    'cpp',
    '电脑',
  ]);
});

test('features are normalised TF-IDF, from the training rows alone', () => {
  const table = tableWith({ y: ['a', 'a', 'b', 'b', 'b'], t: ['x x y', 'x once', 'z y', 'z y', 'z late late'] });
  const text = { reading: plain, termChoice: { minCount: 2, topTerms: 5 } };
  const { frame } = readModelFrame(table, { target: ['y'], inputs: ['t'], task: 'auto', text });
  const encoding = fitTerms(frame, indices(4));
  expect(encoding.features.map(({ term, owner }) => [term, owner])).toEqual([
    ['x', 0],
    ['z', 1],
    ['y', 1],
  ]);
  const raw = [(1 + Math.log(2)) * (1 + Math.log(5 / 3)), 0, 1 + Math.log(5 / 4)];
  const first = rowOf(featuresOf(encoding, frame.inputs, indices(5)), 0).map(
    (value, at) => value * encoding.features[at].scale,
  );
  expect(first).toEqual(near(raw.map((value) => value / Math.hypot(...raw))));
});

test('the sparse loss is softmax regression’s, and its gradient agrees with finite differences', () => {
  const x = sparseRowsOf(
    fromColumns([
      [0, 2, 0],
      [1, -1, 0],
    ]),
  );
  const loss = softmaxLoss({ x, classes: Float64Array.of(0, 1, 1), classCount: 2 }, indices(3), 0.5);
  const [w, gradient] = [[1, 0, 0, 0, 1, 1], new Float64Array(6)];
  expect(loss(w, gradient)).toBeCloseTo(1 + 2 * Math.log(1 + Math.exp(2)) + Math.log(1 + Math.exp(-1)));
  const moved = (at, step) => loss(w.with(at, w[at] + step), new Float64Array(6));
  expect([...gradient]).toEqual(
    near(
      w.map((_, at) => (moved(at, 1e-5) - moved(at, -1e-5)) / 2e-5),
      1e-6,
    ),
  );
});

test('choosing terms does not make random labels look learnable', async () => {
  const random = createRandom(1);
  const word = () => `w${Math.floor(random() * 1500)}`;
  const request = Array.from({ length: 200 }, () => Array.from({ length: 30 }, word).join(' '));
  const { measures } = await classify(tableWith({ department: request.map((_, row) => 'ab'[row % 2]), request }), {
    topTerms: 50,
  });
  expect(measures.trainAccuracy).toBeGreaterThan(0.85);
  expect(measures.testAccuracy).toBeLessThan(0.6);
});

test('a saved model predicts from raw text, with its synonyms, and flags texts that it knows nothing of', async () => {
  const result = await classify(requests, {
    synonyms: '公交车，巴士；电梯 升降机',
    topTerms: 150,
    validation: 'refit',
  });
  expect(applyModel(result.model, requests).columns[0].values).toEqual(result.saved('predicted'));
  const { columns, warnings } = applyModel(result.model, tableWith({ request: ['巴士', '升降机', 'hello', null] }));
  expect([columns[0].values.slice(0, 2), [...columns.at(-1).values]]).toEqual([
    ['交通', '住房'],
    [0, 0, 1, 1],
  ]);
  expect(warnings).toEqual([{ key: 'documents.unknownTexts', values: { count: 2 } }]);
  const folder = tableWith({ file: ['a.txt'], text: ['升降机'] });
  expect(applyModel(result.model, folder).columns[0].values).toEqual(['住房']);
  expect(whatIf(result.model, ['幼儿园学位不够'], requests)[0].rows[0][0]).toBe('教育');
  const counts = result.block('confusion').rows;
  expect(result.measures['交通.recall']).toBeCloseTo(counts[0].at(-1));
  expect(result.measures['交通.precision']).toBeCloseTo(
    counts[0][1] / counts.slice(0, 4).reduce((sum, row) => sum + row[1], 0),
  );
});

test.each(documents.options.learner.values)('%s learns from terms', async (learner) => {
  const result = await classify(takeRows(requests, indices(160)), { learner, topTerms: 8, validation: 'refit' });
  expectWrittenUp(result);
  expect(result.measures.testAccuracy).toBeGreaterThan(0.4);
});

test('any few texts give a model or a clear error', async () => {
  const row = fc.tuple(
    fc.constantFrom('a', 'b', 'c', null),
    fc.constantFrom('', null, '的', 'x', 'x y', '好 __proto__', '!!', 'y z'),
  );
  const property = fc.asyncProperty(
    fc.array(row, { minLength: 1, maxLength: 25, size: 'max' }),
    fc.constantFrom('linear', 'process'),
    async (rows, learner) => {
      const table = tableWith({ department: rows.map(([label]) => label), request: rows.map(([, text]) => text) });
      const result = await classify(table, { learner }).catch((error) => {
        if (!(error instanceof UserError)) throw error;
      });
      if (!result) return;
      expect(result.readingText).not.toContain('NaN');
      expect(applyModel(result.model, table).columns[1].values.every(Number.isFinite)).toBe(true);
    },
  );
  await fc.assert(property, { numRuns: 40 });
});

test('Walsh functions are orthonormal and ordered by their sign changes', () => {
  const basis = walshBasis(16, 8);
  expect(basis.map((wave) => wave.filter((value, at) => value * wave[at - 1] < 0).length)).toEqual([...indices(8)]);
  expect(basis.map((a) => basis.map((b) => dot(a, b)))).toEqual(
    near(basis.map((a) => basis.map((b) => Number(a === b)))),
  );
  expect([...walshBasis(3, 2)[1]]).toEqual(near([1, 0, -1].map((value) => value / Math.sqrt(3))));
});

test('a process network beats plain BP on few noisy curves, and its file needs only the samples', async () => {
  const random = createRandom(2);
  const shapes = Array.from({ length: 120 }, () => [normal(random), normal(random)]);
  const sample = (at) =>
    shapes.map((own) => own[Math.floor(at / 30)] * Math.sin((2 * Math.PI * at) / 30) + normal(random));
  const samples = Object.fromEntries(Array.from({ length: 60 }, (_, at) => [`s${at}`, sample(at)]));
  const table = tableWith({ ...samples, y: shapes.map(([a, b]) => a * b) });
  const result = await analyse('process', table, { target: ['y'], curves: 2, basis: 4 });
  expectWrittenUp(result);
  expect(result.measures.processError).toBeLessThan(0.8 * result.measures.bpError);
  expect([...applyModel(result.model, table).columns[0].values]).toEqual(near(result.saved('predicted')));
});

test('a folder of text files in mixed encodings becomes one row per file', async () => {
  const folder = scratchFolder();
  const text = '今天的比赛非常精彩，\r\n主队在最后一分钟进球获胜。';
  const files = {
    '体育/1.txt': iconv.encode(text, 'gbk'),
    '体育/2.TXT': iconv.encode(text, 'utf-16'),
    '体育/10.txt': `\uFEFF${text}\n`,
    '财经/empty.txt': '',
    '财经/binary.txt': Buffer.from([0, 0, 0, 0, 1, 2, 0, 0]),
    '财经/logo.png': '',
  };
  for (const name of ['体育', '财经']) mkdirSync(join(folder, name));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  const [, classes, texts] = (await tableFrom(folder)).columns;
  expect(classes.values).toEqual(['体育', '体育', '体育', '财经']);
  expect(texts.values).toEqual([...new Array(3).fill(text.replace('\r', '')), null]);
});
