// The F tests of a fit: of its terms, its covariates, and each factor at each level of another.
import { contrastsAmong, type FTest, type Levels, type Term } from '@main/core/statistics/anova/model';
import { fisherUpper } from '@main/core/statistics/distributions';
import { extent } from '@shared/arrays/numbers';
import type { Fit } from './fit';
import type { Named } from './sample';

export interface Tested extends FTest {
  /** By Greenhouse and Geisser, and by Huynh and Feldt. They are given for three or more repeated measures. */
  correctedP?: number;
  huynhFeldtP?: number;
  /** Given where the cells differ in size, since only then do unequal variances mislead the F test much. */
  unpooledP?: number;
  /** The largest of those that apply. */
  decidingP: number;
}

export interface Effect extends Tested {
  /** Places among `factorsOf`. Empty for a covariate. */
  term: Term;
  covariate?: number;
  isWithin: boolean;
}

export interface SimpleEffect extends Tested {
  factor: number;
  at: { factor: number; level: number };
  interaction: Effect;
}

const EVEN_SIZES = 1.25;

/** The factor of repeated measures, if there is one, comes last. */
export const factorsOf = ({ sample: { between, within } }: Fit): Named[] => [...between, ...(within ? [within] : [])];

export function isUneven({ model }: Fit): boolean {
  const { min, max } = extent(model.cells.map(({ n }) => n));
  return max > EVEN_SIZES * min;
}

export const hasOwnVariances = ({ model }: Fit): boolean => model.cells.every(({ n }) => n >= 2);

/** The combination of coefficients, and that of responses, which give the mean at these levels. */
export function meanAt({ model, sample }: Fit, levels: Levels): [row: number[], mix: number[]] {
  const [level, { length }] = [levels[sample.between.length], sample.responses];
  return [
    model.rowAt(levels),
    sample.responses.map((_, at) => (level === undefined ? 1 / length : Number(at === level))),
  ];
}

export const minus = (a: number[], b: number[]): number[] => a.map((value, at) => value - b[at]);

function tested(fit: Fit, rows: number[][], mixes: number[][], comparesCells: boolean): Tested {
  const { model } = fit;
  const test = model.test(rows, mixes);
  const { greenhouseGeisser = 1, huynhFeldt = 1 } = mixes.length > 1 ? model.sphericity() : {};
  const corrected = (epsilon: number): number | undefined =>
    mixes.length > 1 ? fisherUpper(test.f, test.df1 * epsilon, test.df2 * epsilon) : undefined;
  const correctedP = corrected(greenhouseGeisser);
  const isChecked = comparesCells && isUneven(fit) && hasOwnVariances(fit);
  const unpooledP = isChecked ? model.unpooledP(rows, mixes, greenhouseGeisser) : undefined;
  const decidingP = Math.max(correctedP ?? test.p, unpooledP || 0);
  return { ...test, correctedP, huynhFeldtP: corrected(huynhFeldt), unpooledP, decidingP };
}

const ofLengthOne = (mix: number[]): number[] => mix.map((weight) => weight / Math.hypot(...mix));

export function effectsOf(fit: Fit): Effect[] {
  const { model, sample } = fit;
  const sources = [
    ...[[], ...model.terms].map((term) => ({ term, covariate: undefined })),
    ...sample.covariates.map((_, covariate) => ({ term: [], covariate })),
  ];
  const selectors = model.selectors();
  const testAll = (mixes: number[][], crossed: Term): Effect[] =>
    sources.map(({ term, covariate }, at) => ({
      ...tested(fit, selectors[at], mixes, covariate === undefined && model.cells.length > 1),
      term: [...term, ...crossed],
      covariate,
      isWithin: crossed.length > 0,
    }));
  return [
    ...testAll([ofLengthOne(meanAt(fit, [])[1])], []).slice(1),
    ...(sample.within ? testAll(contrastsAmong(sample.responses.length), [sample.between.length]) : []),
  ];
}

export function simpleEffectsOf(fit: Fit, effects: Effect[]): SimpleEffect[] {
  const factors = factorsOf(fit);
  const effectAt = (factor: number, other: number, level: number): Tested => {
    const fixed = factors.map((_, place) => (place === other ? level : undefined));
    const [row, mix] = meanAt(fit, fixed);
    const { labels } = factors[factor];
    if (factor === fit.sample.between.length) return tested(fit, [row], contrastsAmong(labels.length), true);
    const [first, ...rest] = labels.map((_, own) => meanAt(fit, fixed.with(factor, own))[0]);
    const rows = rest.map((own) => minus(own, first));
    return tested(fit, rows, [ofLengthOne(mix)], true);
  };
  return effects
    .filter(({ term, covariate }) => term.length === 2 && covariate === undefined)
    .flatMap((interaction) =>
      [interaction.term, interaction.term.toReversed()].flatMap(([factor, other]) =>
        factors[other].labels.map((_, level) => ({
          ...effectAt(factor, other, level),
          factor,
          at: { factor: other, level },
          interaction,
        })),
      ),
    );
}
