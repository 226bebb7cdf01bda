import { standardOf, type Standard } from '@main/core/algebra/design';
import { createRandom, shuffleInPlace } from '@main/core/random';
import { normalDensity } from '@main/core/statistics/distributions';
import { binCentres, binCounts, roundBins } from '@main/core/statistics/histogram';
import { continueMixture, parameterCount, searchMixture, type Mixture } from '@main/core/statistics/mixture';
import { indices, pick } from '@shared/arrays/indices';
import { extent, indexOfGreatest, indexOfLeast, sum } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { message, sentenceIf } from '@shared/locales/text';
import type { ChartBlock, Series } from '@shared/output/chart';
import type { mixture } from '@shared/procedures/clustering/mixture/declaration';
import type { OptionsOf } from '@shared/procedures/declaration';
import { numberColumn, type NumericColumn } from '@shared/table/table';
import { variableTitle } from '@shared/table/variable';
import { completeCases } from '../../common/complete-cases';
import { scorePlots } from '../../common/score-plots';
import { labelled, measuresOf, numbered, percentText, tableBlock, titleOf, under } from '../../common/tables';
import { onRows } from '../../common/variables';
import type { Procedure } from '../../procedure';

const MOST = { components: 9, densities: 4, sentences: 5 };
/** Starts and sizes are tried on a sample, and only the winner sees every row. */
const SAMPLE = { cells: 100_000, fewest: 2000, most: 3000 };
const FEW_VARIABLES = 10;
const ROWS_PER_VARIABLE = 5;
/** Multiplications that the last fit may use. */
const MOST_WORK = 4e9;
/** Up to this many cells, the fit is taken to the last digit. */
const SMALL = 5000;
const CURVE_POINTS = 200;

type Scored = Mixture & Record<'parameters' | 'bic' | 'aic', number>;
type Part = { weight: number; means: number[]; sds: number[] };

function scored(fit: Mixture, { scales }: Standard, diagonal: boolean): Scored {
  const n = fit.memberships[0].length;
  const logLikelihood = fit.logLikelihood - n * sum(scales.map(Math.log));
  const parameters = parameterCount(fit.components.length, scales.length, diagonal);
  return {
    ...fit,
    logLikelihood,
    parameters,
    bic: parameters * Math.log(n) - 2 * logLikelihood,
    aic: 2 * parameters - 2 * logLikelihood,
  };
}

function fit(
  values: Float64Array[],
  standard: Standard,
  diagonal: boolean,
  { components, seed }: OptionsOf<typeof mixture>,
): { tried: Scored[]; best: Scored } {
  const [n, dimensions] = [values[0].length, values.length];
  const random = createRandom(seed);
  const size = Math.min(SAMPLE.most, Math.max(SAMPLE.fewest, Math.round(SAMPLE.cells / dimensions)));
  const rows = shuffleInPlace(indices(n), random).subarray(0, size);
  const sample = n > size ? values.map((column) => pick(column, rows)) : values;
  const isNarrow = dimensions <= FEW_VARIABLES;
  const effort = isNarrow
    ? { starts: 8, trial: { iterations: 20, tolerance: 1e-2 }, finish: { iterations: 500, tolerance: 1e-3 } }
    : { starts: 3, trial: { iterations: 3, tolerance: 1 }, finish: { iterations: 12, tolerance: 1 } };
  const tried: Scored[] = [];
  const lowest = (): Scored | undefined => tried[indexOfLeast(tried.map(({ bic }) => bic))];
  // BIC seldom falls again once it has risen twice.
  for (
    let count = components ?? 1;
    count <= (components ?? Math.min(MOST.components, (lowest()?.components.length ?? 0) + (isNarrow ? 2 : 1)));
    count++
  ) {
    const found = searchMixture(sample, standard, { count, diagonal, ...effort }, random);
    if (found) tried.push(scored(found, standard, diagonal));
  }
  for (const { components: start } of tried.toSorted((a, b) => a.bic - b.bic)) {
    const iterations = Math.ceil(MOST_WORK / (n * start.length * (dimensions + 12) ** 2));
    const final = continueMixture(values, standard, start, diagonal, {
      iterations: Math.min(5000, iterations),
      tolerance: n * dimensions <= SMALL ? 1e-13 : 1e-7 * n * dimensions,
    });
    if (!final) continue;
    const best = scored(final, standard, diagonal);
    return { best, tried: tried.map((own) => (sample === values && own.components === start ? best : own)) };
  }
  throw new UserError('mixture.collapsed', { count: components ?? 1 });
}

function densityChart(column: NumericColumn, values: Float64Array, parts: Part[], index: number): ChartBlock {
  const { min, max } = extent(values);
  const bins = roundBins(min, max, Math.min(60, Math.ceil(3 * Math.cbrt(values.length))));
  const x = Array.from(
    { length: CURVE_POINTS + 1 },
    (_, step) => bins.start + (step * bins.width * bins.count) / CURVE_POINTS,
  );
  const curves = parts.map(({ weight, means, sds }) =>
    x.map((at) => (values.length * bins.width * weight * normalDensity((at - means[index]) / sds[index])) / sds[index]),
  );
  return {
    type: 'chart',
    id: `density:${column.name}`,
    title: message('mixture.density', { name: titleOf(column) }),
    x: { title: variableTitle(column) },
    y: { title: message('stat.count') },
    bars: 'histogram',
    series: [
      { mark: 'bars', name: message('mixture.observed'), x: binCentres(bins), y: binCounts(values, bins) },
      {
        mark: 'line',
        name: message('mixture.fitted'),
        x,
        y: x.map((_, step) => sum(curves.map((curve) => curve[step]))),
      },
      ...(parts.length > 1
        ? curves.map((y, part): Series => ({
            mark: 'line',
            dashed: true,
            name: message('mixture.numbered', { number: part + 1 }),
            x,
            y,
          }))
        : []),
    ],
  };
}

export const run: Procedure<typeof mixture> = (table, options, { sourceRows }) => {
  const cases = completeCases(table, options.variables, 'listwise', { rows: 4, variables: 1 });
  const { columns, values, rows } = cases;
  const standard = standardOf(values);
  const isCrowded = rows.length < ROWS_PER_VARIABLE * columns.length * (options.components ?? 2);
  const diagonal =
    columns.length > 1 && (options.covariance === 'auto' ? isCrowded : options.covariance === 'diagonal');
  const { best, tried } = fit(values, standard, diagonal, options);
  const order = [...best.components.keys()].sort((a, b) => best.components[a].mean[0] - best.components[b].mean[0]);
  const parts = order.map((index): Part => {
    const { weight, mean, covariance } = best.components[index];
    return {
      weight,
      means: mean.map((own, i) => standard.centres[i] + standard.scales[i] * own),
      sds: standard.scales.map((scale, i) => scale * Math.sqrt(covariance[i][i])),
    };
  });
  const memberships = order.map((index) => onRows(best.memberships[index], rows, table.rowCount));
  const likeliest = memberships[0].map((first, row) =>
    Number.isNaN(first) ? NaN : indexOfGreatest(memberships.map((own) => own[row])),
  );
  const each = (key: 'stat.mean' | 'stat.sd'): ReturnType<typeof under> =>
    under(key, ...columns.map((column) => labelled(titleOf(column))));
  const sampled = tried[0].memberships[0].length;
  const { logLikelihood, bic, aic } = best;
  const choosing = tried.map((own) => own.components.length);
  const points = { groups: { labels: parts.map((_, part) => String(part + 1)), values: likeliest }, sourceRows };
  return {
    blocks: [
      tableBlock(
        'components',
        'mixture.table',
        ['component', 'weight', ...each('stat.mean'), ...each('stat.sd')],
        parts.map(({ weight, means, sds }, part) => [part + 1, weight, ...means, ...sds]),
      ),
      ...columns.slice(0, MOST.densities).map((column, index) => densityChart(column, values[index], parts, index)),
      ...(columns.length > 1
        ? scorePlots(
            columns.slice(0, 2).map((column, index) => ({
              title: variableTitle(column),
              values: onRows(values[index], rows, table.rowCount),
            })),
            points,
          )
        : []),
      tableBlock(
        'fit',
        'mixture.fit',
        [message('mixture.components'), 'parameters', 'logLikelihood', 'bic', 'aic'],
        tried.map((own) => [own.components.length, own.parameters, own.logLikelihood, own.bic, own.aic]),
        { notes: [message('mixture.fitNote', { count: sampled })] },
      ),
      ...(tried.length > 1
        ? [
            {
              type: 'chart',
              id: 'bic',
              title: message('mixture.bicChart'),
              x: { title: message('mixture.components'), scale: 'category' },
              y: { title: 'BIC' },
              series: [{ mark: 'line-points', x: choosing.map(String), y: tried.map((own) => own.bic) }],
            } satisfies ChartBlock,
          ]
        : []),
    ],
    measures: {
      ...measuresOf(
        columns.map(({ name }, i) => [
          name,
          {
            ...numbered(
              'mean',
              parts.map(({ means }) => means[i]),
            ),
            ...numbered(
              'sd',
              parts.map(({ sds }) => sds[i]),
            ),
            ...numbered(
              'variance',
              parts.map(({ sds }) => sds[i] ** 2),
            ),
          },
        ]),
      ),
      ...numbered(
        'weight',
        parts.map(({ weight }) => weight),
      ),
      components: parts.length,
      logLikelihood,
      bic,
      aic,
    },
    warnings: [...cases.warnings, ...sentenceIf(!best.converged, 'mixture.unsettled')],
    methods: [
      ...cases.methods,
      ...sentenceIf(columns.length > 1, diagonal ? 'mixture.diagonalMethod' : 'mixture.fullMethod'),
      ...sentenceIf(options.components === null, 'mixture.byBic', { counts: choosing, count: sampled }),
    ],
    reading: [
      message('mixture.reading', { count: parts.length, logLikelihood, bic }),
      ...parts.slice(0, MOST.sentences).map(({ weight, means, sds }, part) =>
        message('mixture.part', {
          number: part + 1,
          share: percentText(weight),
          name: titleOf(columns[0]),
          mean: means[0],
          sd: sds[0],
        }),
      ),
    ],
    savedColumns: [
      numberColumn(
        'component',
        likeliest.map((part) => part + 1),
        { role: 'none', level: 'nominal' },
      ),
      ...memberships.map((own, part) => numberColumn(`probability_${part + 1}`, own, { role: 'none' })),
    ],
  };
};
