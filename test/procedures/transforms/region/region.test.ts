import { readTable } from '@main/formats/read-table';
import { silentContext } from '@shared/jobs/context';
import { paragraph } from '@shared/locales/translate';
import { chineseRegions } from '@shared/regions/china';
import { regionsAmong, regionsCalled } from '@shared/regions/gazetteer';
import { matchRegions } from '@shared/regions/match-regions';
import { countries } from '@shared/regions/world';
import { expect, test } from 'vitest';
import { tableFrom, transform } from '../support';

const codes = (label: string) => regionsCalled(label).map(({ code }) => code);
const renamed = (...lists: string[][]) => matchRegions(lists).map((own) => own.map(({ from, to }) => `${from}>${to}`));
const provinces = chineseRegions().filter(({ kinds }) => kinds.includes('province'));

test('China has 31 mainland provinces and 333 prefectures, and every place answers to its own names', () => {
  // Two abolished prefectures are kept beside them.
  expect([provinces.length, chineseRegions().length - provinces.length]).toEqual([31, 335]);
  for (const { code, name, fullName } of [...chineseRegions(), ...countries()]) {
    for (const short of name) expect(codes(short)).toContain(code);
    expect([codes(fullName), codes(code)]).toEqual([[code], [code]]);
  }
});

test.each([
  ['150000', ['内蒙古', '内蒙古自治区', '内 蒙 古', 'Inner Mongolia', '内蒙古 Inner Mongolia', '15']],
  ['650000', ['新疆', '新疆维吾尔自治区', '新疆自治区', '#新疆', '新疆①']],
  ['420600', ['襄阳', '襄樊市', '湖北省襄阳市', 'Xiangyang']],
  ['652800', ['巴音郭楞', '巴州', '巴音郭楞蒙古自治州']],
  ['632800', ['海西', '海西州']],
  ['610100', ['西安', "Xi'an", 'XIAN']],
  ['KOR', ['韩国', 'Korea, Rep.', 'Republic of Korea', 'KR']],
  ['CIV', ["Cote d'Ivoire", 'Ivory Coast', '科特迪瓦']],
  ['SWZ', ['Swaziland', 'Eswatini']],
  ['HKG', ['香港', '中国香港', 'Hong Kong SAR, China', '810000']],
  ['BHS', ['Bahamas, The']],
  ['EMU', ['Euro area', '欧元区']],
])('%s is known by its names', (code, names) => {
  for (const name of names) expect([name, codes(name)]).toEqual([name, [code]]);
});

test('a name of two places is settled only by a list of one kind', () => {
  const codeOf = (...labels: string[]) => regionsAmong(labels).get(labels[0])?.code;
  expect(codeOf('吉林', '北京', '辽宁')).toBe('220000');
  expect(codeOf('吉林', '北京', '长春')).toBe('220200');
  expect(codeOf('吉林', '辽宁', '长春')).toBeUndefined();
  expect(codeOf('Suzhou', 'Nanjing', 'Wuxi')).toBeUndefined();
  expect(codeOf('Congo', 'Kenya', 'Chad')).toBeUndefined();
  expect(codeOf('Georgia', 'Texas', 'Ohio')).toBeUndefined();
});

test('a near miss is taken only when it is the one name left on each side, and no place', () => {
  const right = ['北京', '河北', '山西', '山东', '内蒙古', '辽宁', '天津'];
  const swapped = (changes) => right.map((name) => changes[name] ?? name);
  expect(renamed(right, [...swapped({ 内蒙古: '内蒙占' }), '东部地区'])).toEqual([[], ['内蒙占>内蒙古']]);
  expect(renamed(swapped({ 山西: '山两' }), right)).toEqual([['山两>山西'], []]);
  expect(renamed(right, swapped({ 山西: '山两' }).toSpliced(3, 1))).toEqual([[], []]);
  expect(renamed(right, swapped({ 山西: '陕西' }))).toEqual([[], []]);
  expect(renamed(right, swapped({ 山西: '山丹' }))).toEqual([[], []]);
  expect(renamed(['11', '12', '31'], ['1101', '1201', '3101'])).toEqual([[], []]);
});

test('joining, appending and stacking match regions, and say so', async () => {
  const short = tableFrom({ 地区: ['北京', '北京市', '河北', '广西'], a: [1, 2, 3, 4] });
  const full = tableFrom({ 地区: ['广西壮族自治区', '北京市', '河北省', '西藏自治区'], b: [5, 6, 7, 8] });
  const joined = await transform('join', short, { by: ['地区'], keep: 'full' }, full);
  expect([joined.values.地区, joined.values.b]).toEqual([
    ['北京', '北京市', '河北', '广西', '西藏自治区'],
    [6, 6, 7, 5, 8],
  ]);
  expect(joined.warnings).toContain('河北 → 河北省');
  const appended = await transform('append', short, {}, full);
  expect(appended.values.地区.slice(4)).toEqual(['广西', '北京市', '河北', '西藏自治区']);

  const editions = [
    { name: '2021', text: '地区,产值\n北京市,3\n河北省,4\n' },
    { name: '2020', text: '地区,产值\n北京,1\n河北,2\n' },
  ];
  const { table, warnings } = await readTable(editions, {}, silentContext);
  expect(table.columns[0].values).toEqual(['北京', '河北', '北京', '河北']);
  expect(warnings.map(({ key }) => key)).toEqual(['regions.matched']);
});

test('the groupings have the sizes that the statistics bureau gives them', async () => {
  const add = ['three-zones', 'four-regions', 'yangtze', 'yellow-river'];
  const table = tableFrom({ 地区: provinces.map(({ fullName }) => fullName) });
  const { values, result } = await transform('region', table, { variables: ['地区'], add });
  const sizes = (name: string) =>
    Object.fromEntries(Array.from(Map.groupBy(values[name], String), ([group, own]) => [group, own.length]));
  expect(sizes('three_zones')).toEqual({ 东部: 11, 中部: 8, 西部: 12 });
  expect(sizes('four_regions')).toEqual({ 东部: 10, 中部: 6, 西部: 12, 东北: 3 });
  expect([sizes('yangtze').区域外, sizes('yellow_river').区域外]).toEqual([31 - 11, 31 - 9]);
  expect(paragraph(result.methods, 'zh')).toContain('东北（辽宁、吉林、黑龙江）');
});

test('a city gets its code and province, and what is unknown or shared is listed', async () => {
  const table = tableFrom({ city: ['Nanjing', 'Hohhot', 'Suzhou', 'Atlantis', 'Total'] }, [0, 0, 0, 0, 1]);
  const { values, warnings } = await transform('region', table, { variables: ['city'], add: ['code', 'province'] });
  expect([values.code, values.province]).toEqual([
    ['320100', '150100', null, null, null],
    ['Jiangsu', 'Inner Mongolia', null, null, null],
  ]);
  expect(warnings).toMatch(/More than one place.*Suzhou[^]*not known.*: Atlantis\./);
});
