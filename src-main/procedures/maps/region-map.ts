// A map of regions' values, for the chart builder and for results alike.
import { sortedPresent } from '@main/core/statistics/summary';
import { countUpTo } from '@shared/arrays/ascending';
import { UserError } from '@shared/errors';
import { message, sentenceIf, type Message, type Text } from '@shared/locales/text';
import type { ChartBlock } from '@shared/output/chart';
import type { MapLook } from '@shared/output/map';
import type { Atlas } from './atlas';
import { baseMapOf } from './base-map';
import { breaksOf, classNames, type ClassMethod } from './classes';

const MOST_AREAS_DRAWN = 60_000;
const MOST_NAMED = 8;

export interface Mapped {
  label: string;
  value: number;
  size?: number;
  /** Its place among the categories. */
  category?: number;
}

export interface MapOrder<M extends Mapped> extends Partial<
  Pick<MapLook, 'names' | 'scaleBar' | 'northArrow' | 'sizeTitle'>
> {
  atlas: Atlas;
  title: Text;
  legend: Text;
  /** One for each small map. */
  sheets: { title: Text; regions: M[] }[];
  fill:
    | { method: ClassMethod; count: number }
    | { breaks: number[] }
    | { categories: Text[]; palette: MapLook['palette'] }
    | 'continuous';
}

export const firstFew = (names: string[]): string[] =>
  names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), '…'] : names;

function filling(
  fill: MapOrder<Mapped>['fill'],
  sorted: Float64Array,
): {
  look: Pick<MapLook, 'palette' | 'classes' | 'zeroClass'>;
  classOf?: (region: Mapped) => number;
  notes: Message[];
} {
  const palette = sorted[0] < 0 && sorted.at(-1)! > 0 ? 'diverging' : 'rising';
  if (fill === 'continuous' || (sorted.length === 0 && !('categories' in fill)))
    return { look: { palette }, notes: [] };
  if ('categories' in fill)
    return {
      look: { palette: fill.palette, classes: fill.categories },
      classOf: ({ category }) => category ?? NaN,
      notes: [],
    };
  const breaks =
    'breaks' in fill ? [...new Set(fill.breaks)].sort((a, b) => a - b) : breaksOf(sorted, fill.method, fill.count);
  // Two hues would mislead unless they part at zero.
  const zeroClass = palette === 'diverging' && breaks.includes(0) ? breaks.indexOf(0) + 1 : undefined;
  return {
    look: { palette: zeroClass ? palette : 'rising', classes: classNames(breaks, sorted), zeroClass },
    classOf: ({ value }) => (Number.isNaN(value) ? NaN : countUpTo(breaks, value)),
    notes: 'method' in fill && breaks.length > 0 ? [message(`map.note.${fill.method}`)] : [],
  };
}

function sourceNotes(atlas: Atlas): Message[] {
  if ('provinces' in atlas) return [message('map.note.schematic')];
  return sentenceIf(atlas.approval !== '', 'map.note.approval', { approval: atlas.approval });
}

/** With the regions that each of its series draws. */
export function regionMap<M extends Mapped>(order: MapOrder<M>): { chart: Omit<ChartBlock, 'id'>; drawn: M[][] } {
  const { atlas, title, legend, sheets, fill, sizeTitle } = order;
  const { names = true, scaleBar = true, northArrow = true } = order;
  const { placeOf } = atlas;
  const columns = sheets.length <= 3 ? sheets.length : Math.ceil(Math.sqrt(sheets.length));
  const base = baseMapOf(atlas, columns);
  if (base.places.length * sheets.length > MOST_AREAS_DRAWN)
    throw new UserError('map.tooManyAreas', { max: MOST_AREAS_DRAWN });
  const drawn = sheets.map(({ regions }) => regions.filter(({ label }) => placeOf.has(label)));
  const lost = new Set(
    sheets.flatMap(({ regions }) => regions.flatMap(({ label }) => (placeOf.has(label) ? [] : label))),
  );
  const { look, classOf, notes } = filling(fill, sortedPresent(Float64Array.from(drawn.flat(), ({ value }) => value)));
  const axis = (own: Text): ChartBlock['x'] => ({ title: own, hidden: true });
  const chart: Omit<ChartBlock, 'id'> = {
    type: 'chart',
    title,
    x: axis(message('map.region')),
    y: axis(legend),
    z: { title: legend },
    map: { ...base, ...look, names, scaleBar, northArrow, sizeTitle },
    facets: sheets.length > 1 ? { columns, titles: sheets.map((sheet) => sheet.title) } : undefined,
    series: drawn.map((regions, facet) => ({
      mark: 'regions',
      facet,
      x: regions.map(({ label }) => label),
      y: regions.map(({ value }) => value),
      places: regions.map(({ label }) => placeOf.get(label)!),
      classes: classOf && regions.map(classOf),
      sizes: sizeTitle === undefined ? undefined : regions.map(({ size }) => size ?? NaN),
    })),
    notes: [
      ...notes,
      ...sourceNotes(atlas),
      ...sentenceIf(lost.size > 0, 'map.note.lost', { count: lost.size, names: firstFew([...lost]) }),
    ],
  };
  return { chart, drawn };
}
