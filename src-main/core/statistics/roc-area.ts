import { meanOf, sizeOf, type Cases } from './cases';
import { clusteredMeans } from './by-unit';
import { NORMAL_975, student975, studentTwoSided } from './distributions';
import { casesByGroup } from './group-tests';
import { brunnerMunzel, exactP, kruskalWallis, passingBoth, placements } from './rank-tests';

/** With fewer cases than this in a class, DeLong's interval is too narrow. */
const AMPLE_CLASS = 20;

export type Area = Record<'auc' | 'se' | 'p' | 'lower95' | 'upper95', number>;

/** How the rows depend on each other. */
export interface Likeness {
  /** Errors are clustered by them, as by Obuchowski. */
  units?: Int32Array[];
  /** The independent cases of each class, where every unit keeps to one. */
  unitMeans?: Cases[];
  /** Of the variance, in a series. */
  inflation?: number;
}

/** Newcombe's score interval, which keeps a width where the classes do not overlap. */
function scoreLimit(auc: number, [m, n]: number[], end: 0 | 1): number {
  let [inside, outside] = [auc, end as number];
  for (let step = 0; step < 50; step++) {
    const area = (inside + outside) / 2;
    const shape = 1 + ((m + n) / 2 - 1) * ((1 - area) / (2 - area) + area / (1 + area));
    if ((area - auc) ** 2 < (NORMAL_975 ** 2 * area * (1 - area) * shape) / (m * n)) inside = area;
    else outside = area;
  }
  return inside;
}

/** Each row's placement, which `casesByGroup` would list class by class in the order of the rows. */
function byRow(placed: Cases[], { values }: Cases, classes: Float64Array): Float64Array {
  const next = [0, 0];
  return values.map((value, row) =>
    Number.isNaN(value + classes[row]) ? NaN : placed[classes[row]].values[next[classes[row]]++],
  );
}

/** The chance that a case of class 0 scores above one of class 1. */
export function rocArea(cases: Cases, classes: Float64Array, { units, unitMeans, inflation = 1 }: Likeness): Area {
  const parts = casesByGroup(cases, classes, 2);
  const ranks = kruskalWallis(parts);
  const placed = placements(ranks);
  const auc = meanOf(placed[0]);
  const clustered = units && clusteredMeans({ ...cases, values: byRow(placed, cases, classes) }, classes, 2, units);
  const { se: plain, df } = clustered ? { se: clustered.se, df: clustered.df2 } : brunnerMunzel(placed);
  const se = plain * Math.sqrt(inflation);
  const classical = unitMeans ? kruskalWallis(unitMeans) : ranks;
  const p = passingBoth(exactP(classical) ?? classical.p, studentTwoSided((auc - 0.5) / se, df));
  const sizes = (unitMeans ?? parts).map((part) =>
    Math.max(1, Math.min(sizeOf(part) / inflation, units?.length ?? Infinity)),
  );
  const margin = se * (units ? student975(df) : NORMAL_975) || 0;
  const isFew = Math.min(...sizes) < AMPLE_CLASS || margin === 0;
  const [lower, upper] = ([0, 1] as const).map((end) => (isFew ? scoreLimit(auc, sizes, end) : auc));
  return {
    auc,
    se,
    p,
    lower95: Math.max(0, Math.min(lower, auc - margin)),
    upper95: Math.min(1, Math.max(upper, auc + margin)),
  };
}
