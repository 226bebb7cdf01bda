import type { JointTest, TermTest } from '@main/core/statistics/covariance';
import { pooledFit, randomFit, squaredCorrelations, withinFit, type PanelFit } from '@main/core/statistics/panel';
import {
  addedTest,
  errorVariance,
  PanelMoments,
  withinRegression,
  type Hausman,
  type Solved,
} from '@main/core/statistics/panel-moments';
import { oneWayEffects, twoWayEffects } from '@main/core/statistics/panel-effects';
import { extent } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import type { Options, Sample } from './sample';

export const SIGNIFICANT = 0.05;
/** With fewer clusters than this, Stata's degrees of freedom reject too often. */
const ENOUGH_CLUSTERS = 30;
/** Its joint test does so for longer, where the clusters differ in size. */
const ENOUGH_FOR_JOINT_TEST = 300;
/** The effects of the factor with fewer levels are solved for directly. */
const MOST_SOLVED_EFFECTS = 1500;
const FITS_EXACTLY = 1e-14;

export interface Estimate {
  sample: Sample;
  /** One for each of the sample's terms. */
  coefficients: TermTest[];
  constant: TermTest;
  joint: JointTest;
  /** Its degrees of freedom allow for having few clusters. */
  isAdjusted: boolean;
  isJointAdjusted: boolean;
  /** The significant terms that would not be so with that allowance. */
  fragile: number[];
  figures: Partial<
    Record<'r2' | 'r2Within' | 'r2WithinNetOfTime' | 'r2Between' | 'r2Overall' | 'sigmaE' | 'sigmaU' | 'theta', number>
  >;
  fit: PanelFit;
  moments: PanelMoments;
}

export interface Diagnosis {
  units?: JointTest;
  periods?: JointTest;
  hausman?: Hausman;
  mundlak?: JointTest;
}

type Squares = Pick<Solved, 'df' | 'residualSquares' | 'totalSquares'>;

const explained = (fit: Squares, { totalSquares } = fit): number => 1 - fit.residualSquares / totalSquares;
const isSound = ({ df, residualSquares, totalSquares }: Squares): boolean =>
  df >= 1 && residualSquares > FITS_EXACTLY * totalSquares;
const canSolve = ({ units, periods }: Sample): boolean => Math.min(units.count, periods.count) <= MOST_SOLVED_EFFECTS;

/** NaN if it cannot be estimated. */
const unitVariance = (moments: PanelMoments, { effects, components }: Options): number =>
  isSound(moments.fixed) ? moments.unitVariance(effects === 'random' ? components : 'baltagi-chang') : NaN;

function fitted(
  sample: Sample,
  moments: PanelMoments,
  options: Options,
): { fit?: PanelFit; figuresOf(this: void, fit: PanelFit): Estimate['figures'] } {
  const { units, periods } = sample;
  const oneWay = (fit: PanelFit): Estimate['figures'] => {
    const { within, between, overall } = squaredCorrelations(sample, fit);
    return {
      r2Within: within,
      r2Between: between,
      r2Overall: overall,
      sigmaE: Math.sqrt(errorVariance(moments.fixed)),
    };
  };
  switch (options.effects) {
    case 'pooled':
      return { fit: pooledFit(sample), figuresOf: (fit) => ({ r2: explained(fit) }) };
    case 'fixed':
      return { fit: withinFit(sample, oneWayEffects(units)), figuresOf: oneWay };
    case 'two-way':
      if (!canSolve(sample)) throw new UserError('panel.tooManyEffects', { max: MOST_SOLVED_EFFECTS });
      return {
        fit: withinFit(sample, twoWayEffects(units, periods)),
        figuresOf: (fit) => ({
          r2Within: explained(fit, moments.fixed),
          r2WithinNetOfTime: explained(fit),
          sigmaE: Math.sqrt(errorVariance(fit)),
        }),
      };
    default: {
      const variance = unitVariance(moments, options);
      const thetas = moments.thetas(variance);
      const { min, max } = extent(thetas);
      return {
        fit: variance >= 0 ? randomFit(sample, thetas) : undefined,
        figuresOf: (fit) => ({ ...oneWay(fit), sigmaU: Math.sqrt(variance), theta: min === max ? min : undefined }),
      };
    }
  }
}

export function estimate(sample: Sample, options: Options): Estimate {
  const { y, units, periods, clusters, columns } = sample;
  const counts = { rows: y.length, units: units.count, periods: periods.count };
  if (units.count < 2 || periods.count < 2) throw new UserError('panel.notAPanel', counts);
  const moments = new PanelMoments([...columns, y], units, oneWayEffects(units));
  const { fit, figuresOf } = fitted(sample, moments, options);
  if (!fit || fit.crowded || !isSound(fit)) throw new UserError('panel.cannotFit', counts);
  if (fit.kept.length === 0) throw new UserError('panel.allAbsorbed');

  const isClustered = options.errors === 'clustered';
  if (isClustered && clusters.count < 2) throw new UserError('panel.oneCluster');
  const { careful, usual } = fit.tests(isClustered ? clusters : 'classical');
  const [isAdjusted, isJointAdjusted] = [ENOUGH_CLUSTERS, ENOUGH_FOR_JOINT_TEST].map(
    (enough) => isClustered && options.fewClusters && clusters.count < enough,
  );
  const { term } = isAdjusted ? careful : usual;
  const coefficients = columns.map((_, place) => term(place));
  return {
    sample,
    coefficients,
    constant: term(columns.length),
    joint: (isJointAdjusted ? careful : usual).joint(fit.kept),
    isAdjusted,
    isJointAdjusted,
    fragile: fit.kept.filter(
      (place) => coefficients[place].p < SIGNIFICANT && !(careful.term(place).p < 2 * SIGNIFICANT),
    ),
    figures: figuresOf(fit),
    fit,
    moments,
  };
}

/** Whichever estimator was asked for, these compare the same models. */
export function diagnose({ sample, fit, moments }: Estimate, options: Options): Diagnosis {
  const { y, columns, units, periods, clusters } = sample;
  const { fixed } = moments;
  if (!isSound(fixed)) return {};
  const twoWay =
    options.effects === 'two-way'
      ? fit
      : canSolve(sample) && withinRegression([...columns, y], twoWayEffects(units, periods));
  const variance = unitVariance(moments, options);
  const thetas = variance >= 0 ? moments.thetas(variance) : undefined;
  const tested = (test?: JointTest): JointTest | undefined => (test && test.f >= 0 ? test : undefined);
  return {
    units: tested(addedTest(fixed, moments.pooled)),
    periods: twoWay && isSound(twoWay) ? tested(addedTest(twoWay, fixed)) : undefined,
    hausman: thetas && moments.hausman(thetas),
    mundlak: thetas && options.errors === 'clustered' ? tested(moments.mundlak(thetas, clusters)) : undefined,
  };
}
