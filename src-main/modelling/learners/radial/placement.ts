import { pickRows } from '@main/core/algebra/matrix';
import { rowsOf } from '@main/core/algebra/rows';
import { assignToCentres } from '@main/core/clustering/centre-search';
import { quickCentres } from '@main/core/clustering/kmeans';
import { totalVariance } from '@main/core/distance/rows';
import type { Cases } from '@main/core/network/case-blocks';
import { minimise } from '@main/core/optimisers/minimise';
import { centresByRadius, growOnline, orthogonalSelection } from '@main/core/radial/centres';
import { gaussianUnit, layerError, packLayer, unpackLayer } from '@main/core/radial/hidden-layer';
import { ridgeWeights } from '@main/core/radial/output-weights';
import { axisSpreads, nearestWidths, responses, spreadWidths, type RadialUnits } from '@main/core/radial/units';
import { createRandom, shuffleInPlace } from '@main/core/random';
import { indices, thinned } from '@shared/arrays/indices';
import { mean } from '@shared/arrays/numbers';
import type { OptionValues } from '@shared/procedures/declaration';
import type { radialOptions } from '@shared/procedures/learners/rbf/declaration';
import { casesAt } from '../cases';

export type RadialSettings = OptionValues<typeof radialOptions>;
export type Size = { units?: number; radius?: number };

export interface Placed {
  centres: number[][];
  widths: number[];
  /** Units that online growth made and then dropped. */
  pruned?: number;
}

const MOST_PLACING_ROWS = 10_000;
const OLS = { rows: 2000, candidates: 400, widening: 2 };
const GRADIENT = { rows: 3000, iterations: 40, decay: 0.01 };
const AXIS_PRIOR_ROWS = 5;

const round = ({ centres, widths }: Placed): RadialUnits => ({
  centres,
  widths: widths.map((width) => [width]),
  response: 'gaussian',
});
const sampleOf = (cases: Cases, most: number): Cases => casesAt(cases, thinned(indices(cases.x.rows), most));

/** Moves the centres, widths and weights together down the gradient. */
function descend(cases: Cases, start: Placed, shouldStop: () => boolean): Placed {
  const [weights] = ridgeWeights(cases, (part) => responses(round(start), part), [GRADIENT.decay]);
  const layer = { units: start.centres.map((centre, unit) => [...centre, Math.log(start.widths[unit])]), weights };
  const error = layerError(gaussianUnit, layer.units.length, cases, GRADIENT.decay);
  const { units } = unpackLayer(minimise(error, packLayer(layer), [GRADIENT.iterations], shouldStop)[0], layer);
  return {
    centres: units.map((unit) => unit.slice(0, -1)),
    widths: units.map((unit) => Math.exp(Math.max(-20, Math.min(20, unit.at(-1)!)))),
  };
}

/** At most `most` centres, and their widths before any tuning. */
export function placeUnits(
  all: Cases,
  settings: RadialSettings,
  { units = 1, radius = 1 }: Size,
  most: number,
  seed: number,
  shouldStop: () => boolean,
): Placed {
  const cases = sampleOf(all, MOST_PLACING_ROWS);
  const { x } = cases;
  const order = shuffleInPlace(indices(x.rows), createRandom(seed));
  const scale = Math.sqrt(totalVariance(x));
  const withWidths = (centres: number[][]): Placed => {
    if (settings.width !== null) return { centres, widths: centres.map(() => settings.width!) };
    return {
      centres,
      widths:
        settings.widths === 'spread' ? spreadWidths(centres, scale) : nearestWidths(centres, settings.nearest, scale),
    };
  };
  const drawn = (count: number): number[][] => rowsOf(x, order.subarray(0, count));
  switch (settings.centres) {
    case 'random':
      return withWidths(drawn(units));
    case 'kmeans':
      return withWidths(quickCentres(x, units, seed));
    case 'radius':
      return withWidths(centresByRadius(pickRows(x, order), radius, most));
    case 'gradient':
      return descend(sampleOf(cases, GRADIENT.rows), withWidths(quickCentres(x, units, seed)), shouldStop);
    case 'online': {
      const grown = growOnline(cases, order, { error: settings.errorGoal, radius, most });
      return settings.width === null && settings.widths === 'auto' ? grown : { ...grown, ...withWidths(grown.centres) };
    }
    case 'ols': {
      const width = settings.width ?? OLS.widening * mean(withWidths(drawn(units)).widths);
      const candidates = drawn(Math.max(OLS.candidates, units));
      const sample = sampleOf(cases, OLS.rows);
      const design = responses(round({ centres: candidates, widths: candidates.map(() => width) }), sample.x);
      return withWidths(orthogonalSelection(design, sample.y, units).map((index) => candidates[index]));
    }
  }
}

/** The units at any multiple of their widths. Per-axis widths follow the spread of the rows that each unit is nearest to. */
export function shapeUnits(
  { x }: Cases,
  { centres, widths }: Placed,
  shape: RadialSettings['shape'],
): (factor: number) => RadialUnits {
  const spreads =
    shape === 'ellipse' || shape === 'bars'
      ? axisSpreads(x, centres, assignToCentres(x, centres).clusters, AXIS_PRIOR_ROWS)
      : centres.map(() => [1]);
  const own = spreads.map((spread, unit) => {
    const length = Math.sqrt(
      spread.reduce((sum, value) => sum + value * value, 0) / (shape === 'bars' ? 1 : spread.length),
    );
    return spread.map((value) => (widths[unit] * value) / length);
  });
  const response = shape === 'bars' || shape === 'normalised' ? shape : 'gaussian';
  return (factor) => ({ centres, widths: own.map((row) => row.map((width) => factor * width)), response });
}
