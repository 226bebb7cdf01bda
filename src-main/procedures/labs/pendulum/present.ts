import { linearised, type Rig } from '@main/core/control/pendulum';
import type { Trace } from '@main/core/control/simulate';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import type { ChartBlock, Series } from '@shared/output/chart';
import { formatNumber, settingText } from '@shared/output/format-number';
import { captionedTable } from '@shared/table/captions';
import { numberColumn, textColumn } from '@shared/table/table';
import { keyedTable } from '../../common/tables';
import type { Outcome } from '../../procedure';
import { failureNotes, failures, GAIN_COLUMNS, RESPONSE_COLUMNS, responseFigures, setPointLine } from '../responses';
import { cartAnimation } from './cart-animation';
import { DEGREES, largestAngle, RECORD, STEP, STEPS, TRIALS, type Experiment, type Options } from './experiment';

/** In metres. */
const NEAR_ENOUGH = 0.02;

function modelBlock(rig: Rig): Block {
  const [a, b, c, d] = Object.values(linearised(rig)).map((value) => formatNumber(value));
  return {
    type: 'equation',
    id: 'linearised',
    title: message('pendulum.linearised'),
    lines: [`θ″ = ${a}·θ − ${b}·F`, `x″ = −${c}·θ + ${d}·F`],
  };
}

function experimentMethods(training: Experiment['training'], options: Options): Message[] {
  const loops = [
    { loop: message('pendulum.ofAngle'), gains: options.angleGains },
    { loop: message('pendulum.ofPosition'), gains: options.positionGains },
  ];
  const placed = loops.filter(({ gains }) => !gains).map(({ loop }) => loop);
  return [
    message('pendulum.sampled', { seconds: STEPS * STEP, step: String(STEP) }),
    ...sentenceIf(options.noise > 0, 'lab.noisy', { noise: String(options.noise) }),
    ...loops.flatMap(({ loop, gains }) =>
      gains ? message('pendulum.typed', { loop, gains: gains.map(settingText) }) : [],
    ),
    ...sentenceIf(placed.length > 0, 'pendulum.placed', { loops: placed }),
    message('pendulum.trained', { ...training, episodes: RECORD.episodes, epochs: RECORD.epochs }),
    message('writeUp.seed', { seed: String(options.seed) }),
  ];
}

export function present({ gains, runs: traced, measures, training, fitMs }: Experiment, options: Options): Outcome {
  const runs = traced.map((run) => {
    const [controller, setting] = [message(`pendulum.${run.id}`), message(`pendulum.trial.${run.trial}`)];
    const name = message('pendulum.run', { controller, trial: setting });
    return { ...run, facet: TRIALS.indexOf(run.trial), colour: Number(run.id === 'anfis'), controller, setting, name };
  });
  const chart = (id: 'position' | 'angle', valuesOf: (trace: Trace) => number[], more: Series[] = []): ChartBlock => ({
    type: 'chart',
    id,
    title: message(`pendulum.${id}Chart`),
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
  const fallen = failures(runs, message('pendulum.fell'));
  const held = Number.isFinite(measures.finalErrorAnfis);
  return {
    blocks: [
      ...failureNotes(fallen),
      cartAnimation(runs.slice(0, 2), options.length),
      chart('position', ({ output }) => output, targets),
      chart('angle', ({ states }) => states[0].map((angle) => angle * DEGREES)),
      keyedTable(
        'responses',
        'lab.responses',
        {
          setting: message('pendulum.trial'),
          controller: message('lab.controller'),
          angle: message('pendulum.maxAngle'),
          ...RESPONSE_COLUMNS,
        },
        runs.map(({ setting, controller, trace }) => ({
          setting,
          controller,
          angle: largestAngle(trace),
          ...responseFigures(trace, 0, STEPS),
        })),
        { notes: [message('lab.responsesNote')] },
      ),
      modelBlock(options),
      keyedTable('gains', 'lab.gains', GAIN_COLUMNS, [
        { name: message('pendulum.angleLoop'), gains: gains.angle },
        { name: message('pendulum.positionLoop'), gains: gains.position },
      ]),
    ],
    measures,
    reading: [
      ...fallen,
      ...sentenceIf(held, 'pendulum.held', { ...measures, error: (100 * measures.finalErrorAnfis).toFixed(2) }),
      ...sentenceIf(held && Number.isFinite(measures.finalErrorPid), 'pendulum.underPid', measures),
      ...sentenceIf(measures.finalErrorAnfis > NEAR_ENOUGH, 'pendulum.missed', { seconds: STEPS * STEP }),
    ],
    methods: experimentMethods(training, options),
    table: captionedTable([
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
}
