import { readTable } from '@main/formats/read-table';
import { silentContext } from '@shared/jobs/context';
import { expect, test } from 'vitest';

const record = (row) => `${row},2024/3/${row} 9:00:00,${90 + row}秒,微信`;

async function exported(header, rows, options = {}) {
  const text = [`序号,提交答卷时间,所用时间,来源,${header}`, ...rows.map((own, at) => `${record(at + 1)},${own}`)].join(
    '\n',
  );
  const { table } = await readTable({ name: 'answers', text }, options, silentContext);
  return {
    ...table,
    answers: table.columns.slice(4),
    names: table.columns.slice(4).map(({ name, label }) => `${name} ${label}`),
  };
}

test('answers saved as numbers', async () => {
  const { answers, names, columns, structure } = await exported(
    '1、您的性别：,2、您常用哪些软件？(Excel),2、(其他（请注明）),3、满意度—价格,3、服务,4.5年内的收入,自算均值',
    ['1,1,0,4,5,3000,4.5', '2,0,1,-3,-3,5200,', '2,1,1,2,-2,4100,2'],
  );
  expect(names).toEqual([
    'Q1 您的性别',
    'Q2_1 Excel',
    'Q2_2 其他（请注明）',
    'Q3_1 价格',
    'Q3_2 服务',
    'Q4 5年内的收入',
    '自算均值 ',
  ]);
  expect(answers.map(({ level }) => level).slice(0, 6)).toEqual([
    'nominal',
    'nominal',
    'nominal',
    'ordinal',
    'ordinal',
    'scale',
  ]);
  expect(answers[4]).toMatchObject({ question: '满意度', missingCodes: [-3, -2] });
  expect([[...columns[2].values], structure.time]).toEqual([[91, 92, 93], []]);
  expect(columns.slice(0, 4).some(({ role }) => role === 'input')).toBe(false);
});

test('answers saved as words are scored, even where an item lacks some of them', async () => {
  const { answers } = await exported('1.我喜欢工作,2.我想留下,3.城市', [
    '非常不同意,同意,北京',
    '不同意,一般,(跳过)',
    '一般,(空),上海',
    '同意,同意,北京',
    '非常同意,一般,上海',
  ]);
  expect(answers.slice(0, 2).map(({ values }) => [...values])).toEqual([
    [1, 2, 3, 4, 5],
    [4, 3, NaN, 4, 3],
  ]);
  expect(answers[2].missingCodes).toEqual(['(跳过)']);
});

test('questions without numbers, or numbered afresh in each section, are named by their places', async () => {
  expect((await exported('性别,原因?(孤独),2(好奇)', ['1,0,1', '2,1,1'])).names).toEqual([
    'Q1 性别',
    'Q2_1 孤独',
    'Q2_2 好奇',
  ]);
  expect((await exported('1、甲,2、乙,1、丙', ['1,2,3', '2,3,4'])).names).toEqual(['Q1 甲', 'Q2 乙', 'Q3 丙']);
});

test('negative ratings are answers, and the file’s own headers can be kept', async () => {
  expect((await exported('1、态度', ['-3', '-1', '2'])).answers[0].missingCodes).toBeUndefined();
  expect((await exported('1、态度', ['1', '2'], { orient: 'as-is' })).answers[0].name).toBe('1、态度');
});
