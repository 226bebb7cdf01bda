import { readTable } from '@main/formats/read-table';
import { silentContext } from '@shared/jobs/context';
import { Figures } from '@main/project/figures';
import { entriesOf } from '@main/project/journal';
import { marksOf, problemsLeft } from '@main/project/marks';
import { buildChart } from '@main/procedures/charts/build-chart';
import { paragraph } from '@shared/locales/translate';
import { withEditions } from '@shared/recipes/editions';
import { describe, expect, test } from 'vitest';
import { range } from '../support/project';
import { scratchFile } from '../support/scratch';
import { projectFrom } from './support';

const type = (row: number, column: number, text: string) => ({ kind: 'type', row, column, text });
const remove = (row: number) => ({ kind: 'deleteRows', range: range(row, 0) });
const words = (texts) => paragraph(texts, 'en');

describe('an edit never lands on another case', () => {
  test('that has the same industry and year', async () => {
    const firms = (codes) =>
      `stkcd,year,industry,roa\n${[2019, 2020].flatMap((year) => codes.map((code, i) => `${code},${year},${i === 1 ? 'coal' : 'steel'},0.${i + 1}`)).join('\n')}\n`;
    const { edit, refresh, lines } = await projectFrom(firms([600_001, 600_002, 600_003]));
    await edit(remove(1));
    expect((await refresh(firms([600_001, 600_009, 600_003]))).misfits).toEqual([
      expect.stringContaining('600002 / 2019'),
    ]);
    expect(await lines()).toHaveLength(6);
  });

  test('that has been given its note, or its row number', async () => {
    const { edit, refresh, lines } = await projectFrom(
      '序号,证券代码,roa,备注\n1,601,0.1,\n2,602,9.9,核对\n3,603,0.3,\n',
    );
    await edit(remove(1));
    await refresh('序号,证券代码,roa,备注\n1,602,0.2,\n2,603,0.3,核对\n3,601,0.1,\n');
    expect(await lines()).toEqual(['2,603,0.3,核对', '3,601,0.1,']);
  });

  test('in a table with no ID, that has its one label', async () => {
    const { edit, refresh, lines } = await projectFrom('kind,q1,q2\na,3,4\nb,5,2\na,4,4\na,2,1\n');
    await edit(type(1, 1, '1'));
    expect((await refresh('kind,q1,q2\na,1,4\na,2,2\nb,5,5\na,3,1\n')).misfits).toHaveLength(1);
    expect(await lines()).toContain('b,5,5');
  });
});

test('a year, or a column, that was deleted for being empty comes in with its figures', async () => {
  const { edit, refresh, lines } = await projectFrom('year,a,b,c\n2017,1,2,\n2018,,,\n2016,5,6,\n');
  await edit(remove(1));
  await edit({ kind: 'deleteColumns', columns: [3] });
  expect((await refresh('year,a,b,c\n2017,1,2,\n2018,,,\n2016,5,6,\n')).misfits).toEqual([]);
  expect(await lines()).toEqual(['2017,1,2', '2016,5,6']);
  const { misfits, warnings } = await refresh('year,a,b,c\n2017,1,2,7\n2018,3,4,8\n2016,5,6,9\n');
  expect([misfits, await lines()]).toEqual([[], ['2017,1,2,7', '2018,3,4,8', '2016,5,6,9']]);
  expect(words(warnings)).toContain('2018 was deleted while empty');
});

test('deleting a row that was typed in spares the one that the file brings', async () => {
  const { edit, refresh, lines } = await projectFrom('year,gdp\n2022,100\n2023,110\n');
  await edit(type(2, 0, '2024'));
  await edit(type(2, 1, '1'));
  await edit(remove(2));
  expect((await refresh('year,gdp\n2022,100\n2023,110\n2024,121\n')).misfits).toEqual([]);
  expect(await lines()).toContain('2024,121');
});

const PANEL = '地区,年份,产值\n北京,2020,10\n内蒙古,2020,20\n北京,2021,11\n内蒙古,2021,21\n';

test('a preview names what is added, lost and revised, and changes nothing', async () => {
  const { preview, project } = await projectFrom(PANEL);
  const items = project.items();
  const { sources } = await preview(
    '地区,年份,产值,人口\n北京,2021,12,1\n内蒙古,2021,21,2\n北京,2022,13,3\n内蒙古,2022,23,4\n',
  );
  expect(words(sources[0].changes)).toBe(
    'New period: 2022 (2 rows). Lost period: 2020 (2 rows). 1 revised value: 产值 of 北京 / 2021 (11 → 12). New column: 人口.',
  );
  expect([sources[0].concerns, project.items()]).toEqual([[], items]);
});

test.each([
  ['has fewer rows', '地区,年份,产值\n北京,2020,10\n内蒙古,2020,20\n北京,2021,11\n', 'shrink from 4 rows to 3'],
  ['ends in the middle of a row', `${PANEL}北京,2022`, 'cut off'],
  ['has lost a column', PANEL.replace(/,[^,\n]*\n/g, '\n'), 'Lost column: 产值'],
])('a source that %s needs consent', async (_name, next, concern) => {
  const { preview } = await projectFrom(PANEL);
  expect(words((await preview(next)).sources[0].concerns)).toContain(concern);
});

test.each([
  [
    'in a line above the table',
    (unit, k) => `各地区产值\n单位：${unit}\n地区,产值\n北京,${100 * k}\n天津,${50 * k}\n河北,${70 * k}\n`,
  ],
  ['in the heading', (unit, k) => `地区,产值(${unit})\n北京,${100 * k}\n天津,${50 * k}\n河北,${70 * k}\n`],
])('a changed unit %s is converted before the edits, and needs consent', async (_name, edition) => {
  const { edit, refresh, lines } = await projectFrom(edition('亿元', 1));
  await edit(type(1, 1, '55'));
  const { sources, misfits } = await refresh(edition('万元', 10_000));
  expect([misfits, await lines()]).toEqual([[], ['北京,100', '天津,55', '河北,70']]);
  expect(words(sources[0].concerns)).toContain('converts the figures to 亿元');
});

test('a column that the table’s new unit does not reach keeps its figures', async () => {
  const edition = (unit, k) =>
    `各地区产值\n单位：${unit}\n地区,产值,人口\n北京,${100 * k},21\n天津,${50 * k},15\n河北,${70 * k},75\n`;
  const { refresh, lines } = await projectFrom(edition('亿元', 1));
  await refresh(edition('万元', 11_000));
  expect(await lines()).toEqual(['北京,110,21', '天津,55,15', '河北,77,75']);
  const files = [scratchFile('2020.csv', edition('亿元', 1)), scratchFile('2021.csv', edition('万元', 11_000))];
  const { columns } = (await readTable(files, {}, silentContext)).table;
  expect(columns.slice(2).map(({ values }) => values[3])).toEqual([110, 21]);
});

test('a renamed region and column are offered, matched, and remembered', async () => {
  const { edit, run, preview, refresh, lines } = await projectFrom(PANEL);
  await edit(type(1, 2, '22'));
  await run('describe', { variables: ['产值'] });
  const next = PANEL.replaceAll('内蒙古', '蒙西电网').replace('产值', '总产值');
  const failed = await preview(next);
  expect([failed.failure, failed.sources[0].unmatched]).toEqual([
    expect.anything(),
    [{ name: '产值', candidates: ['总产值'] }],
  ]);
  const matches = [{ was: '产值', now: '总产值' }];
  expect((await preview(next, matches)).sources[0].unmatched).toEqual([{ name: '内蒙古', candidates: ['蒙西电网'] }]);
  await refresh(next, [...matches, { was: '内蒙古', now: '蒙西电网' }]);
  expect((await refresh(`${next}蒙西电网,2022,23\n`)).misfits).toEqual([]);
  expect((await lines()).filter((line) => line.startsWith('内蒙古,'))).toEqual([
    '内蒙古,2020,22',
    '内蒙古,2021,21',
    '内蒙古,2022,23',
  ]);
});

test('a region’s full name is matched to its short one without asking, and stays matched', async () => {
  const { edit, preview, refresh, lines } = await projectFrom(PANEL);
  await edit(type(1, 2, '22'));
  const next = PANEL.replaceAll('内蒙古', '内蒙古自治区');
  const { sources, misfits } = await preview(next);
  expect([sources[0].changes.map(({ key }) => key), sources[0].unmatched, misfits]).toEqual([
    ['regions.matched'],
    [],
    [],
  ]);
  await refresh(next);
  await refresh(`${next}内蒙古自治区,2022,23\n`);
  expect(await lines()).toEqual(expect.arrayContaining(['内蒙古,2020,22', '内蒙古,2022,23']));
});

test('a stack takes one more edition, and notices a name that it alone has changed', async () => {
  const edition = (year, name) => scratchFile(`产值${year}.csv`, `地区,产值\n北京,${year - 2000}\n${name},5\n河北,7\n`);
  const files = [edition(2021, '内蒙古'), edition(2022, '内蒙古')];
  const { preview, refresh, lines } = await projectFrom('a\n1\n');
  await refresh(files);
  const all = withEditions(files, [edition(2023, '蒙西电网')]);
  expect((await preview(all)).sources[0].unmatched).toEqual([{ name: '内蒙古', candidates: ['蒙西电网'] }]);
  await refresh(all, [{ was: '内蒙古', now: '蒙西电网' }]);
  expect((await lines()).slice(-3)).toEqual(['北京,2023,23', '内蒙古,2023,5', '河北,2023,7']);
  expect(withEditions(files, all)).toEqual(all);
});

test('a chart that breaks is announced and marked, and keeps out of the recipe', async () => {
  const { project, id, refresh, text, runText } = await projectFrom(PANEL);
  const chart = await new Figures(project, buildChart).keep({
    datasetId: id,
    spec: { type: 'line', x: ['年份'], y: ['产值'] },
    style: {},
  });
  const { broken } = await refresh(PANEL.replace('产值', '总产值'));
  expect([broken.length, marksOf(project).broken]).toEqual([1, [chart]]);
  expect(words(problemsLeft(project, 'refresh'))).toContain('can no longer be drawn');
  expect((await runText(text())).misfits).toEqual([]);
});

test('an import that recorded no units, as in format 1, still spares what a new unit does not reach', async () => {
  const edition = (unit, k) =>
    `各地区产值\n单位：${unit}\n地区,产值,人口\n北京,${100 * k},21\n天津,${50 * k},15\n河北,${70 * k},75\n`;
  const { project, refresh, lines } = await projectFrom(edition('亿元', 1));
  await project.act('as released', (action) => {
    const [{ step, items }] = entriesOf(action);
    action.setJournal([action.writeJson({ items, step: { ...step, units: undefined, magnitudes: undefined } })]);
  });
  await refresh(edition('万元', 11_000));
  expect(await lines()).toEqual(['北京,110,21', '天津,55,15', '河北,77,75']);
});

test('a column that a transform of format 1 added is not listed among the file’s revisions', async () => {
  const { project, run, preview } = await projectFrom('name,x\na,1\nb,4\n');
  await run('rescale', { variables: ['x'], method: 'max' });
  await project.act('as released', (action) =>
    action.setJournal(
      entriesOf(action).map((entry) => action.writeJson({ ...entry, read: undefined, savedColumns: undefined })),
    ),
  );
  expect(words((await preview('name,x\na,1\nb,5\n')).sources[0].changes)).toMatch(/^1 revised value: x of /);
});

test('a new column of the file is kept beside one of the same name that a step makes', async () => {
  const { run, edit, rerun, refresh, lines, text, runText } = await projectFrom('name,x\na,1\nb,4\n');
  await run('rescale', { variables: ['x'], method: 'max' });
  await run('compute', { name: 'twice', formula: 'x * 2' });
  await edit(type(0, 1, '2'));
  await rerun();
  const next = 'name,x,x_max,twice\na,1,7,70\nb,4,8,80\n';
  const expected = ['a,2,7,70,0.5,4', 'b,4,8,80,1,8'];
  expect(words((await refresh(next)).warnings)).toContain('The file’s is read as “x_max_2”');
  await refresh(next);
  await runText(text());
  expect([await lines(), await lines('data_2')]).toEqual([expected, expected]);
});

test('a chosen last row follows a longer file, and a stack says which rows it leaves out', async () => {
  const [short, long] = ['name,x\na,1\nb,2\nc,3\n', 'name,x\na,1\nb,2\nc,3\nd,4\ne,5\n'];
  const { preview } = await projectFrom(short, { dataRows: { first: 2, last: 4 } });
  expect(words((await preview(long)).sources[0].changes)).toBe('2 new rows: d, e.');
  const { warnings } = await preview([scratchFile('2020.csv', short), scratchFile('2021.csv', long)]);
  expect(words(warnings)).toContain('leaves out 2 rows that hold data, beginning with d and e');
});

test('an automatic forecast from before the pre-trained networks is told of them', async () => {
  const series = 'year,y\n2018,10\n2019,12\n2020,15\n2021,17\n2022,20\n';
  const { project, run, refresh } = await projectFrom(series);
  await run('forecast', { target: ['y'] });
  await project.act('an earlier release', (action) => {
    const [imported, entry] = entriesOf(action);
    const settled = { release: '0.1.0', options: { ...entry.settled.options, pretrained: undefined } };
    action.setJournal([imported, { ...entry, settled }].map((own) => action.writeJson(own)));
  });
  expect(words((await refresh(series)).warnings)).toContain('Use the pre-trained network (no → yes)');
});

test('a default that a later release has changed is named, and only once', async () => {
  const series = 'year,y\n2018,10\n2019,12\n2020,15\n2021,17\n2022,20\n';
  const { project, run, refresh } = await projectFrom(series);
  await run('forecast', { target: ['y'], method: 'gm11' });
  await project.act('an earlier release', (action) => {
    const [imported, entry] = entriesOf(action);
    const settled = { release: '0.0.1', options: { ...entry.settled.options, shift: true } };
    action.setJournal([imported, { ...entry, settled }].map((own) => action.writeJson(own)));
  });
  expect(words((await refresh(series)).warnings)).toMatch(
    /Since Almanac 0\.0\.1, a default has changed: .*\(yes → no\).*made by Almanac 0\.0\.1/i,
  );
  expect((await refresh(series)).warnings).toEqual([]);
});

test('a cut in the last line is noticed in a table that is turned, and in one edition of a stack', async () => {
  const across = '地区,2020,2021,2022\n北京,10,11,12\n天津,20,21,22\n河北,30,31,32\n山西,40,41,42';
  const { preview } = await projectFrom(across);
  const isCut = async (files) => words((await preview(files)).sources[0].concerns).includes('cut off');
  const stack = (last) => [scratchFile('2020.csv', 'name,x,y\na,1,2\nb,3,\n'), scratchFile('2021.csv', last)];
  const whole = [await isCut(across), await isCut(`${across}\nSource: yearbook, 2023`)];
  expect([...whole, await isCut(across.slice(0, -4))]).toEqual([false, false, true]);
  const { sources } = await preview(stack('name,x,y\na,1,2\nb,3'));
  expect(words(sources[0].concerns)).toContain('ends in the middle of a row');
});
