import { catalogue } from '@shared/locales/catalogue';
import { LANGUAGES, message } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import { declarations } from '@shared/procedures/registry';
import { expect, test } from 'vitest';

/** Each term that is used, and its rivals. SPSS's menus keep their 个案. */
const TERMS = {
  隐含层节点: /隐层|隐藏层|隐含层?单元/,
  训练次数: /训练轮数/,
  权值衰减: /权重衰减/,
  因变量: /目标变量/,
  自变量: /输入变量/,
  准确率: /正确率/,
  召回率: /查全率/,
  剔除趋势: /扣除趋势|去除趋势/,
  拒判: /拒识/,
  样本: /(?<!主|选择|添加|标识重复)个案(?!排序|处理摘要)/,
};

test.each(Object.entries(TERMS))('%s has no rival', (_term, rival) => {
  expect(Object.entries(catalogue).filter(([, [, chinese]]) => rival.test(chinese))).toEqual([]);
});

test('an option or step with one name and one English label has one Chinese label', () => {
  const labels = declarations.flatMap(({ options, steps }) => [
    ...Object.entries(options).map(([name, { label }]) => [name, ...catalogue[label]]),
    ...Object.values(steps).map((label) => ['step', ...catalogue[label]]),
  ]);
  const alike = Map.groupBy(labels, ([name, english]) => `${name}: ${english}`);
  const uneven = [...alike].filter(([, own]) => new Set(own.map(String)).size > 1).map(([name]) => name);
  // These mean different things, and Chinese has a word for each.
  expect(uneven.toSorted()).toEqual([
    'by: One row for each',
    'event: Event',
    'revenue: Revenue',
    'rules: Rules',
    'variables: Variables',
    'weighting: Weighting',
  ]);
});

test('only the terminal is told of flags', () => {
  const inWindow = Object.keys(catalogue).filter((key) => !key.startsWith('cli.'));
  const mentionsFlag = (key) => LANGUAGES.some((language) => /--[a-z]/.test(translate(message(key), language)));
  expect(inWindow.filter(mentionsFlag)).toEqual([]);
  expect(translate(message('appraise.needsFlows'), 'en', 'terminal')).toContain('(--flow)');
  expect(translate(message('compute.nameTaken', { name: 'x (--y)' }), 'en')).toContain('x (--y)');
});
