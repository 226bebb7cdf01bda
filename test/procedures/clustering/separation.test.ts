import { createRandom, normal } from '@main/core/random';
import { binomialLower } from '@main/core/statistics/distributions';
import { runProcedure } from '@main/procedures/run-procedure';
import { silentContext } from '@shared/jobs/context';
import { paragraph, translate } from '@shared/locales/translate';
import { outlineOfTable } from '@shared/procedures/declaration';
import { declarationOf } from '@shared/procedures/registry';
import { columnsRead } from '@shared/procedures/resolve-options';
import { withStructure } from '@shared/structure/find-structure';
import { numberColumn, tableOf, textColumn } from '@shared/table/table';
import { describe, expect, test } from 'vitest';

function drawn(rowCount: number, draw) {
  const random = createRandom(7);
  const rows = Array.from({ length: rowCount }, (_, row) => draw(() => normal(random), random, row));
  return tableOf(
    rows[0].map((_, at) =>
      numberColumn(
        `v${at}`,
        rows.map((row) => row[at]),
      ),
    ),
  );
}

async function cluster(procedure: string, table, options = {}) {
  const { result } = await runProcedure({ procedure, table, options }, silentContext);
  const block = (id: string) => result.blocks.find((own) => own.id === id);
  return { ...result, block, verdict: block('structure').text.key.split('.').at(-1) };
}

const LUMPS = {
  uniform: (_, random) => [random(), random()],
  normal: (z) => [z(), z()],
  correlated: (z) => [z()].flatMap((shared) => [shared + 0.2 * z(), shared + 0.2 * z()]),
  skewed: (z) => [z()].flatMap((shared) => [Math.exp(shared + 0.4 * z()), Math.exp(shared + 0.4 * z())]),
};

describe.each([
  ['kmeans', { clusters: 3 }],
  ['som', { clusters: 3, grid: '5x5' }],
  ['competitive', { clusters: 3, epochs: 10 }],
  ['mixture', { components: 3 }],
])('%s', (procedure, options) => {
  test.each(Object.entries(LUMPS))('finds no clusters in one %s lump', async (_, draw) => {
    const { measures, block } = await cluster(procedure, drawn(400, draw), options);
    expect([measures.separatedPairs, block('structure').tone]).toEqual([0, 'warning']);
  });

  test('finds three clusters, though each lies abreast of the gap between the others', async () => {
    const angle = (row: number): number => (2 * Math.PI * row) / 3;
    const table = drawn(180, (z, _, row) => [z() + 3.5 * Math.cos(angle(row)), z() + 3.5 * Math.sin(angle(row))]);
    expect((await cluster(procedure, table, options)).verdict).toBe('clear');
  });
});

test('a split that isolates outliers is called that, and outliers do not hide real clusters', async () => {
  const withOutliers = (gap: number) => drawn(300, (z, _, row) => [row < 2 ? 60 + z() : z() + gap * (row % 2)]);
  const { verdict, reading, measures } = await cluster('kmeans', withOutliers(0));
  expect([verdict, measures.silhouette > 0.9]).toEqual(['outliers', true]);
  expect(paragraph(reading, 'en')).toContain('298 of the 300 cases');
  const real = await cluster('kmeans', withOutliers(10), { clusters: 3 });
  expect(real.verdict).toBe('clear');
  expect(paragraph(real.reading, 'en')).toContain('Cluster 3 contained only a few outlying cases');
});

test('the gaps of a rating scale are no clusters', async () => {
  const table = drawn(400, (_, random) => [Math.floor(4 * random()), Math.floor(4 * random())]);
  expect((await cluster('kmeans', table)).verdict).toBe('none');
});

test('nor are the rows of each unit in a panel', async () => {
  const levels = drawn(24, (_, random) => [random()]).columns[0].values;
  const panel = drawn(24 * 30, (z, _, row) => [levels[row % 24] + 0.005 * z(), row % 24, Math.floor(row / 24)]);
  const table = { ...panel, structure: { unit: ['v1'], time: ['v2'] } };
  expect((await cluster('kmeans', table, { variables: ['v0'], clusters: 2 })).verdict).toBe('none');
});

test('cutting a real cluster in two is not called clear', async () => {
  const table = drawn(300, (z, _, row) => [z() + 10 * (row % 2)]);
  expect((await cluster('kmeans', table, { clusters: 3 })).verdict).toBe('partial');
});

test('members are named by their label, and Methods names only the variables that were used', async () => {
  const table = tableOf([
    textColumn('地区', ['北京', '上海', '甘肃', '青海', '宁夏']),
    numberColumn('序号', [1, 2, 3, 4, 5]),
    numberColumn('gdp', [19, 18, 4, 6, 7], { label: '人均产值' }),
    numberColumn('flat', [1, 1, 1, 1, 1]),
  ]);
  const { block, methods, verdict } = await cluster('kmeans', table);
  expect(block('members').rows.map((row) => translate(row[2], 'zh'))).toEqual(['甘肃、青海、宁夏', '北京、上海']);
  expect(paragraph(methods, 'en')).toContain('clustered on 人均产值. flat was excluded');
  expect(verdict).toBe('untested');
  // The window hands a run only the columns that it reads.
  const outline = outlineOfTable(withStructure(table));
  expect(columnsRead(declarationOf('kmeans'), { variables: ['gdp'] }, outline)).toEqual(['地区', 'gdp']);
});

test('the binomial tail is exact', () => {
  expect(binomialLower(1, 4, 0.25)).toBeCloseTo(0.75 ** 4 + 4 * 0.25 * 0.75 ** 3, 12);
  expect(binomialLower(0, 0, 0.5)).toBe(1);
});
