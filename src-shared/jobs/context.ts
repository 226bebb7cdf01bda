import type { Text } from '../locales/text';
import type { TableBlock } from '../output/blocks';

/** One epoch of one fit, for the live training panel. Errors are in the trainer's own scaled units. */
export interface EpochReport {
  /** Tells fits apart: the curves start again when it changes. */
  fit: number;
  trainer: Text;
  epoch: number;
  maxEpochs: number;
  trainError: number;
  validationError?: number;
  gradient?: number;
  mu?: number;
  /** Epochs since the validation error last improved, and the limit at which training stops. */
  validationChecks?: number;
  maxValidationChecks?: number;
}

export interface Stage {
  label: Text;
  /** From 0 to 1, where it is known. */
  fraction?: number;
}

/** What happened since the last update. */
export interface Progress {
  stage?: Stage;
  standings?: TableBlock;
  epochs: EpochReport[];
}

/** Running code's link to whoever waits for it. Every call is cheap enough for an inner loop. */
export interface Monitor {
  stage(label: Text, fraction?: number): void;
  epoch(report: EpochReport): void;
  /** How far the running task has got, from 0 to 1. */
  advance?(fraction: number): void;
  /** The user asked to finish now and keep the best so far. Cancelling needs no co-operation. */
  shouldStop(): boolean;
}

/** For a part of a task, whose progress fills the stretch from `from` to `to` of the whole. */
export const duringPart = (monitor: Monitor, from: number, to: number): Monitor => ({
  ...monitor,
  advance: (fraction) => monitor.advance?.(from + fraction * (to - from)),
});

/** A pure function that any thread can run. `shared`, `input` and the output must be plain data or typed arrays. */
export interface Task<Shared, Input, Output> {
  name: string;
  run(shared: Shared, input: Input, monitor: Monitor): Output;
}

export interface JobContext extends Monitor {
  /** Shows results so far, such as a leaderboard, to whoever is watching. */
  show?(this: void, standings: TableBlock): void;
  /** Runs the task on each input, on as many threads as the job has, and keeps the inputs' order. */
  map<Shared, Input, Output>(
    task: Task<Shared, Input, Output>,
    shared: Shared,
    inputs: Input[],
    label: Text,
  ): Promise<Output[]>;
}

/** One thread, and nobody watching. */
export const silentContext: JobContext = {
  stage: () => {},
  epoch: () => {},
  shouldStop: () => false,
  map: async (task, shared, inputs) => inputs.map((input) => task.run(shared, input, silentContext)),
};
