// Families of means and their comparisons: each factor's levels, and the treatments that a paper's table lists.
import type { Estimate, Levels } from '@main/core/statistics/anova/model';
import { compareMeans, lettersOf, type Pair, type PostHoc } from '@main/core/statistics/anova/post-hoc';
import { extent } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { factorsOf, hasOwnVariances, isUneven, meanAt, minus } from './effects';
import { MOST, type Fit, type Options } from './fit';

export interface Member extends Estimate {
  levels: Levels;
  /** Of the cases themselves, where the member is one cell and nothing is adjusted for. */
  observed?: { n: number; sd: number };
  /** Its letters, or a star if it differs from the control. */
  mark: string;
}

export interface Compared {
  /** The places of the factors whose levels tell the members apart. */
  varying: number[];
  members: Member[];
  test?: PostHoc;
  pairs: Pair[];
}

const CONTROL_NAME = /^(?:ck|control|placebo|对照组?|空白组?)$/i;
/** The largest variance over the smallest, past which groups of unequal size are not pooled. */
const ALIKE_VARIANCES = 4;

function variancesDiffer(fit: Fit): boolean {
  const { min, max } = extent(fit.model.cells.map(({ n, products }) => products.at(-1)!.at(-1)! / (n - 1)));
  // In a few cases Levene's test both misses and imagines differences, and equal groups need no allowance.
  const isEvident = (fit.levene?.p ?? 1) < 0.05 && fit.model.cells.every(({ n }) => n >= 6);
  return hasOwnVariances(fit) && min > 0 && (isEvident || (isUneven(fit) && max > ALIKE_VARIANCES * min));
}

/** Repeated measures have no pooled error, which the tests on ranges need. */
function testFor(fit: Fit, { postHoc }: Options, isWithin: boolean): PostHoc | undefined {
  if (postHoc === 'none') return undefined;
  if (isWithin) return postHoc === 'lsd' ? 'lsd' : 'bonferroni';
  if (postHoc === 'games-howell' && !hasOwnVariances(fit)) throw new UserError('anova.needsReplicates');
  return postHoc !== 'auto' ? postHoc : variancesDiffer(fit) ? 'games-howell' : 'tukey';
}

function observedAt({ model, sample }: Fit, levels: Levels): Member['observed'] {
  const cells = model.cells.filter((cell) => cell.levels.every((level, factor) => level === levels[factor]));
  const at = sample.within ? levels[sample.between.length] : 0;
  if (cells.length !== 1 || at === undefined || sample.covariates.length > 0) return undefined;
  const [{ n, products }] = cells;
  return { n, sd: n > 1 ? Math.sqrt(products[at][at] / (n - 1)) : NaN };
}

/** Every combination of the varying factors' levels, with the others as they are. */
function combinations(fit: Fit, varying: number[], fixed: Levels = factorsOf(fit).map(() => undefined)): Levels[] {
  const factors = factorsOf(fit);
  return varying.reduce(
    (all, factor) => all.flatMap((levels) => factors[factor].labels.map((_, level) => levels.with(factor, level))),
    [fixed],
  );
}

function compared(fit: Fit, options: Options, varying: number[], fixed?: Levels): Compared {
  const { model, sample } = fit;
  const isWithin = varying[0] === sample.between.length;
  const test = testFor(fit, options, isWithin);
  const all = combinations(fit, varying, fixed);
  const at = all.map((levels) => meanAt(fit, levels));
  const means = at.map(([row, mix]) => model.estimate(row, mix));
  const difference = (first: number, second: number): Estimate => {
    const [[row, mix], [otherRow, otherMix]] = [at[first], at[second]];
    if (isWithin) return model.estimate(row, minus(mix, otherMix));
    return model[test === 'games-howell' ? 'unpooledEstimate' : 'estimate'](minus(row, otherRow), mix);
  };
  const { labels } = factorsOf(fit)[varying[0]];
  const named = labels.indexOf(options.control.trim());
  const control =
    named >= 0
      ? named
      : Math.max(
          0,
          labels.findIndex((label) => CONTROL_NAME.test(label)),
        );
  const pairs = test ? compareMeans(test, { means, difference, control }, options.alpha) : [];
  const values = means.map(({ value }) => value);
  const starred = values.map((_, place) => (pairs.some(({ first, differs }) => first === place && differs) ? '*' : ''));
  const marks = test && test !== 'dunnett' ? lettersOf(values, pairs) : starred;
  const members = all.map((levels, place) => ({
    ...means[place],
    levels,
    observed: fit.isSaturated ? observedAt(fit, levels) : undefined,
    mark: marks[place],
  }));
  return { varying, members, test, pairs };
}

export const marginsOf = (fit: Fit, options: Options): Compared[] =>
  factorsOf(fit).map((_, factor) => compared(fit, options, [factor]));

/**
 * Every treatment with every other, where that can be done. With repeated measures or a control, the first factor's
 * levels are compared at each combination of the rest. Without every interaction, there are only the margins.
 */
export function treatmentsOf(fit: Fit, options: Options, margins: Compared[]): Compared[] {
  const places = [...margins.keys()];
  const count = margins.reduce((product, { members }) => product * members.length, 1);
  if (places.length === 1 || !fit.isSaturated || count > 4 * MOST.levels) return margins;
  if (!fit.sample.within && options.postHoc !== 'dunnett' && count <= MOST.levels / 2)
    return [compared(fit, options, places)];
  return combinations(fit, places.slice(1)).map((fixed) => compared(fit, options, [0], fixed));
}
