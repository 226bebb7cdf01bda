import { clusteredMean } from '@main/core/statistics/by-unit';
import type { Cases } from '@main/core/statistics/cases';
import { student975 } from '@main/core/statistics/distributions';
import { binCentres, binCounts, binOf, roundBins, type Bins } from '@main/core/statistics/histogram';
import { Ordered } from '@main/core/statistics/order-statistics';
import { summariseCases } from '@main/core/statistics/summary';
import { pick } from '@shared/arrays/indices';
import { extentOf } from '@shared/charts/apply-style';
import { message } from '@shared/locales/text';
import type { SeriesOf } from '@shared/output/chart';
import type { NumericColumn } from '@shared/table/table';
import { variableTitle } from '@shared/table/variable';
import { arrangementOf } from '../common/arrangement';
import { titleOf } from '../common/tables';
import { shownValue } from '../transforms/groups';
import { CHART_LIMITS, extentOver, namesOf, runsOf, titlesOf, type Frame, type Layer, type Sketch } from './frame';

const MOST_OUTLIERS = 60;

export function histogramChart(frame: Frame): Sketch {
  const x = frame.x as NumericColumn;
  const [low, high] = extentOver(x, frame.rows);
  const { weights } = frame;
  const count = frame.spec.bins;
  const usual = Math.min(60, Math.max(6, 2 * Math.cbrt(frame.count(frame.rows))));
  const round = roundBins(low, high, usual);
  // Whole numbers get a bar each, not bars with gaps between.
  const isCoarse = round.width <= 1 && frame.rows.every((row) => Number.isInteger(x.values[row]));
  const automatic = isCoarse ? { start: low - 0.5, width: 1, count: high - low + 1 } : round;
  const bins: Bins = count && high > low ? { start: low, width: high / count - low / count, count } : automatic;
  const layers = frame.subsets().map(({ rows, ...identity }): Layer => ({
    series: {
      mark: 'bars',
      x: binCentres(bins),
      y: binCounts(pick(x.values, rows), bins, weights && pick(weights, rows)),
      ...identity,
    },
    members() {
      const byBin = Map.groupBy(rows, (row) => binOf(x.values[row], bins));
      return Array.from({ length: bins.count }, (_, bin) => byBin.get(bin) ?? []);
    },
  }));
  const title = message('describe.histogramOf', { name: namesOf([x]) });
  return { title, x: { title: variableTitle(x) }, y: { title: message('heading.count') }, bars: 'histogram', layers };
}

interface Sample extends Cases {
  place: string;
  column: NumericColumn;
  rows: Int32Array;
}

/** A sample for each level of x or, with no x, for each variable. */
function groupedChart(frame: Frame, seriesOf: (samples: Sample[]) => SeriesOf<'box'> | SeriesOf<'points'>): Sketch {
  const { x, ys } = frame;
  const levels = x && frame.levels(x, CHART_LIMITS.categories);
  const sample = (place: string, y: NumericColumn, rows: Int32Array): Sample[] => {
    const cases = frame.cases(y, rows);
    return cases.values.length > 0 ? [{ place, column: y, rows, ...cases }] : [];
  };
  const layer = (samples: Sample[], identity: object): Layer => ({
    series: { ...seriesOf(samples), ...identity },
    members: () => samples.map(({ rows }) => rows),
  });
  const layers = frame.subsets().flatMap((subset) => {
    const { rows, ...identity } = subset;
    if (!levels)
      return [
        layer(
          ys.flatMap((y) => sample(titleOf(y), y, rows)),
          identity,
        ),
      ];
    const runs = runsOf(rows, levels);
    return ys.map((y) =>
      layer(
        runs.flatMap((run) => sample(shownValue(x, run[0]), y, run)),
        frame.identity(subset, y),
      ),
    );
  });
  return {
    title: x
      ? message('builder.title.by', { y: namesOf(ys), x: namesOf([x]) })
      : message('builder.title.of', { names: namesOf(ys) }),
    x: { title: x ? variableTitle(x) : '', scale: 'category' },
    y: { title: titlesOf(ys) },
    layers,
  };
}

export function boxChart(frame: Frame): Sketch {
  let isThinned = false;
  const box = (sample: Sample): { five: SeriesOf<'box'>['boxes'][number]; outliers: number[] } => {
    const { box: five, below, above } = new Ordered(sample).box();
    const beyond = [...below, ...above];
    const stride = Math.ceil(beyond.length / MOST_OUTLIERS);
    isThinned ||= stride > 1;
    const outliers = beyond.filter((_, i) => i % stride === 0 || i === beyond.length - 1);
    return { five, outliers };
  };
  const sketch = groupedChart(frame, (samples) => {
    const boxes = samples.map(box);
    return {
      mark: 'box',
      x: samples.map(({ place }) => place),
      boxes: boxes.map(({ five }) => five),
      outliers: boxes.map(({ outliers }) => outliers),
    };
  });
  frame.notes.push(
    message('builder.boxes'),
    ...(isThinned ? [message('builder.thinnedOutliers', { most: MOST_OUTLIERS })] : []),
  );
  return sketch;
}

export function errorBarChart(frame: Frame): Sketch {
  const { errors } = frame.spec;
  frame.notes.push(message('builder.errorBars', { kind: message(`builder.errors.${errors}`) }));
  const { dependence, weights } = frame;
  let isClustered = false;
  const sketch = groupedChart(frame, (samples) => {
    const summaries = samples.map((sample) => {
      const { n, mean, sd, seMean } = summariseCases(sample);
      const { values } = sample.column;
      const units = errors === 'sd' ? undefined : arrangementOf(dependence, [values], sample.rows)?.units;
      isClustered ||= units !== undefined;
      return { mean, sd, ...(units ? clusteredMean({ values, weights }, units) : { se: seMean, df: n - 1 }) };
    });
    return {
      mark: 'points',
      x: samples.map(({ place }) => place),
      y: summaries.map(({ mean }) => mean),
      errors: summaries.map(({ sd, se, df }) => ({ ci: student975(df) * se, se, sd })[errors]),
    };
  });
  if (isClustered && dependence.kind === 'units')
    frame.notes.push(message('describe.clustered', { unit: dependence.unit }));
  // Points that stand side by side would otherwise get an axis from zero, as bars do.
  const ends = sketch.layers.flatMap(({ series }) => {
    const { y, errors: halves } = series as { y: number[]; errors: number[] };
    return y.flatMap((mean, at) => [mean, mean - halves[at], mean + halves[at]]);
  });
  const [low, high] = extentOf(ends);
  const room = (high - low) / 10;
  return room > 0 ? { ...sketch, y: { ...sketch.y, range: [low - room, high + room] } } : sketch;
}
