import { findFloods, peakOf, type Span } from '@main/core/series/floods';
import { sortedPresent, summarise } from '@main/core/statistics/summary';
import { regressionScores, type RegressionScores } from '@main/modelling/scoring/regression-scores';
import type { Standing } from '@main/modelling/scoring/standing';
import { mean, present } from '@shared/arrays/numbers';
import type { ResponseOptions } from '@shared/procedures/forecasting/response/declaration';
import type { Calendar } from '@shared/structure/calendar';
import { compareLosses } from '../standing';
import type { Station } from './stations';
import type { LeadResult } from './task';

/** Errors come in runs, so the verdict compares this many stretches of the test period rather than single periods. */
export const STRETCHES = 12;
const FLOOD_REACH = 5;
const THREE_HOURS = 3 * 3_600_000;

interface Peak {
  name: string;
  tick: number;
  observed: number;
  forecast: number;
  /** Forecast minus observed: as a share of the peak, and in steps. */
  error: number;
  delay: number;
  passes: boolean;
  isOnTime: boolean;
}

export interface Scored extends LeadResult {
  scores: Record<'model' | 'linear' | 'persistence', RegressionScores>;
  rival: 'linear' | 'persistence';
  standing: Standing;
  peaks: Peak[];
}

export interface StationResult extends Station {
  suffix: string;
  leads: Scored[];
}

function stretchLosses(observed: Float64Array, predicted: Float64Array): number[] {
  const count = Math.min(STRETCHES, observed.length);
  const scale = summarise(observed).variance || 1;
  const squares = observed.map((value, t) => (value - predicted[t]) ** 2 / scale);
  const edge = (i: number): number => Math.floor((i * observed.length) / count);
  return Array.from({ length: count }, (_, i) => mean(squares.subarray(edge(i), edge(i + 1))));
}

/** A level's zero is arbitrary, so its relative errors are measured from its lowest value. A flow's are from zero. */
function datumOf(values: Float64Array): number {
  const sorted = sortedPresent(values);
  return sorted[0] < 0 || sorted[0] > sorted[sorted.length - 1] / 2 ? sorted[0] : 0;
}

function peaksOf(station: Station, result: LeadResult, calendar: Calendar, options: ResponseOptions): Peak[] {
  const { ticks, step } = station;
  const { observed, model, lead } = result;
  const stepMs = calendar.isDated ? calendar.position(ticks[0] + step) - calendar.position(ticks[0]) : Infinity;
  const allowedDelay = Math.max(1, (lead * options.timeTolerance) / 100, THREE_HOURS / stepMs);
  const base = datumOf(station.columns[0]);
  const floods: (Span & { name?: string })[] =
    options.event.length > 0 ? station.events : findFloods(observed, FLOOD_REACH + Math.max(...options.lead));
  return floods.flatMap((flood) => {
    const [at, forecastAt] = [peakOf(observed, flood), peakOf(model, flood)];
    if (at < 0) return [];
    const error = (model[forecastAt] - observed[at]) / (observed[at] - base);
    const delay = forecastAt - at;
    const checks = { passes: Math.abs(error) <= options.tolerance / 100, isOnTime: Math.abs(delay) <= allowedDelay };
    return [
      {
        name: flood.name ?? '',
        tick: ticks[at],
        observed: observed[at],
        forecast: model[forecastAt],
        error,
        delay,
        ...checks,
      },
    ];
  });
}

export function scoreLead(station: Station, result: LeadResult, calendar: Calendar, options: ResponseOptions): Scored {
  const observed = present(result.observed);
  const [model, linear, persistence] = [result.model, result.linear, result.persistence].map((predicted) =>
    regressionScores(observed, present(predicted)),
  );
  const rival = options.learner !== 'linear' && linear.rmse < persistence.rmse ? 'linear' : 'persistence';
  return {
    ...result,
    scores: { model, linear, persistence },
    rival,
    standing: compareLosses(
      stretchLosses(observed, present(result.model)),
      stretchLosses(observed, present(result[rival])),
    ),
    peaks: peaksOf(station, result, calendar, options),
  };
}
