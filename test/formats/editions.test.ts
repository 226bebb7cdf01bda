import { expect, test } from 'vitest';
import { projectFrom } from '../recipes/support';
import { scratchFile } from '../support/scratch';
import { fromSheet, imported } from './support';

const PLACES = ['北京', '天津', '河北', '山西', '辽宁', '吉林', '上海', '江苏', '浙江', '安徽', '福建', '江西'];

/** A figure for each place, far apart, that moves by a few percent a year. */
function series(seed: number, year: number, scale = 1) {
  const noise = (key: number) => Math.abs(Math.sin(key * 12.9898) * 43_758.5453) % 1;
  return PLACES.map((_, row) =>
    Math.round(scale * 1000 * 30 ** noise(seed * 100 + row) * (0.95 + 0.1 * noise(seed + year * 31 + row))),
  );
}

function edition(year: number, columns) {
  const rows = PLACES.map((place, row) => [place, ...Object.values(columns).map((values) => values[row])]);
  return scratchFile(`book-${year}.csv`, [['地区', ...Object.keys(columns)], ...rows].join('\n'));
}

const pair = (was: string, now: string, seed = 1, later = series(seed, 2020)) => [
  edition(2019, { 面积: series(50, 2019), [was]: series(seed, 2019) }),
  edition(2020, { 面积: series(50, 2020), [now]: later }),
];

test.for([
  ['粮食产量', '粮食总产量'],
  ['年末人口数 常住', '年末人口 常住'],
  ['Rice output', 'Output of rice'],
])('%s and %s are one indicator if their figures run on', async ([was, now]) => {
  for (let seed = 1; seed <= 5; seed++) {
    const { names, data, warnings } = await imported(pair(was, now, seed));
    expect(names).toEqual(['地区', '年份', '面积', was]);
    expect(data[was]).toEqual([...series(seed, 2019), ...series(seed, 2020)]);
    expect(warnings).toEqual([`Differently worded headers were taken as one indicator: “${was}” (also ${now}).`]);
  }
});

test.for([
  ['男性人口', '女性人口'],
  ['进口额', '出口额'],
  ['农业人口', '非农业人口'],
  ['存栏 生猪', '出栏 生猪'],
  ['Population', 'Urban population'],
  ['小麦', '玉米'],
])('%s and %s stay apart, even with like figures in one place', async ([was, now]) => {
  expect((await imported(pair(was, now))).names.slice(3)).toEqual([was, now]);
});

test('like words stay apart if the figures are unrelated, or are a part of the whole', async () => {
  for (let seed = 1; seed <= 10; seed++)
    for (const later of [series(seed + 20, 2020), series(seed, 2020, 0.7)])
      expect((await imported(pair('粮食产量', '夏收粮食产量', seed, later))).names).toHaveLength(5);
});

test('two columns of one edition are never merged, even on request', async () => {
  const both = edition(2021, { 粮食产量: series(1, 2021), 粮食总产量: series(1, 2021) });
  const files = [...pair('粮食产量', '粮食总产量'), both];
  expect((await imported(files)).names).toHaveLength(5);
  const { names, warnings } = await imported(files, { lineUp: [['粮食产量', '粮食总产量', '产量']] });
  expect(names).toHaveLength(5);
  expect(warnings).toContain('“粮食总产量” and “粮食产量” were kept apart, because one table has both.');
  expect(warnings).toContain('No table has the header “产量”, so it was not matched.');
});

test('the user merges and splits, and an added edition renames nothing', async () => {
  const split = await imported(pair('粮食产量', '粮食总产量'), { lineUp: [['粮食产量'], ['粮食总产量']] });
  expect(split.names.slice(3)).toEqual(['粮食产量', '粮食总产量']);

  const added = [2018, 2021].map((year) => edition(year, { 面积: series(50, year), 卫生健康总支出: series(1, year) }));
  const lineUp = [['卫生健康支出', '医疗支出']];
  const { names, data } = await imported([...pair('医疗支出', '卫生健康支出'), ...added], { lineUp });
  expect(names.slice(2).sort()).toEqual(['卫生健康支出', '面积']);
  expect(data.卫生健康支出).toEqual([2018, 2019, 2020, 2021].flatMap((year) => series(1, year)));

  const earlier = edition(2018, { 面积: series(50, 2018), 全年粮食产量: series(1, 2018) });
  expect((await imported([...pair('粮食产量', '粮食总产量'), earlier])).names.slice(3)).toEqual(['粮食产量']);
});

test('Refresh keeps a project’s names and its matching as editions are added', async () => {
  const lineUp = [['医疗支出', '卫生健康支出']];
  const study = await projectFrom('地区,面积,医疗支出\n北京,1,2\n天津,3,4', { lineUp });
  const files = pair('医疗支出', '卫生健康支出');
  await study.refresh(files);
  await study.refresh([...files, edition(2021, { 总面积: series(50, 2021), 卫生健康总支出: series(1, 2021) })]);
  const { columns } = await study.table();
  expect(columns.map(({ name }) => name)).toEqual(['地区', '年份', '面积', '医疗支出']);
  expect([...columns[3].values]).toEqual([2019, 2020, 2021].flatMap((year) => series(1, year)));
  expect(study.text()).toContain('卫生健康支出');
});

test('a reworded header in another scale of its unit is converted', async () => {
  const { data } = await imported(
    pair(
      '产值(万元)',
      '总产值(元)',
      1,
      series(1, 2020).map((value) => value * 10_000),
    ),
  );
  expect(data['产值(万元)']).toEqual([...series(1, 2019), ...series(1, 2020)]);
});

test('a translation of the regions is filled in, and other text is not', async () => {
  const { data } = await imported([
    scratchFile('a-2019.csv', '地区,Region,等级,产量\n北京,Beijing,甲,1\n天津,Tianjin,乙,2\n河北,Hebei,丙,3'),
    scratchFile('a-2020.csv', '地区,产量\n河北,3\n北京,1\n山西,2'),
  ]);
  expect(data.Region.slice(3)).toEqual(['Hebei', 'Beijing', null]);
  expect(data.等级.slice(3)).toEqual([null, null, null]);
});

test('a figure or a column that jumps by a power of ten is named once, and kept', async () => {
  const slipped = series(1, 2020).with(2, series(1, 2020)[2] * 10);
  const { data, warnings } = await imported([
    edition(2019, { 产量: series(1, 2019), 面积: series(2, 2019) }),
    edition(2020, { 产量: slipped, 面积: series(2, 2020) }),
    edition(2021, { 产量: series(1, 2021), 面积: series(2, 2021, 100) }),
  ]);
  expect(data.产量.slice(12, 24)).toEqual(slipped);
  expect(warnings).toHaveLength(1);
  expect(warnings[0].split('unit: ')[1]).toBe(
    `“产量” for 河北 (${series(1, 2019)[2]} in book-2019, ${slipped[2]} in book-2020), most of “面积” (from book-2020 to book-2021).`,
  );
});

test.for(['7.8S', '1O.5', 'l2.4', '7.8l'])('a scanned %s is left missing and named', async (slip) => {
  const rows = ['6.15', slip, '8.25', '9.35', '5.45'].map((figure, row) => `${PLACES[row]}|${figure}|${row + 11}`);
  const { data, warnings } = await fromSheet(`2-1 出生率\n单位：‰\n地区|出生率|死亡率\n${rows.join('\n')}`);
  expect(data.出生率).toEqual([6.15, null, 8.25, 9.35, 5.45]);
  expect(warnings).toEqual([expect.stringMatching(new RegExp(`spoilt in scanning.*${slip}.*row 5`))]);
});

test('codes with letters are no slips', async () => {
  const rows = ['101', '1B2', '103', '1B4', '105', '106'].map((code, row) => `${PLACES[row]}|${code}|${row + 11}`);
  const { data } = await fromSheet(`2-1 站点\n单位：个\n地区|型号|站点\n${rows.join('\n')}`);
  expect(data.型号[1]).toBe('1B2');
});
