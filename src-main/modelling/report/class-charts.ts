import { columnOf } from '@main/core/algebra/matrix';
import { indices, pick } from '@shared/arrays/indices';
import { mean } from '@shared/arrays/numbers';
import { message } from '@shared/locales/text';
import type { ChartBlock, Series } from '@shared/output/chart';
import { countsAboveCutoffs, type Separation } from '../scoring/class-scores';
import { judgedNote, MOST_POINTS, type Assessment } from './findings';

const MOST_CURVES = 12;
const MOST_CURVE_POINTS = 500;
const CALIBRATION = { bins: 10, rowsPerBin: 15 };

/** One class that gets a curve. */
export interface Curve extends Separation {
  index: number;
  name: string;
}

function classChart(
  findings: Assessment,
  curves: Curve[],
  id: 'roc' | 'lift' | 'calibration',
  draw: (curve: Curve, most: number) => { x: number[]; y: number[] },
): ChartBlock {
  const shown = curves.filter(({ own, others }) => own.length > 0 && others.length > 0).slice(0, MOST_CURVES);
  const most = Math.min(MOST_CURVE_POINTS, MOST_POINTS / shown.length);
  return {
    type: 'chart',
    id,
    title: message(`findings.${id}`),
    x: { title: message(`findings.${id}.x`), range: [0, 1] },
    y: { title: message(`findings.${id}.y`), range: id === 'lift' ? undefined : [0, 1.02] },
    series: shown.map((curve): Series => ({
      mark: id === 'roc' ? 'line' : 'line-points',
      name: curve.name,
      ...draw(curve, most),
    })),
    guides: [id === 'lift' ? { along: 'y', at: 1 } : { along: 'diagonal' }],
    notes: [
      judgedNote(findings),
      ...(curves.length > MOST_CURVES ? [message('findings.firstClasses', { count: MOST_CURVES })] : []),
    ],
  };
}

export function rocChart(findings: Assessment, curves: Curve[]): ChartBlock {
  return classChart(findings, curves, 'roc', (curve, most) => {
    const points = countsAboveCutoffs(curve, most);
    return {
      x: points.map(({ others }) => others / curve.others.length),
      y: points.map(({ own }) => own / curve.own.length),
    };
  });
}

/** The judged rows from the likeliest to the least likely: their probabilities, and 1 where they are of the class. */
function ranked({ evaluation: { model } }: Assessment, index: number): { scores: Float64Array; hits: Float64Array } {
  const scores = columnOf(model.predicted, index);
  const order = indices(scores.length).sort((a, b) => scores[b] - scores[a]);
  return {
    scores: pick(scores, order),
    hits: pick(model.observed.values, order).map((truth) => Number(truth === index)),
  };
}

export function liftChart(findings: Assessment, curves: Curve[]): ChartBlock {
  return classChart(findings, curves, 'lift', ({ index }) => {
    const { hits } = ranked(findings, index);
    const x = Array.from({ length: 10 }, (_, tenth) => (tenth + 1) / 10);
    return { x, y: x.map((share) => mean(hits.subarray(0, Math.ceil(share * hits.length))) / mean(hits)) };
  });
}

export function calibrationChart(findings: Assessment, curves: Curve[]): ChartBlock {
  return classChart(findings, curves, 'calibration', ({ index }) => {
    const { scores, hits } = ranked(findings, index);
    const count = Math.min(CALIBRATION.bins, Math.ceil(hits.length / CALIBRATION.rowsPerBin));
    const edge = (bin: number): number => Math.round((bin * hits.length) / count);
    const means = (values: Float64Array): number[] =>
      Array.from({ length: count }, (_, bin) => mean(values.subarray(edge(bin), edge(bin + 1))));
    return { x: means(scores), y: means(hits) };
  });
}
