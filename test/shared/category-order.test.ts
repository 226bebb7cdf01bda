import { inImpliedOrder } from '@shared/table/category-order';
import { expect, test } from 'vitest';

test.each([
  ['东北,东部,中部,西部', '东部,中部,西部,东北'],
  ['人文类,其他,理工类', '人文类,理工类,其他'],
  ['中,低,其他,高', '低,中,高,其他'],
  ['18-25,26以上,18以下', '18以下,18-25,26以上'],
  ['1-3年,3年以上,6个月-1年,6个月以下', '6个月以下,6个月-1年,1-3年,3年以上'],
  ['1-2小时,2小时以上,30-60分钟,30分钟以下', '30分钟以下,30-60分钟,1-2小时,2小时以上'],
  ['1-2 years,6-11 months,over 2 years', '6-11 months,1-2 years,over 2 years'],
  ['0次,1次/天,2次/月,3次/周', '0次,2次/月,3次/周,1次/天'],
  ['一年,三个月,五年以上', '三个月,一年,五年以上'],
  ['其他,本地', '其他,本地'],
])('%s are listed as %s', (given, ordered) => {
  expect(inImpliedOrder(given.split(',')).join()).toBe(ordered);
});
