import { standardOf } from '@main/core/algebra/design';
import { normalDensity } from '@main/core/statistics/distributions';
import { binCentres, binCounts, roundBins } from '@main/core/statistics/histogram';
import { extent, sum } from '@shared/arrays/numbers';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { ChartBlock, Series } from '@shared/output/chart';
import { captionOf } from '@shared/table/captions';
import { numberColumn, type NumericColumn, type Table } from '@shared/table/table';
import { variableTitle } from '@shared/table/variable';
import { scorePlots } from '../../common/score-plots';
import { keyedTable, labelled, measuresOf, numbered, percentText, titleOf, under } from '../../common/tables';
import { onRows } from '../../common/variables';
import type { Outcome } from '../../procedure';
import { caseNames, memberTable } from '../members';
import { judgeSeparation } from '../separation';
import type { FittedMixture, Options, Part } from './fit';

const MOST = { densities: 4, sentences: 5 };
const CURVE_POINTS = 200;

const partName = (part: number): Message => message('mixture.numbered', { number: part + 1 });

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
            name: partName(part),
            x,
            y,
          }))
        : []),
    ],
  };
}

export function present(
  table: Table,
  { cases, diagonal, best, tried, starts, parts, memberships, likeliest }: FittedMixture,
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
  const members = parts.map((_, part) => rows.filter((row) => likeliest[row] === part));
  const scaled = { columns: columns.map((column) => column.values), scales: standardOf(values).scales };
  const separation = judgeSeparation(table, scaled, members, partName);
  return {
    blocks: [
      separation.note,
      keyedTable(
        'components',
        'mixture.table',
        { number: 'component', weight: 'weight', means: each('stat.mean'), sds: each('stat.sd') },
        parts.map((part, place) => ({ ...part, number: place + 1 })),
        { notes: [message('stat.casesNote', { count: rows.length })] },
      ),
      ...separation.tables,
      ...(parts.length > 1 ? [memberTable(members, caseNames(table, sourceRows), partName)] : []),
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
      keyedTable(
        'fit',
        'mixture.fit',
        {
          count: message('mixture.components'),
          parameters: 'parameters',
          logLikelihood: 'logLikelihood',
          bic: 'bic',
          aic: 'aic',
        },
        tried.map((own) => ({ ...own, count: own.components.length })),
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
      ...separation.measures,
    },
    warnings: [...cases.warnings, ...sentenceIf(!best.converged, 'mixture.unsettled')],
    methods: [
      ...cases.methods,
      ...sentenceIf(columns.length > 1, diagonal ? 'mixture.diagonalMethod' : 'mixture.fullMethod'),
      options.components === null
        ? message('mixture.byBic', { counts: choosing, count: parts.length })
        : message('mixture.givenCount', { count: parts.length }),
      ...sentenceIf(choosing.at(-1)! > 1, 'mixture.startMethods', { starts, seed: String(options.seed) }),
      ...sentenceIf(sampled < rows.length, 'mixture.sampleMethods', { count: sampled, seed: String(options.seed) }),
      ...sentenceIf(!best.converged, 'mixture.unconverged'),
      ...sentenceIf(parts.length > 1, 'mixture.assigned'),
      ...separation.methods,
    ],
    reading: [
      message('mixture.reading', { count: parts.length, logLikelihood, bic }),
      ...separation.reading,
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
