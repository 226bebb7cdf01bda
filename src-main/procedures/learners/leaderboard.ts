import { falseDiscoveryRates, student975, studentTwoSided } from '@main/core/statistics/distributions';
import { wilsonLimit } from '@main/core/statistics/wilson';
import { errorColumn } from '@main/modelling/report/findings';
import { outcomesOf, pool, type Outcomes } from '@main/modelling/scoring/evaluation';
import { lossOf } from '@main/modelling/scoring/losses';
import { samplingError } from '@main/modelling/scoring/verdict';
import type { Study } from '@main/modelling/study';
import { mean } from '@shared/arrays/numbers';
import { message, sentenceIf, type Text } from '@shared/locales/text';
import type { TableBlock } from '@shared/output/blocks';
import type { ChartBlock } from '@shared/output/chart';
import { inPercent, keyedTable } from '../common/tables';
import { tuningLossName } from './parts';

export interface Contestant<Details = unknown> {
  id: string;
  name: Text;
  study: Study<Details>;
  /** The test rows and its loss on each; none without validation. */
  rows: Int32Array;
  losses: Float64Array;
  outcomes?: Outcomes;
}

export interface Place extends Contestant {
  error: number;
  low: number;
  high: number;
  /** Of a paired test against the best learner, adjusted for their number. That one has none. */
  p?: number;
}

export function contestant<Details>(id: string, name: Text, study: Study<Details>): Contestant<Details> {
  if (study.scored.length === 0) return { id, name, study, rows: new Int32Array(), losses: new Float64Array() };
  const outcomes = pool(study.scored.map(({ chosen, split }) => outcomesOf(study.frame, chosen.model, split.test)));
  return { id, name, study, outcomes, rows: outcomes.rows, losses: lossOf(study).perRow(outcomes) };
}

/**
 * Best first. Squared errors are compared by their ratio and error rates by their difference. A model that was `made`
 * from the others is ranked among them, but is never the one that they are tested against.
 */
export function rank(learners: Contestant[], made: Contestant[] = []): Place[] {
  const contestants = [...learners, ...made];
  const [{ study, rows }] = contestants;
  const lossOfOne = (own: Contestant): number =>
    rows.length > 0 ? mean(own.losses) : own.study.final.chosen.selectionError;
  const sorted = contestants.toSorted((a, b) => lossOfOne(a) - lossOfOne(b));
  if (rows.length === 0) return sorted.map((own) => ({ ...own, error: NaN, low: NaN, high: NaN }));
  const loss = lossOf(study);
  const { degrees, of } = samplingError(study, rows);
  const byRatio = study.frame.task === 'regression' && lossOfOne(sorted[0]) > 0;
  const [level, back] = byRatio ? [Math.log, Math.exp] : [Number, Number];
  const deviations = sorted.map((own) => {
    const centre = lossOfOne(own);
    return own.losses.map((value) => (value - centre) / (byRatio ? centre : 1));
  });
  const leader = sorted.findIndex((own) => learners.includes(own));
  const others = [...sorted.keys()].filter((index) => index !== leader);
  const ps = others.map((index) => {
    const gap = level(lossOfOne(sorted[index])) - level(lossOfOne(sorted[leader]));
    const t = gap / of((i) => deviations[index][i] - deviations[leader][i]);
    return t ? studentTwoSided(t, degrees) : 1;
  });
  const adjusted = falseDiscoveryRates(ps);
  /** An error rate gets Wilson's interval, on as many independent rows as would give its standard error. */
  const limit = (centre: number, standardError: number, t: number): number => {
    if (study.frame.task === 'regression') return Math.max(0, back(level(centre) + t * standardError));
    const rate = Math.min(1, centre);
    const size = (rate * (1 - rate)) / standardError ** 2;
    return wilsonLimit(rate, size > 0 && size < Infinity ? size : degrees + 1, t);
  };
  return sorted.map((own, index) => {
    const [centre, standardError] = [lossOfOne(own), of((i) => deviations[index][i])];
    const [low, high] = [-1, 1].map((side) => loss.toError(limit(centre, standardError, side * student975(degrees))));
    return { ...own, error: loss.toError(centre), low, high, p: adjusted[others.indexOf(index)] };
  });
}

/** `shares` are each learner's part in the saved model, once that is known. */
export function leaderboardTable(places: Place[], shares?: Map<string, number>, hasChoice = false): TableBlock {
  const [{ study, rows }] = places;
  const { format } = errorColumn(study);
  const group = message('compare.interval');
  const tested = rows.length > 0;
  const leader = places.find(({ p }) => p === undefined)!.name;
  return keyedTable(
    'leaderboard',
    'compare.leaderboard',
    {
      name: message('learner'),
      error: tested ? errorColumn(study) : tuningLossName(study),
      limits: tested && (['lower', 'upper'] as const).map((end) => ({ label: message(`stat.${end}`), group, format })),
      p: tested && { label: message('compare.p'), format: 'p' },
      share: shares !== undefined && inPercent(message('compare.share')),
    },
    places.map(({ id, name, error, low, high, p, study: own }) => ({
      name,
      error: tested ? error : own.final.chosen.selectionError,
      limits: [low, high],
      p: p ?? '',
      share: shares?.get(id) || '',
    })),
    {
      notes:
        shares && tested ? [message('compare.note', { leader }), ...sentenceIf(hasChoice, 'compare.choiceNote')] : [],
    },
  );
}

export function leaderboardChart(places: Place[]): ChartBlock {
  const { label, format } = errorColumn(places[0].study);
  return {
    type: 'chart',
    id: 'leaderboard-chart',
    title: message('compare.chart'),
    x: {
      title: label,
      percent: format === 'percent',
      range: [0, 1.05 * Math.max(...places.map(({ high }) => high)) || 1],
    },
    y: { title: '', scale: 'category', reversed: true },
    series: [
      { mark: 'points', colour: 0, x: places.map(({ error }) => error), y: places.map(({ name }) => name) },
      // Error bars are symmetric, and these intervals are not.
      ...places.map(({ name, low, high }) => ({ mark: 'line' as const, colour: 0, x: [low, high], y: [name, name] })),
    ],
  };
}
