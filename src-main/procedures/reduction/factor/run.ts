import { combineColumns } from '@main/core/algebra/design';
import {
  adequacyOf,
  extractFactors,
  factorCount,
  kaiserLimit,
  scoreEquations,
  type Adequacy,
} from '@main/core/statistics/factors';
import { inflationOf, resemblanceOf } from '@main/core/statistics/resemblance';
import { checkedSpectrum } from '@main/modelling/preprocessing/projection';
import { ascendingOrder } from '@shared/arrays/ascending';
import { dot, sum } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { factor } from '@shared/procedures/reduction/factor/declaration';
import { dependenceOf } from '@shared/structure/dependence';
import { weightsOf } from '@shared/structure/weights';
import { captionOf } from '@shared/table/captions';
import { numberColumn, type Table } from '@shared/table/table';
import { arrangementOf } from '../../common/arrangement';
import { completeCases, type CompleteCases } from '../../common/complete-cases';
import { pointsMarkedBy, scorePlots } from '../../common/score-plots';
import { keyedTable, labelled, measuresOf, numbered, percentText, pText, titleOf } from '../../common/tables';
import { columnsNamed, onRows } from '../../common/variables';
import type { Procedure } from '../../procedure';
import { shownValue } from '../../transforms/groups';
import { derivedRole } from '../../transforms/new-columns';
import { factorBlocks, factorName, homeFactors, isRotated, type FactorReport } from './blocks';

const MOST = { ranked: 200, described: 5, named: 4, measured: 300 };
const LEAST_KMO = 0.6;

function readingOf({ names, factors }: FactorReport, adequacy: Adequacy | undefined): Message[] {
  const homes = homeFactors(factors);
  const described = factors.pattern.slice(0, MOST.described).flatMap((loadings, index) => {
    const own = [...names.keys()]
      .filter((variable) => homes[variable] === index)
      .sort((a, b) => Math.abs(loadings[b]) - Math.abs(loadings[a]));
    return sentenceIf(own.length > 0, 'factor.marked', {
      factor: factorName(index),
      names: own.slice(0, MOST.named).map((variable) => `${names[variable]} (${loadings[variable].toFixed(2)})`),
    });
  });
  return [
    ...(adequacy
      ? [
          message(adequacy.kmo >= LEAST_KMO && adequacy.p < 0.05 ? 'factor.suits' : 'factor.unsuited', {
            kmo: adequacy.kmo,
            chiSquare: adequacy.chiSquare,
            df: adequacy.df,
            p: pText(adequacy.p),
          }),
        ]
      : []),
    message('factor.explains', {
      count: factors.pattern.length,
      total: names.length,
      share: percentText(sum(factors.communalities) / names.length),
    }),
    ...described,
  ];
}

/** How many times too large Bartlett's chi-square comes out where rows resemble one another. */
function bartlettInflation(table: Table, { values, rows }: CompleteCases): number {
  const arrangement = arrangementOf(dependenceOf(table), [], rows);
  if (!arrangement) return 1;
  const weights = weightsOf(table);
  const each = values.map((own) => resemblanceOf({ values: onRows(own, rows, table.rowCount), weights }, arrangement));
  const ofPairs = (sum(each) ** 2 - dot(each, each)) / (each.length * (each.length - 1));
  // The correlation within units is an average over pairs of rows. Its square root covers the case where a few pairs hold all of it.
  return inflationOf(arrangement.units ? Math.sqrt(Math.max(0, ofPairs)) : ofPairs, arrangement, weights);
}

export const run: Procedure<typeof factor> = (table, options, { sourceRows }) => {
  const cases = completeCases(table, options.variables, options.missing, { rows: 3, variables: 2 });
  const { columns, values, rows } = cases;
  const spectrum = checkedSpectrum(values, 'correlations', cases.weights);
  if (spectrum.components.length === 0) throw new UserError('stat.tooFewVarying', { min: 2, names: options.variables });
  const { cumulative } = options;
  const limit = options.eigenvalue ?? kaiserLimit(spectrum);
  // 85 and 0.85 are both meant as 85%, and a share of exactly 1 would be read as one factor.
  const share = cumulative && Math.min(1 - 1e-13, cumulative > 1 ? cumulative / 100 : cumulative);
  const factors = extractFactors(spectrum, {
    ...options,
    count: factorCount(spectrum, options.factors ?? share, limit),
  });
  const inflation = bartlettInflation(table, cases);
  const adequacy = adequacyOf(spectrum, cases.count, inflation);
  const eigenvalues = spectrum.components.map(({ variance }) => variance);
  const report = { names: columns.map(titleOf), eigenvalues, factors, options, caseCount: cases.count };
  const count = factors.pattern.length;

  const own = combineColumns(values, scoreEquations(spectrum, factors));
  const weights = factors.variances.map((variance) => variance / sum(factors.variances));
  const [composite, ...scores] = [...combineColumns(own, [weights]), ...own].map((list) =>
    onRows(list, rows, table.rowCount),
  );
  const marker = columnsNamed(table, options.group).at(0);
  const best = ascendingOrder(composite).reverse().subarray(0, MOST.ranked);
  const ranking = keyedTable(
    'composite',
    'factor.composite',
    {
      rank: 'rank',
      row: 'row',
      name: marker !== undefined && labelled(titleOf(marker)),
      scores: scores.map((_, index) => labelled(factorName(index))),
      composite: 'composite',
    },
    Array.from(best, (row, place) => ({
      rank: place + 1,
      row: String(sourceRows[row] + 1),
      name: marker ? shownValue(marker, row) : '',
      scores: scores.map((list) => list[row]),
      composite: composite[row],
    })),
    {
      notes: [
        message('factor.compositeNote', {
          formula: weights.map((weight, index) => `${weight.toFixed(4)} × ${factorName(index)}`).join(' + '),
        }),
      ],
      folded: rows.length > 50,
    },
  );
  const isImproper = factors.communalities.some((communality) => communality > 1 + 1e-6);
  const role = derivedRole(columns);
  return {
    blocks: [
      ...factorBlocks(report, spectrum.matrix, adequacy, limit),
      ...scorePlots(
        scores.slice(0, 3).map((list, index) => ({ title: factorName(index), values: list })),
        pointsMarkedBy(marker, sourceRows),
      ),
      ranking,
    ],
    measures: {
      ...measuresOf(
        columns.slice(0, MOST.measured).map(({ name }, variable) => [
          name,
          {
            communality: factors.communalities[variable],
            msa: adequacy?.msa[variable],
            ...numbered(
              'loading',
              factors.pattern.map((list) => list[variable]),
            ),
          },
        ]),
      ),
      ...numbered('eigenvalue', eigenvalues),
      ...(isRotated(report) && numbered('rotatedVariance', factors.variances)),
      ...(adequacy && { kmo: adequacy.kmo, chiSquare: adequacy.chiSquare, df: adequacy.df, p: adequacy.p }),
      n: cases.count,
      factors: count,
      cumulative: sum(factors.communalities) / columns.length,
    },
    warnings: [
      ...cases.warnings,
      ...sentenceIf(!adequacy, rows.length <= columns.length ? 'factor.fewRows' : 'factor.singular', {
        rows: rows.length,
        variables: columns.length,
        names: report.names.filter((_, variable) =>
          spectrum.empty.some(({ direction }) => Math.abs(direction[variable]) > 1e-3),
        ),
      }),
      ...sentenceIf(count < (options.factors ?? 0), 'factor.fewer', { count }),
      ...sentenceIf(!factors.converged, 'factor.unsettled'),
      ...sentenceIf(isImproper, 'factor.heywood'),
    ],
    methods: [
      ...cases.methods,
      ...sentenceIf(adequacy !== undefined, 'factor.adequacyMethods'),
      ...sentenceIf(adequacy !== undefined && inflation > 1, 'factor.discounted', { inflation }),
      message(`factor.extracted.${options.extraction}`),
      message(options.factors ? 'factor.byCount' : share ? 'factor.byShare' : 'factor.byEigenvalue', {
        count,
        share: percentText(share ?? 0),
        limit,
      }),
      message(`factor.rotated.${isRotated(report) ? options.rotation : 'none'}`),
      ...sentenceIf(!factors.converged, 'factor.unconverged'),
      ...sentenceIf(options.hideBelow > 0, 'factor.hidden', { limit: String(options.hideBelow) }),
      ...sentenceIf(options.sort, 'factor.sorted'),
      message('factor.scoreMethod'),
    ],
    reading: [
      ...readingOf(report, adequacy),
      ...sentenceIf(!adequacy, 'factor.noAdequacy'),
      ...sentenceIf(isImproper, 'factor.improper'),
    ],
    savedColumns: [
      ...scores.map((list, index) =>
        numberColumn(factorName(index), list, { role, caption: captionOf('factor', { number: index + 1 }) }),
      ),
      numberColumn('composite', composite, { role: 'none', caption: captionOf('composite') }),
    ],
  };
};
