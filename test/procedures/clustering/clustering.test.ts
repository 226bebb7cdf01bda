import { join } from 'node:path';
import { exportModel } from '@main/formats/models/export-model';
import { applyModel } from '@main/modelling/apply-model';
import { whatIf } from '@main/modelling/what-if';
import { blockSchema } from '@shared/output/blocks';
import { numberColumn, tableOf, textColumn } from '@shared/table/table';
import { describe, expect, test } from 'vitest';
import { simulate } from '../../support/modelling';
import { scratchFolder } from '../../support/scratch';
import { expectWrittenUp } from '../../support/write-up';
import { run } from '../learners/support';

const CORNERS = [
  [0, 0, 0],
  [12, 0, 12],
  [0, 12, 24],
];
const noise = simulate(120, 3, () => 0).columns.slice(0, 3);
/** Row 5 has a gap, row 6 no values at all, and row 7 the wrong label. */
const blobs = tableOf([
  ...noise.map(({ name, values }, axis) =>
    numberColumn(
      name,
      values.map((value, row) => (row === 6 || (row === 5 && axis === 0) ? NaN : value + CORNERS[row % 3][axis])),
    ),
  ),
  textColumn(
    'kind',
    Array.from({ length: 120 }, (_, row) => 'abc'[row === 7 ? 0 : row % 3]),
  ),
]);

describe.each([
  ['kmeans', {}],
  ['kmeans', { choose: 'elbow', standardise: false }],
  ['kmeans', { pca: 2 }],
  ['som', {}],
  ['som', { grid: '5×4', topology: 'square', training: 'online' }],
  ['competitive', { epochs: 20 }],
  ['competitive', { method: 'art' }],
])('%s %j', (procedure, options: object) => {
  test('finds three blobs, and its saved model places rows again', async () => {
    const { result, measures, model, column, warningText } = await run(procedure, blobs, {
      label: ['kind'],
      ...options,
    });
    expect(measures.clusters).toBe(3);
    expect(measures.purity).toBeCloseTo(118 / 119);
    expect([column('cluster')[5], column('cluster')[6]]).toEqual([column('cluster')[2], NaN]);
    expect(warningText).toMatch(/1 row has no values/);
    expectWrittenUp(result);
    for (const block of result.blocks) blockSchema.parse(block);
    expect([...applyModel(model, blobs).columns[0].values]).toEqual(column('cluster'));
    expect(whatIf(model, ['12', '0', '12'])[0].title.values.number).toBe(column('cluster')[1]);
  });

  test('copes with three rows of one variable, and refuses a constant', async () => {
    const { measures } = await run(procedure, tableOf([numberColumn('x', [1, 1, 9])]), options);
    expect(measures.clusters).toBe(2);
    await expect(run(procedure, tableOf([numberColumn('x', [4, 4, 4, 4])]), options)).rejects.toThrow(/x/);
  });
});

test('the map lists the row that falls among another label', async () => {
  const codes = numberColumn(
    'code',
    Array.from({ length: 120 }, (_, row) => 1000 + row),
  );
  const { block } = await run('som', tableOf([...blobs.columns, codes]), { label: ['kind'], identifier: ['code'] });
  expect(block('strays').rows.map((row) => row.slice(0, 4))).toEqual([[8, '1007', 'a', 'b']]);
});

test('noise is not passed off as clusters', async () => {
  const { block } = await run(
    'kmeans',
    simulate(300, 5, (_, own) => own),
  );
  expect(block('structure').tone).toBe('warning');
});

test('impossible settings and damaged models are named', async () => {
  await expect(run('kmeans', blobs, { clusters: 500 })).rejects.toThrow(/500 clusters cannot be made from 119/);
  await expect(run('som', blobs, { grid: '15 by 15' })).rejects.toThrow(/not a grid/);
  const { model } = await run('som', blobs);
  expect(() => applyModel({ ...model, centres: model.centres.slice(1) }, blobs)).toThrow(/damaged/);
  const map = { ...model.map, clusters: model.map.clusters.with(0, 1e9) };
  expect(() => applyModel({ ...model, map }, blobs)).toThrow(/damaged/);
  await expect(exportModel(model, join(scratchFolder(), 'map.py'), { language: 'en' })).rejects.toThrow(
    /cannot be written/,
  );
});
