import { pickRows, type Matrix } from '@main/core/algebra/matrix';
import { weightedSums } from '@main/core/algebra/rows';
import { quickCentres } from '@main/core/clustering/kmeans';
import { totalVariance } from '@main/core/distance/rows';
import type { Cases } from '@main/core/network/case-blocks';
import { leastMeanSquares, ridgeWeights } from '@main/core/radial/output-weights';
import { nearestWidths, responses, type RadialUnits } from '@main/core/radial/units';
import { createRandom } from '@main/core/random';
import { indices, thinned } from '@shared/arrays/indices';
import { UserError } from '@shared/errors';
import { MOST_RADIAL_UNITS, radialOptions } from '@shared/procedures/learners/rbf/declaration';
import { radialOutputs } from '../../predictors/radial';
import { casesAt, numericCases, rowsByClass } from '../cases';
import { defaultsOf, type Learner } from '../learner';
import { epochsFor } from '../limits';
import { givenOr, tune, type Tuning } from '../tuning';
import { placeUnits, shapeUnits, type RadialSettings, type Size } from './placement';

const UNITS = [3, 6, 12, 25, 50, 100, 200, 400];
const MOST_GROWN = 400;
const MOST_BY_GRADIENT = 25;
const MOST_TUNED_BARS = 400;
/** In multiples of the inputs' root mean square distance from their centre. */
const RADII = [1.4, 1, 0.7, 0.5, 0.35, 0.25, 0.15, 0.08];
const WIDTH_FACTORS = [0.7, 1.5, 3, 6];
const PENALTIES = [1, 0.03, 1e-3, 1e-5, 1e-8];
const LMS = { rate: 0.5, steps: 30_000, epochs: 200, rows: 10_000 };
const TRIAL_ROWS = 4000;

type Step = { widthFactor?: number; penalty?: number };

export const rbf: Learner<RadialSettings, { tuning: Tuning; pruned?: number }> = {
  defaults: defaultsOf(radialOptions),
  fit(set, settings, seed, monitor) {
    const { centres, shape } = settings;
    const perUnit = shape === 'bars' ? set.x.columns : 1;
    const most = Math.floor(MOST_RADIAL_UNITS / perUnit);
    if ((settings.units ?? 1) > most) throw new UserError('radial.tooManyBars', { max: MOST_RADIAL_UNITS });
    const mostTuned = Math.max(
      1,
      Math.floor(
        Math.min(0.7 * set.train.length, centres === 'gradient' ? MOST_BY_GRADIENT : MOST_TUNED_BARS / perUnit),
      ),
    );
    const scale = Math.sqrt(totalVariance(pickRows(set.x, set.train)));
    const grid =
      centres === 'radius' || centres === 'online'
        ? {
            radius: givenOr(
              settings.radius,
              RADII.map((radius) => Number((radius * scale).toPrecision(3))),
            ),
          }
        : {
            units: givenOr(
              settings.units,
              UNITS.map((units) => Math.min(units, mostTuned)),
            ),
          };
    const tunesWidth = settings.width === null && settings.widths === 'auto' && centres !== 'gradient';
    const factors = tunesWidth ? WIDTH_FACTORS : [1];
    const penalties = settings.weights === 'lms' ? [] : PENALTIES;
    const steps = factors.flatMap((widthFactor): Step[] => {
      const own = tunesWidth ? { widthFactor } : {};
      return penalties.length > 0 ? penalties.map((penalty) => ({ ...own, penalty })) : [own];
    });
    const fixed = {
      ...(centres === 'online' && { errorGoal: settings.errorGoal }),
      ...(settings.width === null && settings.widths !== 'spread' && { nearest: settings.nearest }),
    };
    let stopped = false;
    const shouldStop = (): boolean => (stopped ||= monitor.shouldStop());
    const place = (cases: Cases, size: Size): ReturnType<typeof placeUnits> =>
      placeUnits(cases, settings, size, Math.min(most, MOST_GROWN), seed, shouldStop);
    const solve = (cases: Cases, units: RadialUnits, wanted: number[]): number[][][] => {
      if (settings.weights !== 'lms') return ridgeWeights(cases, (part) => responses(units, part), wanted);
      const sample = casesAt(cases, thinned(indices(cases.x.rows), LMS.rows));
      const epochs = epochsFor(sample.x.rows, LMS.steps, LMS.epochs);
      return [
        leastMeanSquares(
          { ...sample, x: responses(units, sample.x) },
          LMS.rate,
          epochs,
          createRandom(seed),
          shouldStop,
        ),
      ];
    };
    const outputs = (size: Size, rows: Int32Array, x: Matrix): Matrix[] => {
      const cases = numericCases(set, rows);
      return factors.map(shapeUnits(cases, place(cases, size), shape)).flatMap((units) => {
        const active = responses(units, x);
        return solve(cases, units, penalties).map((weights) => weightedSums(active, weights));
      });
    };
    const { chosen, calibration, outcome } = tune<Size, Step>(
      set,
      { grid, steps, fixed, givesScores: true, mostRows: TRIAL_ROWS, outputs },
      monitor,
    );
    const cases = numericCases(set, set.train);
    const placed = place(cases, chosen);
    const units = shapeUnits(cases, placed, shape)(chosen.widthFactor ?? 1);
    const [weights] = solve(cases, units, [chosen.penalty ?? 0]);
    return {
      ...outcome,
      predictor: { kind: 'radial', learner: 'rbf', ...units, weights, ...calibration },
      details: { ...outcome.details, pruned: placed.pruned },
    };
  },
};

const RBPNN = { factors: [0.25, 0.4, 0.7, 1.2], penalty: 1e-6 };

/** Huang's radial-basis probabilistic network: units are summed by class, and least squares weighs the sums. */
export const rbpnn: Learner<Pick<RadialSettings, 'units' | 'width'>, { tuning: Tuning }> = {
  defaults: { units: null, width: null },
  fit(set, settings, seed, monitor) {
    const steps = settings.width === null ? RBPNN.factors.map((widthFactor) => ({ widthFactor })) : [{}];
    const build = (count: number, rows: Int32Array, wanted: Step[]): (RadialUnits & { weights: number[][] })[] => {
      const cases = numericCases(set, rows);
      const byClass = rowsByClass(set, rows).map((own) =>
        quickCentres(pickRows(set.x, own.rows), Math.ceil((count * own.rows.length) / rows.length), seed),
      );
      const centres = byClass.flat();
      const owners = byClass.flatMap((own, index) => own.map(() => index));
      const summing = byClass.map((_, index) => [...owners.map((owner) => Number(owner === index)), 0]);
      const widths = nearestWidths(centres, 2, 1);
      const shared = widths.reduce((sum, width) => sum + width / widths.length, 0);
      return wanted.map(({ widthFactor = 1 }) => {
        const units: RadialUnits = {
          centres,
          widths: centres.map(() => [settings.width ?? widthFactor * shared]),
          response: 'normalised',
        };
        const [weights] = ridgeWeights(cases, (part) => radialOutputs(units, summing, part), [RBPNN.penalty]);
        return { ...units, weights: weights.map((own) => [...owners.map((owner) => own[owner]), own.at(-1)!]) };
      });
    };
    const { chosen, calibration, outcome } = tune<{ units: number }, Step>(
      set,
      {
        grid: {
          units: givenOr(
            settings.units,
            UNITS.map((units) => Math.min(units, set.train.length)),
          ),
        },
        steps,
        fixed: settings.width === null ? {} : { width: settings.width },
        givesScores: true,
        mostRows: TRIAL_ROWS,
        outputs: ({ units }, rows, x) => build(units, rows, steps).map((own) => radialOutputs(own, own.weights, x)),
      },
      monitor,
    );
    return {
      ...outcome,
      predictor: { kind: 'radial', learner: 'rbpnn', ...build(chosen.units, set.train, [chosen])[0], ...calibration },
    };
  },
};
