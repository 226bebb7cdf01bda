import type { JointTest, TermTest } from '@main/core/statistics/covariance';
import {
  addedTest,
  hausmanTest,
  mundlakTest,
  pooledFit,
  randomFit,
  squaredCorrelations,
  thetasOf,
  unitVariance,
  withinFit,
  type Hausman,
  type PanelFit,
} from '@main/core/statistics/panel';
import { oneWayEffects, twoWayEffects } from '@main/core/statistics/panel-effects';
import { extent } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import type { Options, Sample } from './sample';

export const SIGNIFICANT = 0.05;
/** With fewer clusters than this, Stata's degrees of freedom reject too often. */
const ENOUGH_CLUSTERS = 30;
/** The effects of the factor with fewer levels are solved for directly. */
const MOST_SOLVED_EFFECTS = 1500;
const FITS_EXACTLY = 1e-24;

export interface Estimate {
  sample: Sample;
  /** One for each of the sample's terms. */
  coefficients: TermTest[];
  constant: TermTest;
  joint: JointTest;
  /** Its degrees of freedom allow for having few clusters. */
  isAdjusted: boolean;
  /** The significant terms that would not be so with that allowance. */
  fragile: number[];
  figures: Partial<
    Record<'r2' | 'r2Within' | 'r2WithinNetOfTime' | 'r2Between' | 'r2Overall' | 'sigmaE' | 'sigmaU' | 'theta', number>
  >;
  fixed?: PanelFit;
  twoWay?: PanelFit;
  pooled: PanelFit;
}

export interface Diagnosis {
  units?: JointTest;
  periods?: JointTest;
  hausman?: Hausman;
  mundlak?: JointTest;
}

const varianceOf = ({ residualSquares, df }: PanelFit): number => residualSquares / df;
const explained = (fit: PanelFit, { totalSquares } = fit): number => 1 - fit.residualSquares / totalSquares;
const isSound = (fit?: PanelFit): fit is PanelFit =>
  fit !== undefined && fit.df >= 1 && !fit.crowded && fit.residualSquares > FITS_EXACTLY * fit.totalSquares;

function randomEffects(
  sample: Sample,
  fixed: PanelFit | undefined,
  { components, effects }: Options,
): { fit: PanelFit; thetas: Float64Array; unit: number } | undefined {
  if (!isSound(fixed)) return undefined;
  const unit = unitVariance(sample, varianceOf(fixed), effects === 'random' ? components : 'baltagi-chang');
  if (Number.isNaN(unit)) return undefined;
  const thetas = thetasOf(sample.units, unit, varianceOf(fixed));
  return { fit: randomFit(sample, thetas), thetas, unit };
}

export function estimate(sample: Sample, options: Options): Estimate {
  const { y, units, periods, clusters, columns } = sample;
  const { effects } = options;
  const counts = { rows: y.length, units: units.count, periods: periods.count };
  if (units.count < 2 || periods.count < 2) throw new UserError('panel.notAPanel', counts);
  const canSolve = Math.min(units.count, periods.count) <= MOST_SOLVED_EFFECTS;
  if (effects === 'two-way' && !canSolve) throw new UserError('panel.tooManyEffects', { max: MOST_SOLVED_EFFECTS });
  const [pooled, fixed] = [pooledFit(sample), withinFit(sample, oneWayEffects(units))];
  const twoWay = canSolve ? withinFit(sample, twoWayEffects(units, periods)) : undefined;
  const random = effects === 'random' ? randomEffects(sample, fixed, options) : undefined;
  const fit = { pooled, fixed, 'two-way': twoWay, random: random?.fit }[effects];
  if (!isSound(fit)) throw new UserError('panel.cannotFit', counts);
  if (fit.kept.length === 0) throw new UserError('panel.allAbsorbed');

  const isClustered = options.errors === 'clustered';
  if (isClustered && clusters.count < 2) throw new UserError('panel.oneCluster');
  const errors = isClustered ? clusters : 'classical';
  const isAdjusted = isClustered && options.fewClusters && clusters.count < ENOUGH_CLUSTERS;
  const tests = fit.tests({ errors, keepsUsualDf: !isAdjusted });
  const coefficients = columns.map((_, place) => tests.term(place));
  const careful = isClustered && !isAdjusted ? fit.tests({ errors }) : tests;
  const { within, between, overall } = squaredCorrelations(sample, fit);
  const oneWay = {
    r2Within: within,
    r2Between: between,
    r2Overall: overall,
    sigmaE: fixed && Math.sqrt(varianceOf(fixed)),
  };
  const thetas = random && extent(random.thetas);
  const figures = {
    pooled: { r2: explained(fit) },
    fixed: oneWay,
    'two-way': {
      r2Within: explained(fit, fixed),
      r2WithinNetOfTime: explained(fit),
      sigmaE: Math.sqrt(varianceOf(fit)),
    },
    random: {
      ...oneWay,
      sigmaU: random && Math.sqrt(random.unit),
      theta: thetas?.min === thetas?.max ? thetas?.min : undefined,
    },
  }[effects];
  return {
    sample,
    coefficients,
    constant: tests.term(columns.length),
    // However many clusters there are, Stata's joint test rejects too often where their sizes differ.
    joint: (options.fewClusters ? careful : tests).joint(fit.kept),
    isAdjusted,
    fragile: fit.kept.filter(
      (place) => coefficients[place].p < SIGNIFICANT && !(careful.term(place).p < 2 * SIGNIFICANT),
    ),
    figures,
    fixed,
    twoWay,
    pooled,
  };
}

/** Whichever estimator was asked for, these compare the same models. */
export function diagnose({ sample, pooled, fixed, twoWay }: Estimate, options: Options): Diagnosis {
  if (!isSound(fixed)) return {};
  const random = randomEffects(sample, fixed, options);
  const canCluster = options.errors === 'clustered' && fixed.kept.length > 0;
  const tested = (test?: JointTest): JointTest | undefined => (test && test.f >= 0 ? test : undefined);
  return {
    units: tested(addedTest(fixed, pooled)),
    periods: isSound(twoWay) ? tested(addedTest(twoWay, fixed)) : undefined,
    hausman: random && hausmanTest(fixed, random.fit),
    mundlak: random && canCluster ? tested(mundlakTest(sample, random.thetas, fixed.kept, sample.clusters)) : undefined,
  };
}
