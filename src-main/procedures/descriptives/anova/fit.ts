// Choosing and fitting the model of a sample, and checking what it assumes.
import { cellsOf, crossOf, type Cell } from '@main/core/statistics/anova/cells';
import { codesOf, FactorialModel, type FTest, type Term } from '@main/core/statistics/anova/model';
import { casesByGroup, levene, type Anova } from '@main/core/statistics/group-tests';
import { persistenceOf, sharesTrend } from '@main/core/statistics/net-of-trend';
import { resemblanceOf, type Arrangement } from '@main/core/statistics/resemblance';
import { joinIndices, pick } from '@shared/arrays/indices';
import { dot, mean, sequence, sum } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import type { OptionsOf } from '@shared/procedures/declaration';
import type { anova } from '@shared/procedures/descriptives/anova/declaration';
import type { Sample } from './sample';

export type Options = OptionsOf<typeof anova>;
export type Interactions = Exclude<Options['interactions'], 'auto'>;

export interface Fit {
  sample: Sample;
  model: FactorialModel;
  interactions: Interactions;
  /** Every cell has a mean of its own. */
  isSaturated: boolean;
  levene?: Anova;
  equalSlopes?: FTest;
}

export const MOST = { levels: 50, cells: 2000, coefficients: 300, slopes: 20 };
const ORDERS = { all: Infinity, 'two-way': 2, none: 1 };

function termsOf(factorCount: number, order: number): Term[] {
  let terms: Term[] = [[]];
  for (let factor = 0; factor < factorCount; factor++)
    terms = [...terms, ...terms.flatMap((term) => (term.length < order ? [[...term, factor]] : []))];
  return terms.slice(1).sort((a, b) => a.length - b.length);
}

const widthOf = (terms: Term[], counts: number[]): number =>
  sum(terms.map((term) => term.reduce((width, factor) => width * (counts[factor] - 1), 1)));

/** The fullest of the models allowed that the data can bear. */
function chooseModel(sample: Sample, cells: Cell[], asked: Options['interactions']): Omit<Fit, 'sample'> {
  const counts = sample.between.map(({ count }) => count);
  const all = termsOf(counts.length, Infinity).length;
  for (const interactions of asked === 'auto' ? (['all', 'two-way', 'none'] as const) : [asked]) {
    const terms = termsOf(counts.length, ORDERS[interactions]);
    if (widthOf(terms, counts) >= Math.min(cells.length, MOST.coefficients)) continue;
    const model = new FactorialModel(cells, counts, terms, sample.covariates.length);
    if (model.isEstimable) return { model, interactions, isSaturated: terms.length === all };
  }
  const hasInteractions = asked !== 'auto' && asked !== 'none' && counts.length > 1;
  throw new UserError(hasInteractions ? 'anova.cannotCross' : 'anova.cannotFit', { max: MOST.coefficients });
}

/** Of each subject's mean. */
function residualsOf({ covariates, responses }: Sample, model: FactorialModel, cellOfRow: Float64Array): Float64Array {
  const mix = responses.map(() => 1 / responses.length);
  const levels = model.cells.map((cell) => model.estimate(model.rowAt(cell.levels), mix).value);
  const slopes = model
    .selectors()
    .slice(1 + model.terms.length)
    .map(([row]) => model.estimate(row, mix).value);
  const origin = dot(slopes, model.centres);
  return cellOfRow.map((cell, row) => {
    let left = origin - levels[cell];
    for (let at = 0; at < responses.length; at++) left += mix[at] * responses[at][row];
    for (let at = 0; at < covariates.length; at++) left -= slopes[at] * covariates[at][row];
    return left;
  });
}

function areDependent(residuals: Float64Array, arrangement: Arrangement): boolean {
  const { units = [arrangement.rows], periods } = arrangement;
  if (units.length > 1 && resemblanceOf({ values: residuals }, arrangement) > 0) return true;
  if (!periods) return false;
  const inTime = pick(residuals, joinIndices(units.map((own) => own.toSorted((a, b) => periods[a] - periods[b]))));
  // Taking out a unit's own mean lowers the correlation of its neighbours by about one over their number.
  const bias = (units.length - 1) / inTime.length;
  const places = sequence(inTime.length, (at) => at);
  return persistenceOf(inTime, places) + bias > 2 / Math.sqrt(inTime.length);
}

/** In a short series, a trend that the groups share leaves too little in the residuals to be seen there. */
function trendsWithFactors({ between, responses }: Sample, { rows, units, periods }: Arrangement): boolean {
  if (units || !periods || new Set(pick(periods, rows)).size < rows.length) return false;
  const inTime = rows.toSorted((a, b) => periods[a] - periods[b]);
  const dummies = between.flatMap(({ levels, labels }) =>
    labels.map((_, level) => sequence(inTime.length, (at) => Number(levels[inTime[at]] === level))),
  );
  return dummies.length > 0 && sharesTrend(pick(responses[0], inTime), dummies, { periods: pick(periods, inTime) });
}

/** Whether the covariates' slopes differ between the levels of the factors. */
function equalSlopesOf(sample: Sample, cross: ReturnType<typeof crossOf>, terms: Term[]): FTest | undefined {
  const { between, covariates, responses, weights } = sample;
  const counts = between.map(({ count }) => count);
  const codes = cross.levels.map((levels) => counts.flatMap((_, factor) => codesOf([factor], levels, counts)));
  const count = codes[0].length * covariates.length;
  if (count === 0 || count > MOST.slopes) return undefined;
  const products = covariates.flatMap((values) => {
    const centre = mean(values);
    return codes[0].map((_, at) => values.map((value, row) => (value - centre) * codes[cross.ofRow[row]][at]));
  });
  const cells = cellsOf(cross, [...covariates, ...products, ...responses], weights);
  const model = new FactorialModel(cells, counts, terms, covariates.length + count);
  const mix = responses.map(() => 1 / Math.sqrt(responses.length));
  return model.isEstimable ? model.test(model.selectors().slice(-count).flat(), [mix]) : undefined;
}

export function fitOf(sample: Sample, asked: Options['interactions']): Fit {
  const { between, covariates, responses, weights, doubtful } = sample;
  const cross = crossOf(between, responses[0].length);
  if (cross.levels.length > MOST.cells)
    throw new UserError('anova.tooManyCells', { count: cross.levels.length, max: MOST.cells });
  const chosen = chooseModel(sample, cellsOf(cross, [...covariates, ...responses], weights), asked);
  const { model } = chosen;
  const residuals = residualsOf(sample, model, cross.ofRow);
  if (doubtful && model.error[0][0] > 0 && (areDependent(residuals, doubtful) || trendsWithFactors(sample, doubtful)))
    throw new UserError('anova.dependent', { name: sample.column.name });
  // With two cases in a cell, their distances from its mean are equal, and there is nothing to test them against.
  const hasSpreads = model.cells.length > 1 && model.cells.some(({ n }) => n > 2);
  return {
    ...chosen,
    sample,
    levene: hasSpreads
      ? levene(casesByGroup({ values: residuals, weights }, cross.ofRow, model.cells.length))
      : undefined,
    equalSlopes: equalSlopesOf(sample, cross, model.terms),
  };
}
