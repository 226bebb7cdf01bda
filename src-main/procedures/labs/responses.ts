import type { Trace } from '@main/core/control/simulate';
import { integralError, stepFigures } from '@main/core/control/step-response';
import { message, type Message, type Text } from '@shared/locales/text';
import type { Cell, NoteBlock } from '@shared/output/blocks';
import type { Series } from '@shared/output/chart';
import { labelled, type Heading } from '../common/tables';

export const RESPONSE_HEADINGS: Heading[] = [
  { label: message('lab.overshoot'), format: 'percent' },
  ...(['rise', 'settling', 'steadyError', 'iae'] as const).map((name) => labelled(message(`lab.${name}`))),
];

/** The step at sample `first` as far as `end`, and the whole run's IAE. */
export function responseCells(trace: Trace, first: number, end: number): Cell[] {
  const { overshoot, rise, settling, steadyError } = stepFigures(trace, first, end);
  return [overshoot, rise, settling, steadyError, integralError(trace)];
}

export function failureNotes(runs: { name: Text; trace: Trace }[], reason: Message): NoteBlock[] {
  return runs.flatMap(({ name, trace: { failedAt } }, index) =>
    failedAt === undefined
      ? []
      : [
          {
            type: 'note',
            id: `unstable:${index}`,
            tone: 'bad',
            text: message('lab.unstable', { name, time: failedAt, reason }),
          },
        ],
  );
}

export function setPointLine({ time, setPoint }: Pick<Trace, 'time' | 'setPoint'>): Series {
  const kept = [...time.keys()].filter((k) => setPoint[k] !== setPoint[k - 1] || k === time.length - 1);
  return {
    mark: 'steps',
    name: message('lab.setPoint'),
    colour: 6,
    dashed: true,
    x: kept.map((k) => time[k]),
    y: kept.map((k) => setPoint[k]),
  };
}

/** A run that stopped early is blank from there on. */
export function padded(values: number[], length: number): Float64Array {
  return Float64Array.from({ length }, (_, k) => values[k] ?? NaN);
}
