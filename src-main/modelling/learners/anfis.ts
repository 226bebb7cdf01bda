import { clusterPremises, gridPremises, hybridLearning, type AnfisEpoch } from '@main/core/fuzzy/anfis';
import { sugenoOutputs } from '@main/core/fuzzy/sugeno';
import { thinned } from '@shared/arrays/indices';
import { UserError } from '@shared/errors';
import type { OptionValues } from '@shared/procedures/declaration';
import { anfisOptions, MOST_RULES } from '@shared/procedures/learners/anfis/declaration';
import { numericCases } from './cases';
import { defaultsOf, type Learner } from './learner';
import { givenOr, tune, type Search, type Tried, type Tuned, type Tuning } from './tuning';

/** Limits on the number of consequent coefficients, since least squares holds a square matrix of that side. */
const COEFFICIENTS = { most: 2500, mostTuned: 300 };
const MOST_GRID_INPUTS = 3;
const SETS = [2, 3, 4, 5];
const RULES = [2, 4, 8, 16];
const PENALTIES = [10, 1, 0.1, 0.01, 1e-3, 1e-5];
const EPOCHS = [0, 5, 20];
const ROWS = { trial: 2000, final: 20_000 };

type Point = { sets?: number; rules?: number; penalty: number };

export const anfis: Learner<OptionValues<typeof anfisOptions>, { tuning: Tuning; errors: number[] }> = {
  defaults: defaultsOf(anfisOptions),
  fit(set, settings, seed, monitor) {
    const inputs = set.x.columns;
    const suitsGrid = settings.sets !== null || (settings.rules === null && inputs <= MOST_GRID_INPUTS);
    const isGrid = settings.start === 'auto' ? suitsGrid : settings.start === 'grid';
    const ruleCount = (size: number): number => (isGrid ? size ** inputs : size);
    const sizes = givenOr(isGrid ? settings.sets : settings.rules, isGrid ? SETS : RULES).filter(
      (size, index) =>
        index === 0 || ruleCount(size) * (inputs + 1) <= Math.min(COEFFICIENTS.mostTuned, set.train.length / 2),
    );
    const max = Math.min(MOST_RULES, Math.floor(COEFFICIENTS.most / (inputs + 1)));
    if (ruleCount(sizes[0]) > max)
      throw new UserError(isGrid ? 'anfis.ruleExplosion' : 'anfis.tooManyRules', { size: sizes[0], inputs, max });

    /** Epoch 0 and each one after it, up to a stop. */
    const train = ({ sets, rules, penalty }: Point, rows: Int32Array, epochs: number): AnfisEpoch[] => {
      const cases = numericCases(set, rows);
      const learning = hybridLearning(
        cases,
        isGrid ? gridPremises(cases.x, sets!) : clusterPremises(cases.x, rules!, seed),
        penalty,
      );
      const history = [learning.next().value];
      while (history.length <= epochs && !monitor.shouldStop()) history.push(learning.next().value);
      return history;
    };
    const search = <Settings extends Tuned>(
      grid: Search<Settings, object>['grid'],
      checkpoints: number[],
      fixed?: Point,
    ): Tried<Settings & { epochs: number }> =>
      tune(
        set,
        {
          grid,
          steps: checkpoints.map((epochs) => ({ epochs })),
          givesScores: true,
          mostRows: ROWS.trial,
          outputs(point, rows, x) {
            const history = train(fixed ?? (point as Point), rows, checkpoints.at(-1)!);
            return checkpoints.map((epoch) => sugenoOutputs((history[epoch] ?? history.at(-1)).system, x));
          },
        },
        monitor,
      );
    // The size and penalty are settled before the premises move, which costs a twentieth as much.
    const first = search<Point>({ [isGrid ? 'sets' : 'rules']: sizes, penalty: PENALTIES }, [0]);
    const { calibration, outcome, ...second } = search({}, givenOr(settings.epochs, EPOCHS), first.chosen);
    const chosen = { ...first.chosen, ...second.chosen };
    const later = outcome.details.tuning.trials.filter(({ settings: own }) => own.epochs! > 0);
    const trials = [
      ...first.outcome.details.tuning.trials,
      ...later.map(({ settings: own, error }) => ({ settings: { ...chosen, ...own }, error })),
    ];
    const history = train(chosen, thinned(set.train, ROWS.final), chosen.epochs);
    return {
      ...outcome,
      predictor: { kind: 'sugeno', ...history.at(-1)!.system, ...calibration },
      details: { tuning: { chosen, trials }, errors: history.map(({ error }) => error) },
    };
  },
};
