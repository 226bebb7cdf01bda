import { readTable } from '@main/formats/read-table';
import { silentContext } from '@shared/jobs/context';
import { expect, test } from 'vitest';

async function regionsOf(years: string[][]) {
  const lines = years.flatMap((names, year) =>
    names.map((name, at) => `${name},${2020 + year},${1.5 + at * 7 + year}`),
  );
  const text = ['地区,年份,产值', ...lines].join('\n');
  const { table, warnings } = await readTable({ name: 'panel', text }, {}, silentContext);
  return { names: [...new Set(table.columns[0].values)], warnings: warnings.map(({ key }) => key) };
}

const SHORT = ['北京', '天津', '河北', '山西', '辽宁'];

test('a region whose spelling changes between years is one unit, and the user is told', async () => {
  const later = ['北京市', '天津', 'Hebei', '山西', '辽宁'];
  expect(await regionsOf([SHORT, SHORT, later, later])).toEqual({ names: SHORT, warnings: ['regions.matched'] });
});

test('two spellings in one year stay apart', async () => {
  const both = [...SHORT, '北京市'];
  expect(await regionsOf([both, both, both])).toEqual({ names: both, warnings: [] });
});
