import { fitLinearModel } from '@main/core/series/linear-model';
import { quantileOfSorted } from '@main/core/statistics/summary';
import { pick } from '@shared/arrays/indices';
import { varies } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import type { Monitor, Task } from '@shared/jobs/context';
import type { ResponseOptions } from '@shared/procedures/forecasting/response/declaration';
import { isRecurrent } from '@shared/procedures/learner-tags';
import { learn, type Training } from '../learn';
import { orRefusal, type Refusal } from '../timeline';
import type { History } from './stations';

const FEWEST = { training: 10, test: 3 };
/** An interval comes from the test errors at the most similar forecasts, since errors grow with the flood. */
export const SIMILAR = { share: 0.25, fewest: 80 };

export interface LeadResult {
  lead: number;
  trainingCount: number;
  training?: Training;
  /** By period, NaN outside the test. */
  observed: Float64Array;
  model: Float64Array;
  linear: Float64Array;
  persistence: Float64Array;
  /** From the end of the record; NaN if a value that it needs is missing. */
  outlook: Record<'forecast' | 'lower80' | 'upper80' | 'lower95' | 'upper95', number>;
}

/** The periods to forecast from. Training stops early enough that its last target was known at the first test forecast. */
function splitOrigins(
  { columns, events, tested }: History,
  lags: number,
  lead: number,
): { train: number[]; test: number[]; last: number[] } {
  const [train, test, last]: number[][] = [[], [], []];
  for (const { from, to } of events) {
    for (let t = from, complete = 0; t < to; t++) {
      complete = columns.every((column) => !Number.isNaN(column[t])) ? complete + 1 : 0;
      if (complete < lags) continue;
      if (t === tested.length - 1) last.push(t);
      if (t + lead >= to || Number.isNaN(columns[0][t + lead])) continue;
      if (tested[t + lead]) test.push(t);
      else if (!tested[Math.min(to - 1, t + 2 * lead - 1)]) train.push(t);
    }
  }
  return { train, test, last };
}

function outlookOf(forecast: number, predicted: Float64Array, observed: Float64Array): LeadResult['outlook'] {
  const distance = (i: number): number => Math.abs(predicted[i] - forecast);
  const similar = [...predicted.keys()].sort((a, b) => distance(a) - distance(b));
  const count = Math.max(SIMILAR.fewest, SIMILAR.share * similar.length);
  const errors = Float64Array.from(similar.slice(0, count), (i) => observed[i] - predicted[i]).sort();
  // Errors that nearly all have one sign would give an interval wholly to one side, so they are then mirrored.
  const straddles = quantileOfSorted(errors, 0.1) < 0 && quantileOfSorted(errors, 0.9) > 0;
  const spread = straddles ? errors : Float64Array.from([...errors, ...errors.map((error) => -error)]).sort();
  const bound = (p: number): number => forecast + quantileOfSorted(spread, p);
  return { forecast, lower80: bound(0.1), upper80: bound(0.9), lower95: bound(0.025), upper95: bound(0.975) };
}

/** It learns the change over the lead time, so that a level beyond the training range is still followed. */
function fitLead(options: ResponseOptions, history: History, lead: number, monitor: Monitor): LeadResult {
  const { lags, learner, hidden, seed } = options;
  const [target] = history.columns;
  const { train, test, last } = splitOrigins(history, lags, lead);
  if (train.length < FEWEST.training || test.length < FEWEST.test) {
    throw new UserError('response.tooFew', { ...FEWEST, lead, trainingCount: train.length, testCount: test.length });
  }
  const at = (column: Float64Array, origins: number[], offset: number): Float64Array =>
    pick(
      column,
      origins.map((t) => t + offset),
    );
  const observed = at(target, test, lead);
  if (!varies(observed)) throw new UserError('response.flatTest');
  const inputsAt = (origins: number[]): Float64Array[] =>
    history.columns.flatMap((column, index) =>
      Array.from({ length: lags }, (_, lag) => {
        const values = at(column, origins, -lag);
        // The target's own past goes in as changes, which are far less alike than its levels.
        return index === 0 && lag > 0 ? at(column, origins, 1 - lag).map((later, i) => later - values[i]) : values;
      }),
    );
  const inputs = inputsAt(train);
  const changes = at(target, train, lead).map((value, i) => value - target[train[i]]);
  // A recurrent network reads the same quantities in every period: the target's level, its change, and the drivers.
  const asRead = (columns: Float64Array[], origins: number[]): Float64Array[] => {
    if (!isRecurrent(learner)) return columns;
    const levels = Array.from({ length: lags }, (_, lag) => at(target, origins, -lag));
    return [...levels, ...columns.slice(1, lags), new Float64Array(origins.length), ...columns.slice(lags)];
  };
  const choice = { learner, lags, hidden: hidden?.length ? hidden : null, seed };
  const learned = learn(asRead(inputs, train), [changes], choice, monitor);
  const asked = [...test, ...last];
  const given = inputsAt(asked);
  const [model, linear] = [learned.predict(asRead(given, asked))[0], fitLinearModel(inputs, changes)(given)].map(
    (predicted) => predicted.map((change, i) => target[asked[i]] + change),
  );
  const byPeriod = (values: Float64Array): Float64Array => {
    const placed = new Float64Array(target.length).fill(NaN);
    test.forEach((t, i) => (placed[t + lead] = values[i]));
    return placed;
  };
  return {
    lead,
    trainingCount: train.length,
    training: learned.training,
    observed: byPeriod(observed),
    model: byPeriod(model),
    linear: byPeriod(linear),
    persistence: byPeriod(at(target, test, 0)),
    outlook: outlookOf(model[test.length] ?? NaN, model.subarray(0, test.length), observed),
  };
}

export const responseTask: Task<ResponseOptions, { history: History; lead: number }, LeadResult | Refusal> = {
  name: 'response',
  run: (options, { history, lead }, monitor) => orRefusal(() => fitLead(options, history, lead, monitor)),
};
