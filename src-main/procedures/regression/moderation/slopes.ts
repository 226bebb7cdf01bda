// The predictor's slope at chosen values of the moderator.
import { standardOf, timesWeights } from '@main/core/algebra/design';
import type { TermTest } from '@main/core/statistics/covariance';
import { dot, extent } from '@shared/arrays/numbers';
import { message, type Text } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import { fitEquations, hasTwoValues, type EquationSample, type FittedEquation } from '../equations';
import type { TermColumn } from '../term-columns';

/** A value of a variable at which to look, as one number for each of its columns. */
export interface Probe {
  label: Text;
  at: number[];
}

/** Each category, or each of two values, or the mean and a standard deviation to either side, within the data. */
export function probesOf(columns: TermColumn[], weights?: Float64Array): Probe[] {
  const [{ values, term }] = columns;
  if (term.level) {
    const labels = [
      term.level.reference[0],
      ...columns.map((own) => translate(own.term.title, 'en').slice(term.level!.of.length + ' = '.length)),
    ];
    return labels.map((label, level) => ({ label, at: columns.map((_, place) => Number(place + 1 === level)) }));
  }
  const { min, max } = extent(values);
  if (hasTwoValues(values)) return [min, max].map((value) => ({ label: String(value), at: [value] }));
  const {
    centres: [centre],
    scales: [scale],
  } = standardOf([values], weights);
  return [
    centre - scale < min
      ? { label: message('moderation.least'), at: [min] }
      : { label: message('moderation.low'), at: [centre - scale] },
    { label: message('moderation.middle'), at: [centre] },
    centre + scale > max
      ? { label: message('moderation.greatest'), at: [max] }
      : { label: message('moderation.high'), at: [centre + scale] },
  ];
}

/** A category of the moderator in which the predictor does not vary, as when it has one case. */
export function categoryWithoutSlope(x: TermColumn, moderator: TermColumn[]): Probe | undefined {
  if (!hasTwoValues(moderator[0].values)) return undefined;
  return probesOf(moderator).find(({ at }) => {
    const own = x.values.filter((_, row) => moderator.every(({ values }, place) => values[row] === at[place]));
    return own.every((value) => value === own[0]);
  });
}

export function productsOf(x: TermColumn, moderator: TermColumn[], origin?: number[]): TermColumn[] {
  return moderator.map(({ values, term }, place) => ({
    values: timesWeights(
      x.values,
      values.map((value) => value - (origin?.[place] ?? 0)),
    ),
    term: {
      key: `${x.term.key}*${term.key}`,
      title: message('moderation.product', { first: x.term.title, second: term.title }),
    },
  }));
}

export interface Line extends Probe, TermTest {
  /** The outcome at a value of the predictor, with the covariates at their means. */
  heightAt(this: void, x: number): number;
}

/** The model's terms end with x, the moderator and their products. Moving the moderator's zero to a probe makes x's coefficient its slope there. */
export function simpleSlopes(
  sample: EquationSample,
  model: FittedEquation,
  x: TermColumn,
  moderator: TermColumn[],
  errors: 'auto' | 'classical' | 'robust',
): Line[] {
  const { outcome, terms, coefficients } = model;
  const place = terms.indexOf(x);
  const [level, ...means] = standardOf(
    [outcome, ...terms.slice(place)].map(({ values }) => values),
    sample.weights,
  ).centres;
  const slopes = coefficients.slice(place).map(({ b }) => b);
  return probesOf(moderator, sample.weights).map((probe) => {
    const moved = [...terms.slice(0, -moderator.length), ...productsOf(x, moderator, probe.at)];
    const [fit] = fitEquations({ ...sample, periods: undefined }, [{ outcome, terms: moved }], errors).fits;
    const heightAt = (value: number): number =>
      level + dot(slopes, [value, ...probe.at, ...probe.at.map((own) => own * value)]) - dot(slopes, means);
    return { ...probe, ...fit.coefficients[place], heightAt };
  });
}
