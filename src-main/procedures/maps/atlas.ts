// The places that a dataset's regions are found among: the user's boundaries, or else China's provinces.
import { UserError } from '@shared/errors';
import { bilingual, type Text } from '@shared/locales/text';
import { regionsAmong } from '@shared/regions/gazetteer';
import { counterparts } from '@shared/regions/match-regions';
import { provinces, type Province } from '@shared/regions/provinces';
import { isShapeColumn, outlineInCell, type Position } from '@shared/regions/shapes';
import type { Column, Table } from '@shared/table/table';
import { shownValue } from '../transforms/groups';

const MOST_LABELS = 20_000;
const CODE = /^\d+$/;

export interface Area {
  name: Text;
  rings: Position[][];
}

export type Atlas = {
  /** From a region's label in the data to its place in the list. */
  placeOf: Map<string, number>;
} & ({ provinces: Province[] } | { areas: Area[]; lines: Position[][]; approval: string });

/** Undefined unless most of the labels are provinces. */
export function provinceAtlas(labels: string[]): Atlas | undefined {
  if (labels.length > MOST_LABELS) return undefined;
  const all = provinces();
  const places = new Map(all.map(({ region }, place) => [region, place]));
  const found = [...regionsAmong(labels)].filter(([, region]) => places.has(region));
  if (found.length <= labels.length / 2) return undefined;
  return { provinces: all, placeOf: new Map(found.map(([label, region]) => [label, places.get(region)!])) };
}

/** The rows of each name. Several are one region's islands, unless they may be different places that share a name. */
function rowsByName(column: Column, rows: number[], attributes: Column[]): Map<string, number[]> {
  const named = Map.groupBy(rows, (row) => shownValue(column, row));
  named.delete('');
  const known = regionsAmong([...named.keys()]);
  const isOnePlace = ([name, own]: [string, number[]]): boolean =>
    own.length === 1 ||
    known.has(name) ||
    CODE.test(name) ||
    attributes.every(({ values }) => own.every((row) => Object.is(values[row], values[own[0]])));
  return new Map([...named].filter(isOnePlace));
}

/** The regions are looked for in whichever of the boundaries' columns names most of them. */
function boundaryAtlas(labels: string[], { columns }: Table): Atlas {
  const outlines = columns.find(isShapeColumn);
  const shapes = Array.from(outlines?.values ?? [], outlineInCell);
  const rows = [...shapes.keys()].filter((row) => shapes[row]?.kind === 'area');
  if (!outlines || rows.length === 0) throw new UserError('map.notBoundaries');
  if (Math.max(labels.length, rows.length) > MOST_LABELS)
    throw new UserError('map.tooManyRegions', { max: MOST_LABELS });
  const attributes = columns.filter((column) => column !== outlines);
  const [best] = attributes
    .filter(({ type, values }) => type === 'text' || values.some(Number.isInteger))
    .map((column) => {
      const named = rowsByName(column, rows, attributes);
      return { named, matches: counterparts(labels, [...named.keys()]) };
    })
    .sort((a, b) => b.matches.size - a.matches.size);
  if (!best?.matches.size) throw new UserError('map.noneMatched', { names: labels.slice(0, 3) });

  const inWords = attributes.find(({ type, values }) => type === 'text' && !CODE.test(values[rows[0]] ?? ''));
  const grouped = new Set([...best.named.values()].flat());
  const groups = [...best.named, ...rows.filter((row) => !grouped.has(row)).map((row) => ['', [row]] as const)];
  const known = regionsAmong([...best.named.keys()].filter((name) => !CODE.test(name)));
  const areas = groups.map(([name, own]) => ({
    name: known.has(name)
      ? bilingual(...known.get(name)!.name)
      : CODE.test(name) && inWords
        ? shownValue(inWords, own[0])
        : name,
    rings: own.flatMap((row) => shapes[row]!.paths),
  }));
  const places = new Map(groups.map(([name], place) => [name, place]));
  return {
    areas,
    lines: shapes.flatMap((shape) => (shape?.kind === 'line' ? shape.paths : [])),
    approval: outlines.label.trim(),
    placeOf: new Map(Array.from(best.matches, ([label, name]) => [label, places.get(name)!])),
  };
}

/** `labels` are distinct. */
export const atlasFor = (labels: string[], boundaries?: Table): Atlas | undefined =>
  boundaries ? boundaryAtlas(labels, boundaries) : provinceAtlas(labels);
