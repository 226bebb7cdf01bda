import { pickRows, type Matrix } from '@main/core/algebra/matrix';
import { fromRows, normaliseRows, rowsOf } from '@main/core/algebra/rows';
import { localAverages, type Locality } from '@main/core/distance/local-average';
import { totalVariance } from '@main/core/distance/rows';
import { axisSpreads, type RadialUnits } from '@main/core/radial/units';
import type { Monitor } from '@shared/jobs/context';
import type { OptionValues } from '@shared/procedures/declaration';
import { neighboursOptions } from '@shared/procedures/learners/neighbours/declaration';
import type { CasesPredictor } from '../predictors/cases';
import { radialOutputs } from '../predictors/radial';
import { centreOf, marks, numericCases, rowsByClass } from './cases';
import { defaultsOf, type Fit, type Learner, type TrainingSet } from './learner';
import { checkStoredRows } from './limits';
import { givenOr, tune, type Tuned, type Tuning } from './tuning';

const MOST_ROWS = 50_000;
const NEIGHBOURS = [1, 2, 3, 5, 7, 10, 15, 25, 40, 70];
/** In multiples of the inputs' root mean square distance from their centre. */
const WIDTHS = Array.from({ length: 15 }, (_, step) => 1.5 ** (1 - step));
const MEMBERSHIP_FACTORS = [1, 2, 4, 8];
const PRIOR_ROWS = 2;

type Stored = (rows: Int32Array) => { points: Matrix; outputs: Matrix };
type Local<Settings> = Learner<Settings, { tuning: Tuning }>;

/** Tunes how far around a row the stored points count. */
function fitLocal<Step extends Tuned>(
  learner: CasesPredictor['learner'],
  set: TrainingSet,
  { stored, steps, localityOf }: { stored: Stored; steps: Step[]; localityOf: (step: Step) => Locality },
  monitor: Monitor,
): Fit<{ tuning: Tuning }> {
  const shares = set.classCount > 0;
  const outputs = (_: object, rows: Int32Array, x: Matrix): Matrix[] => {
    const own = stored(rows);
    return localAverages(own.points, own.outputs, x, steps.map(localityOf)).map((average) =>
      shares ? normaliseRows(average) : average,
    );
  };
  const { chosen, outcome } = tune<object, Step>(set, { grid: {}, steps, outputs }, monitor);
  const own = stored(set.train);
  return {
    ...outcome,
    predictor: {
      kind: 'cases',
      learner,
      points: rowsOf(own.points),
      outputs: rowsOf(own.outputs),
      locality: localityOf(chosen),
      shares,
    },
  };
}

const everyRow =
  (set: TrainingSet): Stored =>
  (rows) => {
    const { x, y, weights } = numericCases(set, rows);
    return {
      points: x,
      outputs: weights ? { ...y, values: y.values.map((value, at) => value * weights[at % y.rows]) } : y,
    };
  };

function byWidth(
  set: TrainingSet,
  given: number | null,
): { steps: { width: number }[]; localityOf: (step: { width: number }) => Locality } {
  const scale = Math.sqrt(totalVariance(pickRows(set.x, set.train)));
  return {
    steps: givenOr(
      given,
      WIDTHS.map((width) => Number((width * scale).toPrecision(3))),
    ).map((width) => ({ width })),
    localityOf: ({ width }) => ({ width }),
  };
}

export const knn: Local<OptionValues<typeof neighboursOptions>> = {
  defaults: defaultsOf(neighboursOptions),
  fit(set, settings, _seed, monitor) {
    checkStoredRows('knn', set, MOST_ROWS);
    const steps = givenOr(
      settings.neighbours,
      NEIGHBOURS.filter((count) => count <= Math.max(1, set.train.length / 2)),
    ).map((neighbours) => ({ neighbours }));
    const byDistance = settings.weighting === 'distance';
    return fitLocal(
      'knn',
      set,
      { stored: everyRow(set), steps, localityOf: ({ neighbours }) => ({ neighbours, byDistance }) },
      monitor,
    );
  },
};

/** Specht's two networks are one Gaussian-weighted average: of the targets, or of the classes. */
const parzen = (learner: 'grnn' | 'pnn'): Local<{ width: number | null }> => ({
  defaults: { width: null },
  fit(set, { width }, _seed, monitor) {
    checkStoredRows(learner, set, MOST_ROWS);
    return fitLocal(learner, set, { stored: everyRow(set), ...byWidth(set, width) }, monitor);
  },
});

export const grnn = parzen('grnn');
export const pnn = parzen('pnn');

/** Each class's mean is its template. The width shapes only the probabilities. */
export const template: Local<object> = {
  defaults: {},
  fit(set, _settings, _seed, monitor) {
    const stored: Stored = (rows) => {
      const classes = rowsByClass(set, rows);
      return {
        points: fromRows(classes.map((own) => centreOf(set.x, own.rows))),
        outputs: fromRows(classes.map(({ position }) => marks(set.classCount, position))),
      };
    };
    return fitLocal('template', set, { stored, ...byWidth(set, null) }, monitor);
  },
};

/** Each class has a Gaussian fuzzy set on every input, and the class with the greatest product of memberships wins. */
export const membership: Local<object> = {
  defaults: {},
  fit(set, _settings, _seed, monitor) {
    const build = (rows: Int32Array, widthFactor: number): RadialUnits & { weights: number[][] } => {
      const classes = rowsByClass(set, rows);
      const positions = classes.map(({ position }) => position);
      const centres = classes.map((own) => centreOf(set.x, own.rows));
      const spreads = axisSpreads(
        pickRows(set.x, rows),
        centres,
        rows.map((row) => positions.indexOf(set.y.values[row])),
        PRIOR_ROWS,
      );
      return {
        response: 'normalised',
        centres,
        widths: spreads.map((own) => own.map((spread) => widthFactor * spread)),
        weights: Array.from({ length: set.classCount }, (_, position) =>
          marks(classes.length + 1, positions.indexOf(position)),
        ),
      };
    };
    const { chosen, calibration, outcome } = tune<{ widthFactor: number }>(
      set,
      {
        grid: { widthFactor: MEMBERSHIP_FACTORS },
        givesScores: true,
        outputs({ widthFactor }, rows, x) {
          const units = build(rows, widthFactor);
          return [radialOutputs(units, units.weights, x)];
        },
      },
      monitor,
    );
    return {
      ...outcome,
      predictor: { kind: 'radial', learner: 'membership', ...build(set.train, chosen.widthFactor), ...calibration },
    };
  },
};
