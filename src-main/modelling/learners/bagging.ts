import { pickRows, type Matrix } from '@main/core/algebra/matrix';
import { rowsOf } from '@main/core/algebra/rows';
import { below, createRandom, deriveSeed } from '@main/core/random';
import { joinIndices, thinned } from '@shared/arrays/indices';
import { indexOfGreatest, mean } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { duringPart } from '@shared/jobs/context';
import type { OptionValues } from '@shared/procedures/declaration';
import { baggingOptions } from '@shared/procedures/learners/bagging/declaration';
import { kindOf } from '../predictors';
import { memberOutputs, type Member } from '../predictors/ensemble';
import type { SimplePredictor } from '../predictors/simple';
import { rowsByClass } from './cases';
import { defaultsOf, type Learner, type LearnerOf, type TrainingSet } from './learner';
import { MOST_STORED_VALUES } from './limits';
import { meanLoss } from './tuning';

const MOST_OUT_OF_BAG = 2000;

/** Each class's F score in a member's confusion matrix, drawn towards one half where it has few rows. */
function classMerits({ y, classCount }: TrainingSet, rows: Int32Array, outputs: Matrix): number[] {
  const [right, either] = [0, 1].map(() => new Array<number>(classCount).fill(0));
  rowsOf(outputs).forEach((shares, i) => {
    const [truth, guess] = [y.values[rows[i]], indexOfGreatest(shares)];
    if (truth === guess) right[truth]++;
    either[truth]++;
    either[guess]++;
  });
  return right.map((count, position) => (2 * count + 0.5) / (either[position] + 1));
}

/** Each member learns from a bootstrap sample, drawn class by class, and tunes itself on the rows that it left out. */
export const baggingLearner = (learnerOf: LearnerOf): Learner<OptionValues<typeof baggingOptions>, object> => ({
  defaults: defaultsOf(baggingOptions),
  fit(set, { learner: id, members: wanted, fusion }, seed, monitor) {
    if (fusion !== 'mean' && set.classCount === 0) throw new UserError('bagging.needsClasses');
    const learner = learnerOf(id);
    const strata = set.classCount > 0 ? rowsByClass(set, set.train).map(({ rows }) => rows) : [set.train];
    const bagged: { predictor: SimplePredictor; error: number; merits: number[] }[] = [];
    do {
      const ownSeed = deriveSeed(seed, bagged.length);
      const random = createRandom(ownSeed);
      const train = joinIndices(strata.map((rows) => rows.map(() => rows[below(random, rows.length)]))).sort();
      const drawn = new Set(train);
      const left = joinIndices([set.train, set.validation]).filter((row) => !drawn.has(row));
      const validation = thinned(left.length > 0 ? left : set.train, MOST_OUT_OF_BAG);
      const own = { ...set, train, validation: new Int32Array(), folds: () => [{ train, validation }] };
      const part = duringPart(monitor, bagged.length / wanted, (bagged.length + 1) / wanted);
      part.advance!(0);
      const predictor = learner.fit(own, learner.defaults, ownSeed, part).predictor as SimplePredictor;
      const max = Math.floor(MOST_STORED_VALUES / kindOf(predictor).size(predictor));
      if (bagged.length === 0 && wanted > max) throw new UserError('bagging.tooLarge', { max });
      const outputs = memberOutputs({ predictor }, pickRows(set.x, validation));
      const error = meanLoss(set, validation, (at) => outputs.values[at]);
      bagged.push({ predictor, error, merits: set.classCount > 0 ? classMerits(set, validation, outputs) : [] });
    } while (bagged.length < wanted && !monitor.shouldStop());
    const members = bagged.map(({ predictor, merits }): Member => ({
      share: 1 / bagged.length,
      predictor,
      ...(set.classCount > 0 && { densities: merits.map((merit) => merit / bagged.length) }),
    }));
    return {
      predictor: { kind: 'ensemble', fusion, members },
      selectionError: mean(bagged.map(({ error }) => error)),
      details: {},
    };
  },
});
