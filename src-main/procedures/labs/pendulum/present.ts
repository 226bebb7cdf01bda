import { linearised, type Rig } from '@main/core/control/pendulum';
import type { Trace } from '@main/core/control/simulate';
import { message, sentenceIf } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import type { ChartBlock, Series } from '@shared/output/chart';
import { formatNumber } from '@shared/output/format-number';
import { captionedTable } from '@shared/table/captions';
import { numberColumn, textColumn } from '@shared/table/table';
import { labelled, tableBlock } from '../../common/tables';
import type { Outcome } from '../../procedure';
import { failureNotes, RESPONSE_HEADINGS, responseCells, setPointLine } from '../responses';
import { cartAnimation } from './cart-animation';
import { DEGREES, largestAngle, STEP, STEPS, TRIALS, type Experiment, type Options } from './experiment';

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

export function present({ gains, runs: traced, measures, training, fitMs }: Experiment, options: Options): Outcome {
  const runs = traced.map((run) => {
    const [controller, setting] = [message(`pendulum.${run.id}`), message(`pendulum.trial.${run.trial}`)];
    const name = message('pendulum.run', { controller, trial: setting });
    return { ...run, facet: TRIALS.indexOf(run.trial), colour: Number(run.id === 'anfis'), controller, setting, name };
  });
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
    methods: [message('pendulum.trained', training)],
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
