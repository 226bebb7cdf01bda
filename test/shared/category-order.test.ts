import { inImpliedOrder } from '@shared/table/category-order';
import { expect, test } from 'vitest';

test.each([
  ['东北,东部,中部,西部', '东部,中部,西部,东北'],
  ['人文类,其他,理工类', '人文类,理工类,其他'],
  ['中,低,其他,高', '低,中,高,其他'],
  ['18-25,26以上,18以下', '18以下,18-25,26以上'],
  ['其他,本地', '其他,本地'],
])('%s are listed as %s', (given, ordered) => {
  expect(inImpliedOrder(given.split(',')).join()).toBe(ordered);
});
