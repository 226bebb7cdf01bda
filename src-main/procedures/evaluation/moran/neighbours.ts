// Who neighbours whom, among the regions that a period has.
import type { Links } from '@main/core/statistics/moran';
import { sum } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { message, type Message } from '@shared/locales/text';
import type { OptionsOf } from '@shared/procedures/declaration';
import type { moran } from '@shared/procedures/evaluation/moran/declaration';
import { counterparts } from '@shared/regions/match-regions';
import type { NumericColumn, Table } from '@shared/table/table';
import { atlasFor } from '../../maps/atlas';
import { shownValue } from '../../transforms/groups';
import { geographyOf } from './geography';

export type Options = OptionsOf<typeof moran>;

/** Where every pair of regions is looked at. */
const MOST_PAIRED = { distance: 1000, nearest: 5000 };

/** For each of the places, its weights on the others by their positions in the list. */
type Weights = Map<number, number>[];

export interface Source {
  placeOf: Map<string, number>;
  /** With the pairs that were made neighbours because the first had none. */
  among(this: void, places: number[]): { weights: Weights; joined: [number, number][] };
  methods: Message;
}

/** A square matrix, with names in its first column and, in any order, in its header. */
function matrixSource(labels: string[], { columns: [first, ...others], rowCount }: Table): Source {
  const names = Array.from({ length: first ? rowCount : 0 }, (_, row) => shownValue(first, row));
  const matched = counterparts(
    names,
    others.map(({ name }) => name),
  );
  const byName = new Map(others.map((column) => [column.name, column]));
  const columns = names.map((name) => byName.get(matched.get(name) ?? ''));
  const stray = names.find((_, at) => !columns[at]);
  if (names.length !== others.length || new Set(columns).size < names.length || stray !== undefined)
    throw stray === undefined || names.length !== others.length
      ? new UserError('moran.notSquare', { rows: names.length, columns: others.length })
      : new UserError('moran.noColumn', { name: stray });
  const bad = others.find(({ type, values }) =>
    type === 'number' ? values.some((value) => value < 0) : values.some((value) => value !== null),
  );
  if (bad) throw new UserError('moran.badWeights', { name: bad.name });
  const places = new Map(names.map((name, place) => [name, place]));
  return {
    placeOf: new Map(Array.from(counterparts(labels, names), ([label, name]) => [label, places.get(name)!])),
    among: (own) => ({
      weights: own.map(
        (from) =>
          new Map(
            own.flatMap((to, at) => {
              const weight = (columns[to] as NumericColumn).values[from];
              return to !== from && weight > 0 ? [[at, weight] as const] : [];
            }),
          ),
      ),
      joined: [],
    }),
    methods: message('moran.methods.matrix'),
  };
}

function ruleSource(labels: string[], { rule, nearest, islands }: Options, boundaries?: Table): Source {
  const atlas = atlasFor(labels, boundaries);
  if (!atlas) throw new UserError('moran.needsNeighbours');
  const { distance, borders, nearestCoast } = geographyOf(atlas);
  const most = rule === 'contiguity' ? Infinity : MOST_PAIRED[rule === 'nearest' ? rule : 'distance'];
  if (atlas.placeOf.size > most) throw new UserError('moran.tooManyPairs', { max: most });

  function touching(places: number[]): ReturnType<Source['among']> {
    const positions = new Map(places.map((place, at) => [place, at]));
    const weights = places.map(
      (place) =>
        new Map(
          [...borders(place)].flatMap((other) => (positions.has(other) ? [[positions.get(other)!, 1] as const] : [])),
        ),
    );
    const alone =
      islands === 'join' && places.length > 1 ? [...places.keys()].filter((at) => weights[at].size === 0) : [];
    const joined = alone.map((at): [number, number] => {
      const others = places.toSpliced(at, 1);
      return [at, positions.get(others[nearestCoast(places[at], others)])!];
    });
    for (const [a, b] of joined) {
      weights[a].set(b, 1);
      weights[b].set(a, 1);
    }
    return { weights, joined };
  }

  function byDistance(places: number[]): ReturnType<Source['among']> {
    const weights = places.map((from) => {
      const others = places.flatMap((to, at): [number, number][] =>
        to === from ? [] : [[at, Math.max(1e-9, distance(from, to))]],
      );
      if (rule === 'nearest')
        return new Map(
          others
            .sort((a, b) => a[1] - b[1])
            .slice(0, nearest)
            .map(([at]) => [at, 1]),
        );
      return new Map(others.map(([at, length]) => [at, length ** (rule === 'distance' ? -1 : -2)]));
    });
    return { weights, joined: [] };
  }

  const kind = 'provinces' in atlas ? 'provinces' : 'boundaries';
  const between = message(`moran.between.${kind}`);
  return {
    placeOf: atlas.placeOf,
    among: rule === 'contiguity' ? touching : byDistance,
    methods: message(rule === 'contiguity' ? `moran.methods.contiguity.${kind}` : `moran.methods.${rule}`, {
      between,
      count: nearest,
    }),
  };
}

export const sourceOf = (
  labels: string[],
  options: Options,
  { neighbours, boundaries }: Record<string, Table | undefined>,
): Source => (neighbours ? matrixSource(labels, neighbours) : ruleSource(labels, options, boundaries));

export interface Neighbourhood {
  /** The positions of those that have neighbours, in the list that was given. `links` are among these. */
  kept: number[];
  links: Links[];
  joined: [string, string][];
}

/** Leaving out a region may leave another alone, where weights are not symmetric. */
export function neighbourhoodOf(labels: string[], source: Source, kept = [...labels.keys()]): Neighbourhood {
  const { weights, joined } = source.among(kept.map((at) => source.placeOf.get(labels[at])!));
  const linked = kept.filter((_, at) => weights[at].size > 0);
  if (linked.length < kept.length) return neighbourhoodOf(labels, source, linked);
  const links = weights.map((own) => {
    const sorted = [...own].sort(([a], [b]) => a - b);
    const total = sum(sorted.map(([, weight]) => weight));
    return {
      to: Int32Array.from(sorted, ([to]) => to),
      weights: Float64Array.from(sorted, ([, weight]) => weight / total),
    };
  });
  return { kept, links, joined: joined.map(([a, b]) => [labels[kept[a]], labels[kept[b]]]) };
}
