import { categoryField } from '@main/modelling/field';
import { textColumn } from '@shared/table/table';
import { expect, test } from 'vitest';

test.each([
  '0-2年 3-5年 6-9年 10年及以上',
  '18岁以下 18~25 26~30 60 60以上',
  '3000元以下 3000-5000元 5000-1万元 1-2万元 2万元以上',
  '<5 5-9 10-19 20+',
  'T1 T2 T10',
  '第一产业 第二产业 第三产业',
  '大一 大二 大三 大四',
  '初中及以下 高中/中专 大专 本科 硕士及以上',
  'Low Medium High',
  '很不满意 不满意 一般 满意 很满意',
  // These imply nothing, and keep the order of their characters.
  'A10 B2 C1',
  'high low',
  '2020-03 2020-11 2021-01',
  '三明 四平 昆明',
])('categories are ordered %s', (text) => {
  const names = text.split(' ');
  expect(categoryField(textColumn('x', names.toReversed())).categories).toEqual(names);
});
