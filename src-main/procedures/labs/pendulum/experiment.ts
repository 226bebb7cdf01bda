import { pendulumOn, placedGains, signalsOf, twoLoops, type Rig } from '@main/core/control/pendulum';
import { simulate, type Controller, type Trace, type Trial } from '@main/core/control/simulate';
import { fitAnfis } from '@main/core/fuzzy/anfis';
import { evaluateSugeno } from '@main/core/fuzzy/sugeno';
import { between, createRandom, deriveSeed, normal } from '@main/core/random';
import { UserError } from '@shared/errors';
import type { OptionsOf } from '@shared/procedures/declaration';
import type { pendulum } from '@shared/procedures/labs/pendulum/declaration';

export type Options = OptionsOf<typeof pendulum>;

export const STEP = 0.02;
export const STEPS = 500;
const PUSH = { at: 1, lasts: 0.2 };
export const RECORD = { episodes: 12, steps: 100, epochs: 3 };
export const TRIALS = ['step', 'push', 'heavier', 'lighter'] as const;
const CONTROLLERS = ['pid', 'anfis'] as const;
export const DEGREES = 180 / Math.PI;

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

export const largestAngle = ({ states, failedAt }: Trace): number =>
  failedAt === undefined ? Math.max(...states[0].map(Math.abs)) * DEGREES : 90;
const finalError = ({ setPoint, output, failedAt }: Trace): number =>
  failedAt === undefined ? Math.abs(setPoint.at(-1)! - output.at(-1)!) : NaN;

export interface Experiment {
  gains: Record<'angle' | 'position', number[]>;
  /** Each trial under each controller. */
  runs: { id: (typeof CONTROLLERS)[number]; trial: (typeof TRIALS)[number]; trace: Trace }[];
  measures: Record<`${'maxAngle' | 'finalError'}${'Pid' | 'Anfis'}`, number>;
  training: Record<'count' | 'rules' | 'rmse', number>;
  fitMs: number;
}

export function runExperiment(options: Options): Experiment {
  const placed = placedGains(options);
  const gains = { angle: options.angleGains ?? placed.angle, position: options.positionGains ?? placed.position };
  const { inputs, forces } = record(options, () => twoLoops(gains, STEP));
  const started = performance.now();
  const { system, errors } = fitAnfis(inputs, forces, { epochs: RECORD.epochs, penalty: 1e-3 });
  const fitMs = performance.now() - started;
  const anfis: Controller = (setPoint, measured, state) =>
    evaluateSugeno(system, signalsOf(setPoint, measured, state))[0];
  const runs = TRIALS.flatMap((trial) =>
    CONTROLLERS.map((id) => ({
      id,
      trial,
      trace: runTrial(trial, id === 'pid' ? twoLoops(gains, STEP) : anfis, options),
    })),
  );
  const worst = (id: string, figure: (trace: Trace) => number): number =>
    Math.max(...runs.filter((each) => each.id === id).map(({ trace }) => figure(trace)));
  const measures = {
    maxAnglePid: worst('pid', largestAngle),
    maxAngleAnfis: worst('anfis', largestAngle),
    finalErrorPid: worst('pid', finalError),
    finalErrorAnfis: worst('anfis', finalError),
  };
  const training = { count: inputs.length, rules: system.rules.length, rmse: Math.sqrt(errors.at(-1)!) };
  return { gains, runs, measures, training, fitMs };
}
