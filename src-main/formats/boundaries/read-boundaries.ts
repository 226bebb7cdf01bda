// GeoJSON and shapefiles become a table with a row for each region.
import { readFile, stat } from 'node:fs/promises';
import { UserError } from '@shared/errors';
import type { ImportOptions } from '@shared/import/options';
import { sentenceIf } from '@shared/locales/text';
import { SHAPE_COLUMN, shapeCell } from '@shared/regions/shapes';
import { NO_STRUCTURE } from '@shared/structure/structure';
import { numberColumn, tableOf, textColumn, type Column } from '@shared/table/table';
import { freeName } from '@shared/table/variable';
import { damaged, tooLarge } from '../limits';
import type { OpenedSource, Sheet } from '../open-source';
import { unzip } from '../workbook/unzip';
import { BOUNDARY_LIMITS, featuresOf, fieldsOf, tooDetailed, type Feature } from './features';
import { kindOfLayer, readLayer, type Layer } from './shapefile';
import { pointsIn, simplified } from './simplify';

const APPROVAL = /(?:\p{sc=Han}S|GS\p{sc=Han}?)\s*[(（]\d{4}[)）]\s*\d+号?/u;
const COMPANIONS = ['dbf', 'prj', 'cpg'] as const;
const MOST_LAYERS = 50;
/** A preview shows only how an outline's cell begins. */
const PREVIEWED_POINTS = 4;

interface Reading {
  name: string;
  options: ImportOptions;
  preview: boolean;
}

function attributeColumns(features: Feature[]): Column[] {
  const fields = new Set<string>();
  for (const { properties } of features)
    for (const [field, value] of Object.entries(properties)) {
      if (typeof value === 'string' || typeof value === 'number') fields.add(field);
      if (fields.size > BOUNDARY_LIMITS.fields) throw tooDetailed();
    }
  const taken = new Set([SHAPE_COLUMN]);
  return Array.from(fields, (field) => {
    const name = freeName(field.trim() || 'field', taken);
    taken.add(name);
    const values = features.map(({ properties: { [field]: value } }) =>
      typeof value === 'string'
        ? value.replaceAll('\0', '').trim() || null
        : Number.isFinite(value)
          ? (value as number)
          : null,
    );
    return values.some((value) => typeof value === 'string')
      ? textColumn(
          name,
          values.map((value) => (value === null ? null : String(value))),
          { role: 'id' },
        )
      : numberColumn(
          name,
          values.map((value) => (value as number | null) ?? NaN),
        );
  });
}

function sheetOf(features: Feature[], { name, options, preview }: Reading): Sheet {
  const given = features.map(({ shape }) => shape);
  if (!given.some(({ kind }) => kind === 'area')) throw new UserError('boundaries.noAreas');
  const shapes = preview
    ? given.map(({ kind, paths }) => ({ kind, paths: [paths[0].slice(0, PREVIEWED_POINTS)] }))
    : simplified(given);
  const label = options.approval ?? APPROVAL.exec(name)?.[0] ?? '';
  const outlines = textColumn(SHAPE_COLUMN, shapes.map(shapeCell), { label, role: 'none' });
  return {
    table: { ...tableOf([...attributeColumns(features), outlines]), structure: NO_STRUCTURE },
    isSettled: true,
    warnings: sentenceIf(!preview && shapes !== given, 'boundaries.simplified', {
      from: pointsIn(given),
      to: pointsIn(shapes),
    }),
  };
}

function checkSize(bytes: number): void {
  if (bytes > BOUNDARY_LIMITS.bytes) throw tooLarge(BOUNDARY_LIMITS.bytes);
}

function parsed(utf8: Buffer): unknown {
  checkSize(utf8.length);
  try {
    return JSON.parse(utf8.toString());
  } catch {
    throw damaged();
  }
}

export function openGeoJson(utf8: Buffer, reading: Reading): OpenedSource {
  const content = fieldsOf(parsed(utf8));
  if (content.type === 'Topology') throw new UserError('boundaries.noAreas');
  const sheet = sheetOf(featuresOf(content.type === 'Feature' ? [content] : content.features), reading);
  return { name: reading.name, sheets: [], partial: false, sheet: () => sheet };
}

/** Each layer of areas is a sheet. Layers of lines, such as those of borders at sea, are drawn with every one. */
async function openLayers(layers: Map<string, Layer>, reading: Reading): Promise<OpenedSource> {
  if (layers.size > MOST_LAYERS) throw tooDetailed();
  const read = async (kind: 'area' | 'line'): Promise<Map<string, Feature[]>> => {
    const features = new Map<string, Feature[]>();
    for (const [name, layer] of layers)
      if (kindOfLayer(layer) === kind) features.set(name, await readLayer(layer, reading.options.encoding));
    return features;
  };
  const areas = await read('area');
  const paths = [...(await read('line')).values()].flat().flatMap(({ shape }) => shape.paths);
  const lines: Feature[] = paths.length > 0 ? [{ shape: { kind: 'line', paths }, properties: {} }] : [];
  const names = [...areas.keys()];
  if (names.length === 0) throw new UserError('boundaries.noAreas');
  return {
    name: reading.name,
    sheets: names.length > 1 ? names : [],
    partial: false,
    sheet: (name) => sheetOf([...(areas.get(name) ?? areas.get(names[0])!), ...lines], reading),
  };
}

export function openZippedShapefiles(zip: Buffer, reading: Reading): Promise<OpenedSource> {
  const files = unzip(zip, BOUNDARY_LIMITS.bytes).filter(([path]) => !path.includes('__MACOSX'));
  const byPath = new Map(files.map(([path, content]) => [path.toLowerCase(), content]));
  const layers = new Map<string, Layer>();
  for (const [path, shp] of files.filter(([own]) => /\.shp$/i.test(own))) {
    const stem = path.slice(0, -4);
    const [dbf, prj, cpg] = COMPANIONS.map((ending) => byPath.get(`${stem.toLowerCase()}.${ending}`));
    layers.set(freeName(stem.replace(/.*[/\\]/, ''), layers), { shp, dbf, prj, cpg });
  }
  return openLayers(layers, reading);
}

/** A .shp file, with the files of the same name that lie beside it. */
export async function openShapefile(path: string, shp: Buffer, reading: Reading): Promise<OpenedSource> {
  checkSize(shp.length);
  const beside = async (ending: string): Promise<Buffer | undefined> => {
    const own = path.replace(/\.\w+$/, (given) => `.${given === '.SHP' ? ending.toUpperCase() : ending}`);
    const found = own === path ? undefined : await stat(own).catch(() => undefined);
    checkSize(found?.size ?? 0);
    return found?.isFile() ? readFile(own) : undefined;
  };
  const [dbf, prj, cpg] = await Promise.all(COMPANIONS.map(beside));
  return openLayers(new Map([[reading.name, { shp, dbf, prj, cpg }]]), reading);
}
