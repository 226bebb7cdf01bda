import { ranksOf } from '@shared/table/row-order';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

test('numbers of any sign and size rank as comparison orders them, with missing ones last', async () => {
  const values = fc.array(fc.oneof(fc.double(), fc.constantFrom(0, -0, 1, -1, NaN, -NaN)), { maxLength: 40 });
  await fc.assert(
    fc.property(values, (sample) => {
      const distinct = [...new Set(sample.filter((value) => !Number.isNaN(value)))].sort((a, b) => a - b);
      const { ranks, count } = ranksOf({ values: Float64Array.from(sample) });
      expect(count).toBe(distinct.length);
      expect([...ranks]).toEqual(sample.map((value) => (Number.isNaN(value) ? count : distinct.indexOf(value))));
    }),
  );
});
