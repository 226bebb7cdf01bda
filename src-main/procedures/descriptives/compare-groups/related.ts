// Measurements of the same cases: columns side by side, matched rows, or one column beside a given value.
import { casesAt, meanOf, withoutNoise, type Cases } from '@main/core/statistics/cases';
import { chiSquareUpper } from '@main/core/statistics/distributions';
import { casesByGroup, momentsOf, pairedT, type Moments } from '@main/core/statistics/group-tests';
import { friedman, mcNemar, signedRanks } from '@main/core/statistics/related-ranks';
import { inflationOf, resemblanceOf } from '@main/core/statistics/resemblance';
import { categoryField } from '@main/modelling/field';
import { indices } from '@shared/arrays/indices';
import { extent, sequence } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import type { Column, NumericColumn } from '@shared/table/table';
import { arrangementOf, rowsWith } from '../../common/arrangement';
import { titleOf } from '../../common/tables';
import type { Groups } from '../../common/variables';
import { described, type Comparison, type Sampling } from './comparisons';
import { explainedSize, pairedShareSize, signedRankSize, standardisedSize } from './effect-sizes';
import { rankPairs, type Tested } from './tests';

export type Related = 'paired' | 'one-sample' | 'wilcoxon' | 'friedman' | 'mcnemar';

interface Sides {
  parts: Cases[];
  /** The first side less the second. */
  differences: Cases;
  /** Of the largest value. */
  size: number;
  /** How many cases are worth one independent case. */
  inflation: number;
}

/** The same mean and variance, with the effective number of cases in place of the actual. */
function thinnedBy(inflation: number, { n, mean, squares }: Moments): Moments {
  const worth = Math.max(Math.min(n, 2), n / inflation);
  return { n: worth, mean, squares: n > 1 ? (squares * (worth - 1)) / (n - 1) : squares };
}

function ofMean({ differences, size, inflation }: Sides): Omit<Tested, 'test'> {
  const moments = momentsOf({ ...differences, values: withoutNoise(differences.values, size) });
  const figures = pairedT(inflation > 1 ? thinnedBy(inflation, moments) : moments);
  return { figures, effectSize: () => standardisedSize(figures) };
}

const TESTS: Record<Related, (sides: Sides) => Omit<Tested, 'test'>> = {
  paired: ofMean,
  'one-sample': ofMean,
  wilcoxon({ differences, size, inflation }) {
    // As in SPSS, a positive rank is one where the second side is the larger.
    const { exactP, ...counts } = signedRanks({ ...differences, values: differences.values.map((own) => -own) }, size);
    const z = counts.z / Math.sqrt(inflation);
    const isExact = exactP !== undefined && inflation === 1;
    return {
      isExact,
      lean: counts.negativeRankSum - counts.positiveRankSum,
      figures: { ...counts, z, p: isExact ? exactP : Math.max(exactP ?? 0, chiSquareUpper(z * z, 1)) },
      effectSize: () => signedRankSize(counts, inflation),
    };
  },
  friedman({ parts, inflation }) {
    const { meanRanks, variance, ...figures } = friedman(parts);
    const { n, df, kendallW } = figures;
    const chiSquare = figures.chiSquare / inflation;
    return {
      meanRanks,
      figures: { ...figures, chiSquare, p: chiSquareUpper(chiSquare, df) },
      pairs: rankPairs(meanRanks, new Array<number>(parts.length).fill(n), variance * inflation),
      effectSize: () => explainedSize('kendallW', kendallW, df, df * (n / inflation - 1)),
    };
  },
  mcnemar({ differences, inflation }) {
    const test = mcNemar({ ...differences, values: differences.values.map((own) => -own) });
    const chiSquare = test.chiSquare / inflation;
    const p = Math.max(test.pExact ?? test.pCorrected ?? 0, inflation > 1 ? chiSquareUpper(chiSquare, 1) : 0);
    const { n } = momentsOf(differences);
    return {
      isExact: test.pExact === p,
      figures: { ...test, n, chiSquare, df: 1, p: Number.isNaN(chiSquare) ? NaN : p || chiSquareUpper(chiSquare, 1) },
      effectSize: () => pairedShareSize(test.up / inflation, test.down / inflation, n / inflation),
    };
  },
};

function compareSides(
  test: Related,
  column: NumericColumn,
  labels: string[],
  sides: Float64Array[],
  { weights, dependence }: Sampling,
): Comparison {
  const complete = sides.reduce(rowsWith, indices(sides[0].length));
  const arrangement = arrangementOf(dependence, sides);
  const units = arrangement?.units;
  const casesOf = (values: Float64Array): Cases =>
    units
      ? { values: sequence(units.length, (unit) => meanOf(casesAt({ values, weights }, units[unit]))) }
      : casesAt({ values, weights }, complete);
  const gaps = sides.slice(1).map((other) => sides[0].map((value, row) => value - other[row]));
  const inflation =
    arrangement && !units
      ? Math.max(1, ...gaps.map((values) => inflationOf(resemblanceOf({ values, weights }, arrangement), arrangement)))
      : 1;
  const parts = sides.map(casesOf);
  const size = Math.max(...parts.map(({ values }) => extent(values)).flatMap(({ min, max }) => [-min, max]));
  return {
    ...described(column, labels, parts.slice(0, labels.length)),
    ...TESTS[test]({ parts, differences: casesOf(gaps[0]), size, inflation }),
    test,
    allowance: units ? 'unitMeans' : inflation > 1 ? 'persistence' : undefined,
  };
}

export function compareWithValue(column: NumericColumn, value: number, sampling: Sampling): Comparison {
  const sides = [column.values, column.values.map(() => value)];
  const comparison = compareSides('one-sample', column, [titleOf(column)], sides, sampling);
  return { ...comparison, figures: { ...comparison.figures, mu: value, mean: comparison.moments[0].mean } };
}

/** The columns as 0 and 1, where they have the same two answers between them, and what 1 stands for. */
function asYesOrNo(columns: Column[]): { columns: NumericColumn[]; answer: string } {
  const fields = columns.map(categoryField);
  const known = new Map(
    fields.flatMap(({ categories = [], labels = categories }) => categories.map((own, at) => [own, labels[at]])),
  );
  if (known.size > 2)
    throw new UserError('compareGroups.needsTwoAnswers', { names: columns.map(({ name }) => name), count: known.size });
  const [yes = ''] = [...known.keys()].sort((a, b) => b.localeCompare(a, 'zh', { numeric: true }));
  return {
    answer: known.get(yes) ?? '',
    columns: fields.map(({ categories = [], values }, at) => ({
      ...columns[at],
      type: 'number',
      values: values.map((code) => (Number.isNaN(code) ? NaN : Number(categories[code] === yes))),
    })),
  };
}

const measured = (test: Related, columns: Column[]): { columns: NumericColumn[]; answer?: string } =>
  test === 'mcnemar' ? asYesOrNo(columns) : { columns: columns as NumericColumn[] };

export function compareColumns(test: Related, given: Column[], sampling: Sampling): Comparison {
  const { columns, answer } = measured(test, given);
  const labels = columns.map(titleOf);
  const sides = columns.map(({ values }) => values);
  return {
    ...compareSides(test, columns[0], labels, sides, sampling),
    name: columns.map(({ name }) => name).join('-'),
    title: labels.join(test === 'paired' ? ' − ' : ', '),
    isOfColumns: true,
    answer,
  };
}

/** Sides that lie in several rows. Where a case has several controls, their mean stands for them. */
export function compareMatched(
  test: Related,
  given: Column[],
  groups: Groups,
  pair: Column,
  weights?: Float64Array,
): Comparison[] {
  const { categories = [], values: pairs } = categoryField(pair);
  const { length } = categories;
  const cells = pairs.map((position, row) => position + length * groups.values[row]);
  const comparisons = given.map((own) => {
    const { columns, answer } = measured(test, [own]);
    const split = casesByGroup({ values: columns[0].values, weights }, cells, groups.labels.length * length);
    const means = Float64Array.from(split, meanOf);
    const sides = groups.labels.map((_, side) => means.subarray(side * length, (side + 1) * length));
    return { ...compareSides(test, columns[0], groups.labels, sides, { dependence: { kind: 'independent' } }), answer };
  });
  if (comparisons.every(({ moments }) => moments[0].n < 2))
    throw new UserError('compareGroups.noPairs', { name: pair.name });
  return comparisons;
}
