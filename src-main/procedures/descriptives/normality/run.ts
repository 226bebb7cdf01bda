import { withoutNoise } from '@main/core/statistics/cases';
import { lilliefors, normalScore, SHAPIRO_WILK_ROWS, shapiroWilk } from '@main/core/statistics/normality';
import { Ordered } from '@main/core/statistics/order-statistics';
import { inflationOf, resemblanceOf } from '@main/core/statistics/resemblance';
import { summariseCases } from '@main/core/statistics/summary';
import { sequence } from '@shared/arrays/numbers';
import { message, sentenceIf, type Text } from '@shared/locales/text';
import type { ChartBlock } from '@shared/output/chart';
import type { normality } from '@shared/procedures/descriptives/normality/declaration';
import { weightsOf } from '@shared/structure/weights';
import { variableTitle } from '@shared/table/variable';
import { arrangementOf, dependenceFor } from '../../common/arrangement';
import { measuresOf, pText, tableBlock, under } from '../../common/tables';
import { numericColumns, sampleTitle, samplesOf } from '../../common/variables';
import type { Procedure } from '../../procedure';

const MOST = { charts: 12, points: 400 };
/** The ends of a Q-Q plot say most, so they are never thinned. */
const TAIL_POINTS = 20;

export function quantilePlot(
  id: string,
  name: Text,
  axis: Text,
  values: Float64Array,
  weights?: Float64Array,
): ChartBlock {
  const sorted = new Ordered({ values, weights });
  const { mean, sd } = summariseCases(sorted);
  const n = Math.round(sorted.n);
  const [tail, body] = [TAIL_POINTS, MOST.points].map((most) => Math.min(n, most));
  const places = [
    ...new Set([
      ...sequence(tail, (i) => i),
      ...sequence(body, (i) => Math.floor(((i + 0.5) * n) / body)),
      ...sequence(tail, (i) => n - tail + i),
    ]),
  ];
  return {
    type: 'chart',
    id,
    title: message('normality.qq', { name }),
    x: { title: axis },
    y: { title: message('normality.expected') },
    series: [
      {
        mark: 'points',
        x: places.map((place) => sorted.at(place)),
        y: places.map((place) => mean + sd * normalScore(place, n)),
      },
    ],
    guides: [{ along: 'diagonal' }],
  };
}

export const run: Procedure<typeof normality> = (table, options) => {
  const { variables, by, alpha } = options;
  const [dependence, weights] = [dependenceFor(table, options), weightsOf(table)];
  const charts: ChartBlock[] = [];
  const tests = samplesOf(table, numericColumns(table, variables), by).map((sample) => {
    const sorted = new Ordered({ ...sample, values: withoutNoise(sample.values) });
    const { values } = sample.column;
    const arrangement = arrangementOf(dependence, [values], sample.rows);
    // Skewness is the first sign that the tests look for, and cubes correlate as the cube of the values' correlation.
    const inflation = arrangement
      ? inflationOf(resemblanceOf({ values, weights }, arrangement) ** 3, arrangement, weights)
      : 1;
    const [distance, shapiro] = [lilliefors(sorted, inflation), shapiroWilk(sorted, inflation)];
    const p = Number.isNaN(shapiro.p) ? distance.p : shapiro.p;
    if (!Number.isNaN(p) && charts.length < MOST.charts)
      charts.push(
        quantilePlot(
          `qq:${sample.name}`,
          sampleTitle(sample),
          variableTitle(sample.column),
          sorted.values,
          sorted.weights,
        ),
      );
    return {
      sample,
      p,
      inflation,
      figures: { n: sorted.n, d: distance.d, ksP: distance.p, w: shapiro.w, swP: shapiro.p },
    };
  });
  const named = (keep: (p: number) => boolean): string[] =>
    tests.filter(({ p }) => keep(p)).map(({ sample }) => sampleTitle(sample));
  const [departing, consistent, untested] = [named((p) => p < alpha), named((p) => p >= alpha), named(Number.isNaN)];
  const discounted = sentenceIf(
    tests.some(({ inflation }) => inflation > 1),
    'normality.discounted',
  );
  const figures = tableBlock(
    'normality',
    'normality.table',
    [
      'variable',
      ...(by.length > 0 ? (['group'] as const) : []),
      'n',
      ...under('normality.ks', 'statistic', 'p'),
      ...under('normality.sw', 'statistic', 'p'),
    ],
    tests.map(({ sample: { column, group }, figures: own }) => [
      variableTitle(column),
      ...(group === undefined ? [] : [group]),
      ...Object.values(own),
    ]),
    { notes: [message('normality.note', SHAPIRO_WILK_ROWS), ...discounted] },
  );
  const [only] = tests;
  return {
    blocks: [figures, ...charts],
    measures: measuresOf(tests.map(({ sample, figures: own }) => [sample.name, own])),
    warnings: sentenceIf(untested.length > 0, 'normality.untested', { names: untested }),
    methods: [...sentenceIf(by.length > 0, 'stat.byGroups', { names: by }), ...discounted],
    reading: [
      ...sentenceIf(departing.length > 0, 'normality.departs', {
        names: departing,
        p: tests.length > 1 ? `p < ${alpha}` : pText(only.p),
      }),
      ...sentenceIf(consistent.length > 0, 'normality.consistent', {
        names: consistent,
        p: tests.length > 1 ? `p ≥ ${alpha}` : pText(only.p),
      }),
      ...sentenceIf(untested.length === tests.length, 'normality.untested', { names: untested }),
    ],
  };
};
