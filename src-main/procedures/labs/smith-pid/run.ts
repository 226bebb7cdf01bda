import {
  fixedPid,
  loopOf,
  ROBUSTNESS,
  SAMPLES_PER_TIME_SCALE,
  smithPid as smith,
  tune,
  type Gains,
  type Loop,
} from '@main/core/control/pid';
import { selfTuningPid } from '@main/core/control/self-tuning';
import { simulate, type Controller, type Trace } from '@main/core/control/simulate';
import { integralError } from '@main/core/control/step-response';
import { isStable, parseTransfer, plantOf, steadyGain } from '@main/core/control/transfer-function';
import { createRandom, deriveSeed, normal } from '@main/core/random';
import { UserError } from '@shared/errors';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { ChartBlock, Series } from '@shared/output/chart';
import { settingText } from '@shared/output/format-number';
import type { OptionsOf } from '@shared/procedures/declaration';
import type { smithPid } from '@shared/procedures/labs/smith-pid/declaration';
import { captionedTable, captionOf } from '@shared/table/captions';
import { numberColumn } from '@shared/table/table';
import { keyedTable, percentText } from '../../common/tables';
import type { Procedure } from '../../procedure';
import {
  failureNotes,
  failures,
  GAIN_COLUMNS,
  GAIN_NAMES,
  padded,
  RESPONSE_COLUMNS,
  responseFigures,
  setPointLine,
} from '../responses';

type Options = OptionsOf<typeof smithPid>;

const HOLD = 6 * SAMPLES_PER_TIME_SCALE;
const LEVELS = [1, 0.5];
const RUNAWAY = 4;
const MOST_SUBSTEPS = 50;
const USUAL_RATES = [0.15, 0.05, 0.015, 0.005, 0.0015];

function checkedLoop({ plant, limit, gains }: Options): Loop {
  const model = parseTransfer(plant);
  if (model.top.length >= model.bottom.length || model.deadTime < 0) throw new UserError('plant.improper');
  const gain = steadyGain(model);
  if (!isStable(model.bottom) || gain === 0 || !Number.isFinite(gain)) throw new UserError('plant.unstable');
  if (gains && !((gains[1] || gains[0]) * gain > 0)) throw new UserError('smith.wrongSign', { gain });
  const loop = loopOf(model, limit / Math.abs(gain));
  if (!(loop.substeps <= MOST_SUBSTEPS)) throw new UserError('plant.stiff');
  return loop;
}

/** Gain and dead time drift over the first third of the run. A load arrives halfway through the last hold but one. */
function runOn(loop: Loop, controller: Controller, options: Options): Trace {
  const { model, step } = loop;
  const steps = options.changes * HOLD;
  const drifted = (percent: number, time: number): number =>
    1 + (percent / 100) * Math.min(1, (3 * time) / (steps * step));
  const random = createRandom(options.seed);
  const plant = {
    ...plantOf(model, (time) => drifted(options.gainDrift, time)),
    deadTime: (time: number) => model.deadTime * drifted(options.delayDrift, time),
    hasFailed: ([output]: Float64Array) => Math.abs(output) > RUNAWAY,
  };
  return simulate(plant, controller, {
    ...loop,
    steps,
    setPoint: (time) => LEVELS[Math.floor(Math.round(time / step) / HOLD) % 2],
    disturbance: (time) => (time >= (steps - 1.5 * HOLD) * step ? options.disturbance / steadyGain(model) : 0),
    output: (state) => state[0],
    noise: () => options.noise * normal(random),
  });
}

/** A loop that swings between the actuator's limits does not run away, but is unstable all the same. */
function withSwingsNoticed(trace: Trace): Trace {
  const swing = (from: number): number =>
    Math.max(...trace.output.slice(from, from + HOLD / 3)) - Math.min(...trace.output.slice(from, from + HOLD / 3));
  for (let end = HOLD; end <= trace.time.length; end += HOLD) {
    if (swing(end - HOLD / 3) <= 2 * (LEVELS[0] - LEVELS[1])) continue;
    const { time, setPoint, output, input, states } = trace;
    const cut = (values: number[]): number[] => values.slice(0, end);
    return {
      time: cut(time),
      setPoint: cut(setPoint),
      output: cut(output),
      input: cut(input),
      states: states.map(cut),
      failedAt: time[end - 1],
    };
  }
  return trace;
}

/** The highest usual rate whose IAE on the undrifted model is at most a quarter above that with no learning. */
function safeRate(loop: Loop, start: Gains, options: Options): number {
  const rehearsal = { ...options, gainDrift: 0, delayDrift: 0, disturbance: 0, changes: 6 };
  const errorAt = (rate: number): number =>
    integralError(withSwingsNoticed(runOn(loop, selfTuningPid(loop, start, rate, createRandom(0)), rehearsal)));
  const fixed = errorAt(0);
  return Number.isNaN(fixed) ? USUAL_RATES[0] : (USUAL_RATES.find((rate) => errorAt(rate) <= 1.25 * fixed) ?? 0);
}

function comparison(adaptive: number, other: number, name: Message): Message {
  if (Number.isNaN(adaptive + other)) return message('smith.incomparable', { name });
  if (Math.abs(1 - adaptive / other) < 0.01) return message('smith.same', { name, iae: adaptive, other });
  return message(adaptive <= other ? 'smith.lower' : 'smith.higher', {
    name,
    iae: adaptive,
    other,
    share: percentText(Math.abs(1 - adaptive / other)),
  });
}

function simulationMethods({ step }: Loop, rate: number, options: Options): Message[] {
  const { changes, disturbance, noise, gains, learningRate } = options;
  const robustness = { overshoot: percentText(ROBUSTNESS.overshoot), mismatch: percentText(ROBUSTNESS.mismatch) };
  return [
    message('smith.simulated', { step, duration: changes * HOLD * step, changes, hold: HOLD * step }),
    ...sentenceIf(disturbance !== 0, 'smith.disturbed', {
      size: String(disturbance),
      time: (changes - 1.5) * HOLD * step,
    }),
    ...sentenceIf(noise > 0, 'lab.noisy', { noise: String(noise) }),
    message(learningRate === null ? 'smith.chosenRate' : 'smith.rate', {
      rate: String(rate),
      rates: USUAL_RATES.map(String),
    }),
    gains
      ? message('smith.typed', { ...robustness, gains: gains.map(settingText) })
      : message('smith.tuned', robustness),
    message('writeUp.seed', { seed: String(options.seed) }),
  ];
}

export const run: Procedure<typeof smithPid> = (_table, options) => {
  const loop = checkedLoop(options);
  const perSample = [1, loop.step, 1 / loop.step];
  const start = options.gains?.map((gain, i) => gain * perSample[i]) ?? tune(loop, (gains) => smith(loop, () => gains));
  const plain = tune(loop, (gains) => fixedPid(loop, gains));
  const rate = options.learningRate ?? safeRate(loop, start, options);
  const history: Gains[] = [];
  const controllers = {
    adaptive: selfTuningPid(loop, start, rate, createRandom(deriveSeed(options.seed, 0)), history),
    smith: smith(loop, () => start),
    pid: fixedPid(loop, plain),
  };
  const runs = (['adaptive', 'smith', 'pid'] as const).map((id) => ({
    id,
    name: message(`smith.${id}`),
    trace: withSwingsNoticed(runOn(loop, controllers[id], options)),
  }));
  const [iaeAdaptive, iaeSmith, iaePid] = runs.map(({ trace }) => integralError(trace));
  const steps = options.changes * HOLD;
  const longest = runs.map(({ trace }) => trace).reduce((a, b) => (b.time.length > a.time.length ? b : a));
  const { time } = runs[0].trace;
  const inSeconds = (gains: Gains): number[] => gains.map((gain, i) => gain / perSample[i]);
  const learnt = GAIN_NAMES.map((_, i) => time.map((__, k) => history[k][i] / perSample[i]));
  const lines = (what: 'output' | 'input'): Series[] =>
    runs.map(({ name, trace }) => ({ mark: 'line', name, x: trace.time, y: trace[what] }));
  const chart = (
    id: 'output' | 'input' | 'gainsOverTime',
    series: Series[],
    y = message(`smith.${id}`),
  ): ChartBlock => ({
    type: 'chart',
    id,
    title: message(`smith.${id}`),
    x: { title: message('lab.time') },
    y: { title: y },
    series,
  });
  const relative = learnt.map((values, i): Series => ({
    mark: 'line',
    name: GAIN_NAMES[i],
    x: time,
    y: values.map((value) => value / values[0]),
  }));
  const unstable = failures(runs, message('smith.swings'));
  return {
    blocks: [
      ...failureNotes(unstable),
      chart('output', [...lines('output'), setPointLine(longest)]),
      keyedTable(
        'responses',
        'lab.responses',
        { name: message('lab.controller'), ...RESPONSE_COLUMNS },
        runs.map(({ name, trace }) => ({ name, ...responseFigures(trace, steps - HOLD, steps) })),
        { notes: [message('smith.responsesNote'), message('lab.responsesNote')] },
      ),
      chart('gainsOverTime', relative, message('smith.multiple')),
      chart('input', lines('input')),
      keyedTable(
        'gains',
        'lab.gains',
        GAIN_COLUMNS,
        [learnt.map((values) => values.at(-1) ?? NaN), inSeconds(start), inSeconds(plain)].map((gains, i) => ({
          name: runs[i].name,
          gains,
        })),
        { notes: [message('smith.gainsNote', { step: loop.step })] },
      ),
    ],
    measures: { iaeAdaptive, iaeSmith, iaePid, learningRate: rate },
    reading: [
      ...unstable,
      comparison(iaeAdaptive, iaeSmith, message('smith.name.smith')),
      comparison(iaeAdaptive, iaePid, message('smith.name.pid')),
    ],
    methods: simulationMethods(loop, rate, options),
    table: captionedTable([
      numberColumn('time', longest.time, { unit: 's' }),
      numberColumn('set_point', longest.setPoint),
      ...runs.flatMap(({ id, trace }) =>
        (['output', 'input'] as const).map((what) =>
          numberColumn(`${what}_${id}`, padded(trace[what], longest.time.length), {
            caption: captionOf(what, { name: message(`smith.${id}`) }),
          }),
        ),
      ),
      ...learnt.map((values, i) => numberColumn(GAIN_NAMES[i], padded(values, longest.time.length))),
    ]),
  };
};
