// Invented boundaries, and the files that would hold them.
import iconv from 'iconv-lite';

/** Cells of `side` degrees whose shared borders wiggle through `detail` points each. They are named C0, C1… row by row. */
export function gridOfCells(columns: number, rows: number, detail = 1, side = 0.5) {
  const point = (x: number, y: number) =>
    [100 + side * (x + 0.1 * Math.sin(37 * y + x)), 22 + side * (y + 0.1 * Math.sin(41 * x + y))].map((degrees) =>
      Number(degrees.toFixed(5)),
    );
  const steps = Array.from({ length: detail }, (_, step) => step);
  const features = Array.from({ length: columns * rows }, (_, cell) => {
    const [x, y] = [(cell % columns) * detail, Math.floor(cell / columns) * detail];
    const ring = [
      ...steps.map((step) => [x, y + step]),
      ...steps.map((step) => [x + step, y + detail]),
      ...steps.map((step) => [x + detail, y + detail - step]),
      ...steps.map((step) => [x + detail - step, y]),
      [x, y],
    ].map(([across, up]) => point(across / detail, up / detail));
    return { type: 'Feature', properties: { name: `C${cell}` }, geometry: { type: 'Polygon', coordinates: [ring] } };
  });
  return { type: 'FeatureCollection', features };
}

/** Clockwise, as a shapefile's outer rings are. */
export const square = (x: number, y: number, side = 1) => [
  [x, y],
  [x, y + side],
  [x + side, y + side],
  [x + side, y],
  [x, y],
];

export const areaNamed = (properties: object, ...rings: number[][][]) => ({
  type: 'Feature',
  properties,
  geometry: { type: 'MultiPolygon', coordinates: rings.map((ring) => [ring]) },
});

/** A .shp of one path for each record: polygons, or with type 3 lines. */
export function shpOf(paths: number[][][], type = 5) {
  const records = paths.map((path, at) => {
    const record = Buffer.alloc(56 + 16 * path.length);
    record.writeInt32BE(at + 1, 0);
    record.writeInt32BE((record.length - 8) / 2, 4);
    [
      [type, 8],
      [1, 44],
      [path.length, 48],
    ].forEach(([value, offset]) => record.writeInt32LE(value, offset));
    path.flat().forEach((value, place) => record.writeDoubleLE(value, 56 + 8 * place));
    return record;
  });
  const header = Buffer.alloc(100);
  header.writeInt32BE(9994, 0);
  header.writeInt32LE(type, 32);
  return Buffer.concat([header, ...records]);
}

/** A .dbf of one text field. */
export function dbfOf(names: string[], encoding = 'utf8') {
  const width = 30;
  const header = Buffer.alloc(65);
  header.writeUInt32LE(names.length, 4);
  header.writeUInt16LE(header.length, 8);
  header.writeUInt16LE(width + 1, 10);
  header.write('NAME', 32);
  header.write('C', 43);
  [header[48], header[64]] = [width, 13];
  const records = names.map((name) =>
    Buffer.concat([Buffer.from(' '), iconv.encode(name, encoding), Buffer.alloc(width, ' ')], width + 1),
  );
  return Buffer.concat([header, ...records]);
}
