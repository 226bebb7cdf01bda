import { scaleOf } from '@shared/table/answer-scale';
import { withAnswersScored } from '@shared/table/scored-answers';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyse, near, tableWith } from '../support';

const ITEMS = { A1: [1, 2, 4, 5, 3, 4], A2: [2, 2, 5, 4, 3, 5], A3: [5, 4, 1, 2, 2, 1], A4: [1, 3, 4, 5, NaN, 4] };

test.each([
  ['非常不同意 不同意 一般 同意 非常同意', [1, 2, 3, 4, 5]],
  ['不同意 一般 同意 非常同意', [2, 3, 4, 5]],
  ['很不满意 不太满意 一般 比较满意 很满意', [1, 2, 3, 4, 5]],
  ['A.完全不符合 B.不符合 C.有点不符合 D.不确定 E.有点符合 F.符合 G.完全符合', [1, 2, 3, 4, 5, 6, 7]],
  ['Strongly_disagree Disagree Agree Strongly_agree', [1, 2, 3, 4]],
  ['从不 偶尔 经常 总是', [1, 2, 3, 4]],
])('%s are scored in any order', async (words, scores) => {
  const answers = words.split(' ').map((own) => own.replace('_', ' '));
  await fc.assert(
    fc.property(fc.shuffledSubarray(answers, { minLength: answers.length }), (shuffled) => {
      expect(answers.map((answer) => scaleOf(shuffled).get(answer))).toEqual(scores);
    }),
    { numRuns: 10 },
  );
});

test.each(['男 女 其他', '一般 同意 不了解这个问题', '偶尔 有时 经常'])('%s are no scale', (words) => {
  expect(scaleOf(words.split(' '))).toBeUndefined();
});

test('an item that runs the other way is pointed out, and reversing it mends α and the score', async () => {
  const plain = await analyse('reliability', tableWith(ITEMS));
  expect(plain.next[0].options.reversed).toEqual(['A3']);
  const mended = await analyse('reliability', tableWith(ITEMS), { reversed: ['A3'] });
  const typed = await analyse('reliability', tableWith({ ...ITEMS, A3: ITEMS.A3.map((value) => 6 - value) }));
  expect(mended.measures).toEqual(typed.measures);
  expect(mended.saved('A_score')).toEqual(near([1.25, 2.25, 4.5, 4.5, 10 / 3, 4.5]));
});

test('like names make scales, which can be named', async () => {
  const table = tableWith({ A1: ITEMS.A1, A2: ITEMS.A2, B1: ITEMS.A3, B2: [4, 4, 2, 1, 3, 2] });
  const { saved, block } = await analyse('reliability', table, { names: '信任，风险', score: 'sum' });
  expect([saved('信任')[0], saved('风险')[0], block('reliability').rows.length]).toEqual([3, 9, 3]);
  await expect(analyse('reliability', table, { names: 'one' })).rejects.toThrow(/2 scales/);
});

test('missing codes and weights are respected', async () => {
  const table = tableWith({ q: [1, 2, 5, 99], w: [1, 1, 2, 7] });
  table.columns[0].missingCodes = [99];
  const { measures } = await analyse(
    'likert',
    { ...table, structure: { unit: [], time: [], weight: 'w', chosen: true } },
    { variables: ['q'] },
  );
  expect(measures).toMatchObject({ n: 4, mean: 3.25, share5: 0.5, share3: 0 });
  await expect(analyse('likert', tableWith({ q: [1, 2, 5, 99] }), { variables: ['q'] })).rejects.toThrow(/99/);
});

test('boxes, lists and successive choices give the same counts', async () => {
  const layouts = [
    { tea: [1, 1, 0, NaN], 'milk, hot': [0, 1, 1, NaN] },
    { drinks: ['tea', 'milk, hot┋tea', 'milk, hot', null] },
    { first: ['tea', 'tea', 'milk', null], second: [null, 'milk', 'water', null] },
  ];
  for (const columns of layouts) {
    const { measures } = await analyse('multiple-response', tableWith(columns), { variables: Object.keys(columns) });
    expect([measures.n, measures['tea.count'], measures['milk, hot.count'] ?? measures['milk.count']]).toEqual([
      3, 2, 2,
    ]);
  }
});

test.each([',', '、', ';', '|'])('a list parted by “%s” keeps an option’s brackets whole', async (separator) => {
  const social = '社交媒体（微信、微博, 抖音）';
  const media = [social, `电视${separator}${social}`, '电视', `${social}${separator}报纸`];
  const { measures } = await analyse('multiple-response', tableWith({ media }), { variables: ['media'] });
  expect([social, '电视', '报纸'].map((option) => measures[`${option}.count`])).toEqual([3, 2, 1]);
});

test('boxes of 1 and 2 need to be told which is chosen', async () => {
  const run = (counted) =>
    analyse('multiple-response', tableWith({ a: [1, 2, 2], b: [2, 2, 1] }), { variables: ['a', 'b'], counted });
  await expect(run('')).rejects.toThrow(/which value/);
  expect((await run('2')).measures['a.count']).toBe(2);
});

test.each([
  [
    { first: ['报纸、杂志', '电视', '其他'], second: ['电视', '报纸、杂志', null] },
    { '报纸、杂志': 2, 电视: 2, 其他: 1 },
  ],
  [{ media: ['电视', '其他〖广播，朋友〗', '电视'] }, { 电视: 2, 其他: 1 }],
  [
    { 电视: ['1', '0', '1'], 其他: ['0', '1〖广播〗', '0'] },
    { 电视: 2, 其他: 1 },
  ],
])('an option is not split at its own punctuation, or at what was typed beside it: %j', async (columns, counts) => {
  const { blocks } = await analyse('multiple-response', tableWith(columns), { variables: Object.keys(columns) });
  const rows = blocks.find(({ id }) => id === 'responses').rows.slice(0, -1);
  expect(Object.fromEntries(rows)).toEqual(counts);
});

test('five points stay five beside a scale of seven, unless the answers are too few to tell', () => {
  const seven = '非常不同意 不同意 有点不同意 一般 有点同意 同意 非常同意'.split(' ');
  const five = seven.filter((answer) => !answer.startsWith('有点'));
  const scores = (length: number) => {
    const [A1, B1] = [five, seven].map((answers) => Array.from({ length }, (_, row) => answers[row % answers.length]));
    return withAnswersScored(tableWith({ A1, B1 }).columns).map(({ values }) => [...new Set(values)].join(''));
  };
  expect(scores(35)).toEqual(['12345', '1234567']);
  expect(scores(7)).toEqual(['12467', '1234567']);
});
