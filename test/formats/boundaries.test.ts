import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readTable } from '@main/formats/read-table';
import { geographyOf } from '@main/procedures/evaluation/moran/geography';
import { atlasFor } from '@main/procedures/maps/atlas';
import { silentContext } from '@shared/jobs/context';
import { outlineInCell, STEPS_PER_DEGREE } from '@shared/regions/shapes';
import iconv from 'iconv-lite';
import JSZip from 'jszip';
import { expect, test } from 'vitest';
import { areaNamed, dbfOf, gridOfCells, shpOf, square } from '../support/boundaries';
import { scratchFolder } from '../support/scratch';

function read(name: string, content, options = {}, beside = {}) {
  const folder = scratchFolder();
  for (const [file, bytes] of Object.entries({ [name]: content, ...beside }))
    writeFileSync(
      join(folder, file),
      typeof bytes === 'string' || Buffer.isBuffer(bytes) ? bytes : JSON.stringify(bytes, null, 1),
    );
  return readTable(join(folder, name), options, silentContext);
}

function zipOf(files: Record<string, Buffer | string>) {
  const zip = new JSZip();
  for (const [name, content] of Object.entries(files)) zip.file(name, content);
  // As Windows in China writes them.
  return zip.generateAsync({ type: 'nodebuffer', encodeFileName: (name) => iconv.encode(name, 'gbk') });
}

const collection = (...features) => ({ type: 'FeatureCollection', features });
const shapesOf = ({ table }) => table.columns.at(-1).values.map(outlineInCell);
const inDegrees = (path) => path.map((point) => point.map((steps) => steps / STEPS_PER_DEGREE));
const PROVINCES = ['北京市', '内蒙古自治区', '黑龙江省'];
const SQUARES = PROVINCES.map((_, at) => square(110 + at, 30));

test('GeoJSON becomes a row for each area and line, with the approval number in its name', async () => {
  const line = {
    type: 'Feature',
    properties: null,
    geometry: {
      type: 'LineString',
      coordinates: [
        [110, 10],
        [111, 12, 5],
      ],
    },
  };
  const point = { type: 'Feature', properties: { name: 'a city' }, geometry: { type: 'Point', coordinates: [1, 2] } };
  const area = areaNamed(
    { name: '海南省', adcode: 460000, centre: [1, 2], geometry: 'own' },
    square(109.5, 18.25),
    square(112, 16, 0.01),
  );
  const imported = await read('中国 GS(2024)0650号.json', collection(area, point, line));
  expect(
    imported.table.columns.map(({ name, label, values }) => [name, label, name === 'geometry' ? '' : [...values]]),
  ).toEqual([
    ['name', '', ['海南省', null]],
    ['adcode', '', [460000, NaN]],
    ['geometry_2', '', ['own', null]],
    ['geometry', 'GS(2024)0650号', ''],
  ]);
  expect(shapesOf(imported).map(({ kind, paths }) => [kind, paths.map(inDegrees)])).toEqual([
    ['area', [square(109.5, 18.25), square(112, 16, 0.01)]],
    [
      'line',
      [
        [
          [110, 10],
          [111, 12],
        ],
      ],
    ],
  ]);
});

test('a zip’s layers of areas are its sheets, each with the lines, whatever the code page', async () => {
  const zip = await zipOf({
    '地图/省.shp': shpOf(SQUARES),
    '地图/省.dbf': dbfOf(PROVINCES, 'gbk'),
    '地图/市.SHP': shpOf([square(1, 1)]),
    '地图/市.DBF': dbfOf(['苏州市']),
    '地图/市.cpg': 'UTF-8',
    '地图/线.shp': shpOf(
      [
        [
          [110, 5],
          [111, 6],
        ],
      ],
      3,
    ),
    '地图/线.dbf': dbfOf(['']),
  });
  const [first, second] = [await read('map.zip', zip), await read('map.zip', zip, { sheet: '市' })];
  expect([first.sheets, first.table.columns[0].values, second.table.columns[0].values]).toEqual([
    ['省', '市'],
    [...PROVINCES, null],
    ['苏州市', null],
  ]);
  expect(shapesOf(second).map(({ kind }) => kind)).toEqual(['area', 'line']);
});

test('a projected shapefile is turned back into degrees by its .prj, and refused without one', async () => {
  const prj =
    'PROJCS["Albers",GEOGCS["GCS_WGS_1984",DATUM["D_WGS_1984",SPHEROID["WGS_1984",6378137.0,298.257223563]],PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]],PROJECTION["Albers"],PARAMETER["False_Easting",0.0],PARAMETER["False_Northing",0.0],PARAMETER["Central_Meridian",105.0],PARAMETER["Standard_Parallel_1",25.0],PARAMETER["Standard_Parallel_2",47.0],PARAMETER["Latitude_Of_Origin",30.0],UNIT["Meter",1.0]]';
  const [shp, dbf] = [shpOf([square(0, 0, 100_000)]), dbfOf(['A'])];
  const [{ paths }] = shapesOf(await read('a.shp', shp, {}, { 'a.dbf': dbf, 'a.prj': prj }));
  expect(inDegrees(paths[0])[0]).toEqual([105, 30]);
  await expect(read('a.shp', shp, {}, { 'a.dbf': dbf })).rejects.toThrow('not longitudes');
});

test('detailed outlines are thinned, but neighbours still touch and islets stay', async () => {
  const grid = gridOfCells(4, 4, 3300);
  const imported = await read(
    'a.geojson',
    JSON.stringify(collection(...grid.features, areaNamed({ name: 'islet' }, square(120, 10, 0.0001)))),
  );
  const shapes = shapesOf(imported);
  expect(shapes.flatMap(({ paths }) => paths.flat()).length).toBeLessThan(205_000);
  expect(new Set(shapes.at(-1).paths[0].map(String)).size).toBeGreaterThanOrEqual(3);
  const { borders } = geographyOf(atlasFor(['C0'], imported.table));
  expect([0, 1, 5].map((place) => [...borders(place)].length)).toEqual([3, 5, 8]);
});

test.each([
  ['cut short', () => read('a.json', JSON.stringify(gridOfCells(2, 2)).slice(0, -30)), 'damaged'],
  ['with text for numbers', () => read('a.json', collection(areaNamed({}, [['1', '2']]))), 'damaged'],
  [
    'of points alone',
    () => read('a.json', collection({ geometry: { type: 'Point', coordinates: [1, 2] } })),
    'no areas',
  ],
  ['with too many regions', () => read('a.json', collection(...Array(20_001).fill({}))), 'too detailed'],
  ['without names', () => read('a.shp', shpOf(SQUARES)), '.dbf'],
  [
    'whose last shape is cut',
    () => read('a.shp', shpOf(SQUARES).subarray(0, -20), {}, { 'a.dbf': dbfOf(PROVINCES) }),
    'damaged',
  ],
  ['with the names of another', () => read('a.shp', shpOf(SQUARES), {}, { 'a.dbf': dbfOf(['A']) }), 'damaged'],
])('a file %s is refused', (_, reading, reason) => expect(reading()).rejects.toThrow(reason));
