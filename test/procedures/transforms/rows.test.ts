import { ControlPool } from '@main/procedures/transforms/match/control-pool';
import { indices } from '@shared/arrays/indices';
import { numberColumn } from '@shared/table/table';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tableFrom, transform } from './support';

describe('sort', () => {
  test('orders Chinese by pinyin, keeps a heading total on top and puts missing last', async () => {
    const table = tableFrom({ name: ['全国', '浙江', null, '北京', '安徽', '第10区', '第2区'] }, [1, 0, 0, 0, 0, 0, 0]);
    const { values } = await transform('sort', table, { by: ['name'] });
    expect(values.name).toEqual(['全国', '安徽', '北京', '第2区', '第10区', '浙江', null]);
  });

  test('changes a live lag only when allowed to', async () => {
    const { table } = await transform('compute', tableFrom({ x: [3, 1, 2] }), { name: 'last', formula: 'LAG(x)' });
    await expect(transform('sort', table, { by: ['x'] })).rejects.toThrow('values of last');
    expect((await transform('sort', table, { by: ['x'], recompute: true })).values.last).toEqual([null, 1, 2]);
  });

  test('agrees with a stable comparison sort on two keys', async () => {
    const key = fc.option(fc.integer({ min: -3, max: 3 }));
    await fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(key, key)), async (rows) => {
        const id = rows.map((_, row) => row);
        const table = tableFrom({ a: rows.map(([a]) => a), b: rows.map(([, b]) => b), id });
        const { values } = await transform('sort', table, { by: ['a', 'b'], descending: ['b'] });
        const order = (p: number, q: number) =>
          (rows[p][0] ?? 9) - (rows[q][0] ?? 9) || (rows[q][1] ?? -9) - (rows[p][1] ?? -9);
        expect(values.id).toEqual(id.toSorted(order));
      }),
    );
  });
});

describe('select', () => {
  const table = tableFrom({ x: [10, 1, 2, 3, null] }, [1, 0, 0, 2, 0]);

  test('replaces, narrows or clears the selection, and keeps total marks', async () => {
    expect((await transform('select', table, { condition: 'x >= AVERAGE(x)' })).flags).toEqual([1, 2, 0, 0, 2]);
    expect((await transform('select', table, { condition: 'x > 1', narrow: true })).flags).toEqual([1, 2, 0, 2, 2]);
    expect((await transform('select', table, { action: 'clear' })).flags).toEqual([1, 0, 0, 0, 0]);
  });

  test('deletes or copies, but never leaves nothing', async () => {
    const options = { condition: 'x < 3' };
    expect(await transform('select', table, { ...options, action: 'delete' })).toMatchObject({
      isNew: false,
      values: { x: [1, 2] },
    });
    expect(await transform('select', table, { ...options, action: 'copy' })).toMatchObject({
      isNew: true,
      values: { x: [1, 2] },
    });
    await expect(transform('select', table, { condition: 'x > 99', action: 'delete' })).rejects.toThrow('No row');
    await expect(transform('select', table, { condition: '"yes"' })).rejects.toThrow('true or false');
  });
});

test('duplicates are rows with the same key, unless it is wholly missing', async () => {
  const table = tableFrom({ id: ['a', 'b', 'a', null, null, 'a'], x: [1, 2, 1, 4, 5, 6] });
  expect((await transform('duplicates', table)).values.duplicate).toEqual([0, 0, 1, 0, 0, 0]);
  const { values } = await transform('duplicates', table, { variables: ['id'], keep: 'last', action: 'delete' });
  expect(values.x).toEqual([2, 4, 5, 6]);
});

describe('partition', () => {
  const rows = Array.from({ length: 200 }, (_, row) => row);
  const table = tableFrom({
    kind: rows.map((row) => (row % 10 ? 'common' : 'rare')),
    ward: rows.map((row) => row % 37),
  });

  test('gives exact shares in every stratum, the same for one seed', async () => {
    const { values, measures } = await transform('partition', table, { by: ['kind'] });
    expect(measures).toEqual({ train: 140, validation: 30, test: 30 });
    expect(rows.filter((row) => row % 10 === 0 && values.partition[row] === 'test')).toHaveLength(3);
    expect((await transform('partition', table, { by: ['kind'] })).values).toEqual(values);
    expect((await transform('partition', table, { by: ['kind'], seed: 2 })).values).not.toEqual(values);
  });

  test('keeps groups whole, and reads two shares as train and test', async () => {
    const { values, measures } = await transform('partition', table, { group: ['ward'], shares: [0.8, 0.2] });
    expect(rows.every((row) => values.partition[row] === values.partition[row % 37])).toBe(true);
    expect(measures.validation).toBe(0);
    expect(Math.abs(measures.test - 40)).toBeLessThanOrEqual(3);
  });
});

describe('match', () => {
  const table = tableFrom({
    st: numberColumn('st', [1, 0, 0, 0, 1, 0, 0, 1], { valueLabels: [{ value: 1, label: 'ST' }] }),
    trade: ['a', 'a', 'a', 'a', 'b', 'b', 'b', 'c'],
    assets: [100, 95, 110, 300, 50, 101, 52, 70],
  });
  const roles = { group: ['st'], size: ['assets'], by: ['trade'] };

  test('draws the nearest controls within each stratum and reports the case without any', async () => {
    const { values, warnings } = await transform('match', table, { ...roles, ratio: 2, action: 'mark' });
    expect(values.matched_set).toEqual([1, 1, 1, null, 2, 2, 2, null]);
    expect(warnings).toContain('1 has none');
  });

  test('keeps within the tolerance', async () => {
    const { values } = await transform('match', table, { ...roles, case: 'ST', ratio: 3, tolerance: 6 });
    expect(values.assets).toEqual([100, 95, 50, 52]);
  });

  test('each draw from the pool is the nearest that is left', async () => {
    await fc.assert(
      fc.property(fc.array(fc.nat(30)), fc.array(fc.nat(30)), (sizes, wanted) => {
        const pool = new ControlPool(indices(sizes.length), Float64Array.from(sizes));
        const left = new Set(sizes.keys());
        for (const size of wanted) {
          const nearest = Math.min(...[...left].map((row) => Math.abs(sizes[row] - size)));
          const drawn = pool.draw(size, Infinity);
          expect(left.delete(drawn) ? Math.abs(sizes[drawn] - size) : Infinity).toBe(nearest);
        }
      }),
    );
  });
});
