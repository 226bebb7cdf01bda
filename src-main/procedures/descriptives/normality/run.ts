import { withoutNoise } from '@main/core/statistics/cases';
import { lilliefors, normalScore, SHAPIRO_WILK_ROWS, shapiroWilk } from '@main/core/statistics/normality';
import { Ordered } from '@main/core/statistics/order-statistics';
import { inflationOf, resemblanceOf } from '@main/core/statistics/resemblance';
import { summariseCases } from '@main/core/statistics/summary';
import { sequence } from '@shared/arrays/numbers';
import { message, sentenceIf, type Message, type Text } from '@shared/locales/text';
import type { ChartBlock } from '@shared/output/chart';
import type { normality } from '@shared/procedures/descriptives/normality/declaration';
import { weightsOf } from '@shared/structure/weights';
import { variableTitle } from '@shared/table/variable';
import { arrangementOf, dependenceFor, independenceSentence } from '../../common/arrangement';
import { keyedTable, measuresOf, pText, under } from '../../common/tables';
import { numericColumns, sampleTitle, samplesOf, titlesOf } from '../../common/variables';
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
    // The tests respond mainly to skewness, a mean of cubes. If normal values correlate by r, their skew does by r³.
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
  const figures = keyedTable(
    'normality',
    'normality.table',
    {
      name: 'variable',
      group: by.length > 0 && 'group',
      n: 'n',
      distance: under('normality.ks', 'statistic', 'p'),
      shapiro: under('normality.sw', 'statistic', 'p'),
    },
    tests.map(({ sample: { column, group = '' }, figures: { n, d, ksP, w, swP } }) => ({
      name: variableTitle(column),
      group,
      n,
      distance: [d, ksP],
      shapiro: [w, swP],
    })),
    { notes: [message('normality.note', SHAPIRO_WILK_ROWS), ...discounted] },
  );
  const decided = tests.filter(({ p }) => !Number.isNaN(p));
  const byDistance = decided.filter(({ figures: { swP } }) => Number.isNaN(swP));
  const [{ figures: first, p }] = tests;
  const evidence: Message =
    tests.length > 1
      ? message('normality.atLevel', { alpha: String(alpha) })
      : message(byDistance.length > 0 ? 'normality.byD' : 'normality.byW', {
          statistic: byDistance.length > 0 ? first.d : first.w,
          p: pText(p),
        });
  return {
    blocks: [figures, ...charts],
    measures: measuresOf(tests.map(({ sample, figures: own }) => [sample.name, own])),
    warnings: sentenceIf(untested.length > 0, 'normality.untested', { names: untested }),
    methods: [
      ...sentenceIf(by.length > 0, 'stat.byGroups', { names: titlesOf(table, by) }),
      ...sentenceIf(byDistance.length < decided.length, 'normality.byShapiro'),
      ...sentenceIf(byDistance.length > 0, 'normality.byLilliefors', {
        names: byDistance.map(({ sample }) => sampleTitle(sample)),
      }),
      ...discounted,
      ...independenceSentence(table, options),
    ],
    reading: [
      ...sentenceIf(departing.length > 0, 'normality.departs', { names: departing, evidence }),
      ...sentenceIf(consistent.length > 0, 'normality.consistent', { names: consistent, evidence }),
      ...sentenceIf(untested.length > 0, 'stat.untested', { names: untested }),
    ],
  };
};
