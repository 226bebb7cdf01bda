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
    'Q1 性别',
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

test('questions 1.1, 1.2 and so on, rankings and lone blanks are labelled with their wording alone', async () => {
  const { names, answers } = await exported(
    '1.1 我喜欢这个专业,1.2我认同自己的身份。,2.1您的性别:,2.2您的年龄,3、请排序(价格),3、(质量（耐用）),4、(1) 每周次数: ___',
    ['4,5,1,20,1,2,3', '2,3,2,31,2,1,0'],
  );
  expect(names).toEqual([
    'Q1_1 我喜欢这个专业',
    'Q1_2 我认同自己的身份。',
    'Q2_1 您的性别',
    'Q2_2 您的年龄',
    'Q3_1 价格',
    'Q3_2 质量（耐用）',
    'Q4 每周次数',
  ]);
  expect(answers.slice(0, 3).map(({ level }) => level)).toEqual(['ordinal', 'ordinal', 'nominal']);
  expect(answers[4].question).toBe('请排序');
});

test('a skipped question is missing though it has no number', async () => {
  const { answers } = await exported('常去哪里,花费,1、满意度', ['(跳过),-3,4', '剧场,2,5', '球场,1,3']);
  expect(answers.slice(0, 2).map(({ missingCodes }) => missingCodes)).toEqual([['(跳过)'], [-3]]);
});

test('an export is known without its durations, and options may start with a bare letter', async () => {
  const text = ['序号,提交答卷时间,1. 满意吗', ...['A 满意', 'B 一般', 'C 不满意'].map((own) => `1,2024/3/1,${own}`)];
  const { table } = await readTable({ name: 'answers', text: text.join('\n') }, {}, silentContext);
  expect([table.columns[2].name, ...table.columns[2].values]).toEqual(['Q1', 3, 2, 1]);
});

test.each([
  ['序号,1、您的性别：,2、你满意吗？—价格,2、服务', ['序号', 'Q1', 'Q2_1', 'Q2_2']],
  ['地区,1、农业,2、林业,3、牧业', ['地区', '1、农业', '2、林业', '3、牧业']],
])('without the record of submission, only questions make a questionnaire: %s', async (header, names) => {
  const text = `${header}\n1,1,4,5\n2,2,3,3\n3,2,5,1`;
  const { table } = await readTable({ name: 'answers', text }, {}, silentContext);
  expect(table.columns.map(({ name }) => name)).toEqual(names);
});
