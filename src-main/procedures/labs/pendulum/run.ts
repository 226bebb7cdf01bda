import { linearised, pendulumOn, placedGains, signalsOf, twoLoops, type Rig } from '@main/core/control/pendulum';
import { simulate, type Controller, type Trace, type Trial } from '@main/core/control/simulate';
import { fitAnfis } from '@main/core/fuzzy/anfis';
import { evaluateSugeno } from '@main/core/fuzzy/sugeno';
import { between, createRandom, deriveSeed, normal } from '@main/core/random';
import { UserError } from '@shared/errors';
import { message, sentenceIf } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import type { ChartBlock, Series } from '@shared/output/chart';
import { formatNumber } from '@shared/output/format-number';
import type { OptionsOf } from '@shared/procedures/declaration';
import type { pendulum } from '@shared/procedures/labs/pendulum/declaration';
import { numberColumn, tableOf, textColumn } from '@shared/table/table';
import { labelled, tableBlock } from '../../common/tables';
import type { Procedure } from '../../procedure';
import { failureNotes, RESPONSE_HEADINGS, responseCells, setPointLine } from '../responses';
import { cartAnimation } from './cart-animation';

type Options = OptionsOf<typeof pendulum>;

const STEP = 0.02;
const STEPS = 500;
const PUSH = { at: 1, lasts: 0.2 };
const RECORD = { episodes: 12, steps: 100, epochs: 3 };
const TRIALS = ['step', 'push', 'heavier', 'lighter'] as const;
const CONTROLLERS = ['pid', 'anfis'] as const;
/** In metres. */
const NEAR_ENOUGH = 0.02;
const DEGREES = 180 / Math.PI;

const trialOf = ({ limit }: Options): Omit<Trial, 'setPoint'> => ({
  step: STEP,
  steps: STEPS,
  substeps: 2,
  limit,
  output: (state) => state[2],
});

/** The PID loops' inputs and output over short episodes of their own, none of which is a trial. */
function record(options: Options, teacher: () => Controller): { inputs: number[][]; forces: number[][] } {
  const random = createRandom(deriveSeed(options.seed, 0));
  const reach = 1.5 * Math.max(0.2, Math.abs(options.target));
  const traces = Array.from({ length: RECORD.episodes }, () => {
    const [target, start] = [
      between(random, -reach, reach),
      [0.1, 0.4, 0, 0.3].map((most) => between(random, -most, most)),
    ];
    const trial = {
      ...trialOf(options),
      steps: RECORD.steps,
      setPoint: () => target,
      disturbance: () => 0.1 * options.limit * normal(random),
    };
    return simulate({ ...pendulumOn(options), start }, teacher(), trial);
  }).filter(({ failedAt }) => failedAt === undefined);
  if (traces.length === 0) throw new UserError('pendulum.nothingToLearn');
  return {
    inputs: traces.flatMap(({ setPoint, output, states }) =>
      output.map((x, k) =>
        signalsOf(
          setPoint[k],
          x,
          states.map((state) => state[k]),
        ),
      ),
    ),
    forces: traces.flatMap(({ input }) => input.map((force) => [force])),
  };
}

function runTrial(name: (typeof TRIALS)[number], controller: Controller, options: Options): Trace {
  const factor = 1 + ({ heavier: 1, lighter: -1, step: 0, push: 0 }[name] * options.massChange) / 100;
  const rig: Rig = { ...options, cartMass: options.cartMass * factor, poleMass: options.poleMass * factor };
  const random = createRandom(options.seed);
  return simulate(pendulumOn(rig), controller, {
    ...trialOf(options),
    setPoint: () => (name === 'push' ? 0 : options.target),
    disturbance: (time) => (name === 'push' && time >= PUSH.at && time < PUSH.at + PUSH.lasts ? options.push : 0),
    noise: () => options.noise * normal(random),
  });
}

function modelBlock(rig: Rig): Block {
  const [a, b, c, d] = Object.values(linearised(rig)).map((value) => formatNumber(value));
  return {
    type: 'equation',
    id: 'linearised',
    title: message('pendulum.linearised'),
    lines: [`θ″ = ${a}·θ − ${b}·F`, `x″ = −${c}·θ + ${d}·F`],
  };
}

const largestAngle = ({ states, failedAt }: Trace): number =>
  failedAt === undefined ? Math.max(...states[0].map(Math.abs)) * DEGREES : 90;
const finalError = ({ setPoint, output, failedAt }: Trace): number =>
  failedAt === undefined ? Math.abs(setPoint.at(-1)! - output.at(-1)!) : NaN;

export const run: Procedure<typeof pendulum> = (_table, options) => {
  const placed = placedGains(options);
  const gains = { angle: options.angleGains ?? placed.angle, position: options.positionGains ?? placed.position };
  const { inputs, forces } = record(options, () => twoLoops(gains, STEP));
  const started = performance.now();
  const { system, errors } = fitAnfis(inputs, forces, { epochs: RECORD.epochs, penalty: 1e-3 });
  const fitMs = performance.now() - started;
  const anfis: Controller = (setPoint, measured, state) =>
    evaluateSugeno(system, signalsOf(setPoint, measured, state))[0];
  const runs = TRIALS.flatMap((trial, facet) =>
    CONTROLLERS.map((id, colour) => {
      const [controller, setting] = [message(`pendulum.${id}`), message(`pendulum.trial.${trial}`)];
      const trace = runTrial(trial, id === 'pid' ? twoLoops(gains, STEP) : anfis, options);
      return {
        id,
        trial,
        facet,
        colour,
        controller,
        setting,
        name: message('pendulum.run', { controller, trial: setting }),
        trace,
      };
    }),
  );
  const worst = (id: string, figure: (trace: Trace) => number): number =>
    Math.max(...runs.filter((each) => each.id === id).map(({ trace }) => figure(trace)));
  const measures = {
    maxAnglePid: worst('pid', largestAngle),
    maxAngleAnfis: worst('anfis', largestAngle),
    finalErrorPid: worst('pid', finalError),
    finalErrorAnfis: worst('anfis', finalError),
  };
  const chart = (id: 'position' | 'angle', valuesOf: (trace: Trace) => number[], more: Series[] = []): ChartBlock => ({
    type: 'chart',
    id,
    title: message(`pendulum.${id}`),
    x: { title: message('lab.time') },
    y: { title: message(`pendulum.${id}`) },
    facets: { columns: 2, titles: TRIALS.map((trial) => message(`pendulum.trial.${trial}`)) },
    series: [
      ...runs.map(({ controller, facet, colour, trace }): Series => ({
        mark: 'line',
        name: controller,
        facet,
        colour: 2 * colour,
        dashed: colour > 0,
        x: trace.time,
        y: valuesOf(trace),
      })),
      ...more,
    ],
  });
  const targets = runs.filter(({ id }) => id === 'pid').map(({ facet, trace }) => ({ ...setPointLine(trace), facet }));
  const all = (valuesOf: (trace: Trace) => number[]): number[] => runs.flatMap(({ trace }) => valuesOf(trace));
  const held = Number.isFinite(measures.finalErrorAnfis);
  return {
    blocks: [
      ...failureNotes(runs, message('pendulum.fell')),
      cartAnimation(runs.slice(0, 2), options.length),
      chart('position', ({ output }) => output, targets),
      chart('angle', ({ states }) => states[0].map((angle) => angle * DEGREES)),
      tableBlock(
        'responses',
        'lab.responses',
        [
          ...[message('pendulum.trial'), message('lab.controller'), message('pendulum.maxAngle')].map(labelled),
          ...RESPONSE_HEADINGS,
        ],
        runs.map(({ setting, controller, trace }) => [
          setting,
          controller,
          largestAngle(trace),
          ...responseCells(trace, 0, STEPS),
        ]),
        { notes: [message('lab.responsesNote')] },
      ),
      modelBlock(options),
      tableBlock('gains', 'lab.gains', ['', 'kp', 'ki', 'kd'].map(labelled), [
        [message('pendulum.angleLoop'), ...gains.angle],
        [message('pendulum.positionLoop'), ...gains.position],
      ]),
    ],
    measures,
    reading: [
      held
        ? message('pendulum.held', { ...measures, error: (100 * measures.finalErrorAnfis).toFixed(2) })
        : message('pendulum.dropped'),
      ...sentenceIf(measures.finalErrorAnfis > NEAR_ENOUGH, 'pendulum.missed', { seconds: STEPS * STEP }),
      message('pendulum.imitates'),
    ],
    methods: [
      message('pendulum.trained', {
        count: inputs.length,
        rules: system.rules.length,
        rmse: Math.sqrt(errors.at(-1)!),
      }),
    ],
    table: tableOf([
      ...(['trial', 'id'] as const).map((key) =>
        textColumn(
          key === 'id' ? 'controller' : key,
          runs.flatMap((each) => each.trace.time.map(() => each[key])),
        ),
      ),
      numberColumn(
        'time',
        all(({ time }) => time),
        { unit: 's' },
      ),
      numberColumn(
        'set_point',
        all(({ setPoint }) => setPoint),
        { unit: 'm' },
      ),
      ...[
        ['angle', 'rad'],
        ['angular_velocity', 'rad/s'],
        ['position', 'm'],
        ['velocity', 'm/s'],
      ].map(([name, unit], i) =>
        numberColumn(
          name,
          all(({ states }) => states[i]),
          { unit },
        ),
      ),
      numberColumn(
        'force',
        all(({ input }) => input),
        { unit: 'N' },
      ),
    ]),
    fitMs,
  };
};
