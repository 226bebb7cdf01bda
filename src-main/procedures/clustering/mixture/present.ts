import { normalDensity } from '@main/core/statistics/distributions';
import { binCentres, binCounts, roundBins } from '@main/core/statistics/histogram';
import { extent, sum } from '@shared/arrays/numbers';
import { message, sentenceIf } from '@shared/locales/text';
import type { ChartBlock, Series } from '@shared/output/chart';
import { captionOf } from '@shared/table/captions';
import { numberColumn, type NumericColumn } from '@shared/table/table';
import { variableTitle } from '@shared/table/variable';
import { scorePlots } from '../../common/score-plots';
import { labelled, measuresOf, numbered, percentText, tableBlock, titleOf, under } from '../../common/tables';
import { onRows } from '../../common/variables';
import type { Outcome } from '../../procedure';
import type { FittedMixture, Options, Part } from './fit';

const MOST = { densities: 4, sentences: 5 };
const CURVE_POINTS = 200;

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

export function present(
  { cases, diagonal, best, tried, parts, memberships, likeliest }: FittedMixture,
  options: Options,
  sourceRows: Int32Array,
): Outcome {
  const { columns, values, rows } = cases;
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
              values: onRows(values[index], rows, likeliest.length),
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
        { role: 'none', level: 'nominal', caption: captionOf('component') },
      ),
      ...memberships.map((own, part) =>
        numberColumn(`probability_${part + 1}`, own, {
          role: 'none',
          caption: captionOf('membership', { number: part + 1 }),
        }),
      ),
    ],
  };
}
