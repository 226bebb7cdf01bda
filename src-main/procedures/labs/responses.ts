import type { Trace } from '@main/core/control/simulate';
import { integralError, stepFigures } from '@main/core/control/step-response';
import { message, type Message, type Text } from '@shared/locales/text';
import type { NoteBlock } from '@shared/output/blocks';
import type { Series } from '@shared/output/chart';
import { inPercent, labelled } from '../common/tables';

export const RESPONSE_COLUMNS = {
  overshoot: inPercent(message('lab.overshoot')),
  rise: message('lab.rise'),
  settling: message('lab.settling'),
  steadyError: message('lab.steadyError'),
  iae: message('lab.iae'),
};

export const GAIN_NAMES = ['kp', 'ki', 'kd'];
export const GAIN_COLUMNS = { name: message('lab.controller'), gains: GAIN_NAMES.map(labelled) };

/** The step at sample `first` as far as `end`, and the whole run's IAE. */
export function responseFigures(
  trace: Trace,
  first: number,
  end: number,
): Record<keyof typeof RESPONSE_COLUMNS, number> {
  return { ...stepFigures(trace, first, end), iae: integralError(trace) };
}

/** A sentence for each run that became unstable. */
export function failures(runs: { name: Text; trace: Trace }[], reason: Message): Message[] {
  return runs.flatMap(({ name, trace: { failedAt } }) =>
    failedAt === undefined ? [] : message('lab.unstable', { name, time: failedAt, reason }),
  );
}

export const failureNotes = (sentences: Message[]): NoteBlock[] =>
  sentences.map((text, index) => ({ type: 'note', id: `unstable:${index}`, tone: 'bad', text }));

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
