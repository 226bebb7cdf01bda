import { buildChart } from '@main/procedures/charts/build-chart';
import { breaksOf } from '@main/procedures/maps/classes';
import { createRandom, normal } from '@main/core/random';
import { chartBuilder } from '@shared/charts/builder';
import { translate } from '@shared/locales/translate';
import { chartSchema } from '@shared/output/chart';
import { outlineOfTable } from '@shared/procedures/declaration';
import { resolveOptions } from '@shared/procedures/resolve-options';
import { provinces } from '@shared/regions/provinces';
import { shapeCell, STEPS_PER_DEGREE } from '@shared/regions/shapes';
import { withStructure } from '@shared/structure/find-structure';
import { tableOf, textColumn } from '@shared/table/table';
import { expect, test } from 'vitest';
import { tableWith } from '../procedures/support';
import { square } from '../support/boundaries';

function mapOf(columns, given, boundaries?) {
  const table = withStructure(tableWith(columns));
  const spec = resolveOptions(chartBuilder, { type: 'map', y: ['value'], ...given }, outlineOfTable(table));
  const chart = chartSchema.parse(JSON.parse(JSON.stringify(buildChart({ table, spec, boundaries }))));
  const drawn = chart.series.map(({ places, y }) =>
    Object.fromEntries(places.map((place, at) => [translate(chart.map.places[place].name, 'zh'), y[at]])),
  );
  return { ...chart, drawn, notes: chart.notes.map((note) => translate(note, 'en')).join(' ') };
}

function boundariesOf(columns, rings = Object.values(columns)[0].map((_, at) => square(110 + at, 30))) {
  const cells = rings.map((ring) =>
    shapeCell({ kind: 'area', paths: [ring.map((point) => point.map((degrees) => degrees * STEPS_PER_DEGREE))] }),
  );
  return tableOf([...tableWith(columns).columns, textColumn('geometry', cells, { label: 'GS(2024)0650号' })]);
}

const PANEL = {
  地区: Array.from({ length: 12 }, (_, row) => ['北京市', 'Hainan', '内 蒙 古', '新疆维吾尔自治区'][row % 4]),
  年份: Array.from({ length: 12 }, (_, row) => 2023 - Math.floor(row / 4)),
  value: Array.from({ length: 12 }, (_, row) => row + 0.5),
};

test('a panel’s map is of its latest period, on tiles, unless periods are named', () => {
  const { drawn, title, map } = mapOf(PANEL, {});
  expect([drawn, translate(title, 'en'), map.places.length]).toEqual([
    [{ 北京: 0.5, 海南: 1.5, 内蒙古: 2.5, 新疆: 3.5 }],
    'Spatial distribution of value in 2023',
    34,
  ]);
  const several = mapOf(PANEL, { periods: '2023年，2021' });
  expect([several.facets.titles, several.drawn.map((own) => own.北京)]).toEqual([
    ['2021', '2023'],
    [8.5, 0.5],
  ]);
  expect(mapOf(PANEL, { summary: 'mean' }).drawn[0].北京).toBe(4.5);
  expect(() => mapOf(PANEL, { periods: '1999' })).toThrow('2021');
});

test('no two provinces share a tile, and every one has a neighbour or a strait', () => {
  const all = provinces();
  expect(new Set(all.map(({ tile }) => String(tile))).size).toBe(34);
  const bordersOf = (name) =>
    all.find(({ region }) => region.name[1] === name).borders.map((place) => all[place].region.name[1]);
  expect(bordersOf('陕西')).toEqual(['山西', '内蒙古', '河南', '湖北', '重庆', '四川', '甘肃', '宁夏']);
  expect(all.filter(({ borders }) => borders.length === 0).map(({ across }) => all[across].region.name[1])).toEqual([
    '广东',
    '福建',
  ]);
});

test('regions are found by name or code in any column, and those that are not are named', () => {
  const boundaries = boundariesOf({
    code: [110000, 460000, 460000, 710000],
    NAME: ['北京市', '海南省', '海南省', '台湾省'],
  });
  const { drawn, notes, map } = mapOf(
    { place: ['北京', 'Hainan', 'Atlantis'], value: [1, 2, 3] },
    { x: ['place'] },
    boundaries,
  );
  expect([Object.values(drawn[0]), map.places.length]).toEqual([[1, 2], 3]);
  expect(notes).toMatch(/GS\(2024\)0650号.*not identified on the base map: Atlantis/);
});

test('counties that share a name are drawn by code, and never by a guess', () => {
  const boundaries = boundariesOf({ name: ['鼓楼区', '鼓楼区', '玄武区'], code: [320106, 350102, 320102] });
  expect(mapOf({ place: ['鼓楼区', '玄武区'], value: [1, 2] }, { x: ['place'] }, boundaries).drawn).toEqual([
    { 玄武区: 2 },
  ]);
  expect(mapOf({ place: [350102, 320102], value: [1, 2] }, { x: ['place'] }, boundaries).series[0].places).toEqual([
    1, 2,
  ]);
});

test('the scale is true, also across 180°', () => {
  const boundaries = boundariesOf({ name: ['west', 'east'] }, [square(179, 59), square(-180, 59)]);
  const { map } = mapOf({ place: ['west', 'east'], value: [1, 2] }, { x: ['place'] }, boundaries);
  expect((map.height * map.kilometres) / 111.2).toBeCloseTo(1, 1);
  expect((map.width * map.kilometres) / (2 * 111.2 * Math.cos((59 * Math.PI) / 180))).toBeCloseTo(1, 2);
});

test('natural breaks leave the least spread of any, and typed limits belong to the class above', () => {
  const random = createRandom(3);
  const spread = (values) =>
    values.reduce((total, value) => total + value ** 2, 0) - values.reduce((a, b) => a + b) ** 2 / values.length;
  for (let trial = 0; trial < 20; trial++) {
    const sorted = Array.from({ length: 12 }, () => Math.exp(normal(random))).sort((a, b) => a - b);
    const costOf = (a, b) => spread(sorted.slice(0, a)) + spread(sorted.slice(a, b)) + spread(sorted.slice(b));
    const costs = sorted.flatMap((_, a) => sorted.flatMap((_other, b) => (a > 0 && b > a ? costOf(a, b) : [])));
    const cuts = breaksOf(Float64Array.from(sorted), 'natural', 3).map(
      (limit) => sorted.filter((value) => value < limit).length,
    );
    expect(costOf(...cuts)).toBeCloseTo(Math.min(...costs), 9);
  }
  const { series, map } = mapOf(PANEL, { breaks: [2.5, 1] });
  const classOf = (value) => translate(map.classes[series[0].classes[series[0].y.indexOf(value)]], 'en');
  expect([0.5, 1.5, 2.5].map(classOf)).toEqual(['< 1.0', '1.0 – 2.5', '≥ 2.5']);
});
