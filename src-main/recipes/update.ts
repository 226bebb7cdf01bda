import { Graph, type Traced } from '@main/project/graph';
import { inputsOf } from '@main/project/references';
import { stepNow, stepsAfter } from '@main/project/repeat';
import { FailureError } from '@shared/errors';
import type { Message } from '@shared/locales/text';
import type { Step } from '@shared/recipes/steps';
import type { Workbench } from './workbench';

/** A model may be trained on a dataset and then applied to it, so a line can fall due again. */
const MOST_TURNS = 3;

export interface Update {
  /** The lines of the recipe to bring up to date. */
  lines: number[];
  /** The one that the user asked for, which must not fail. */
  asked?: number;
}

/**
 * Does again whichever of the lines read something that has changed, each after those that it follows from. `perform` is
 * told the line of `recipe` that a step stands for. Resolves to the reasons why some could not be done.
 */
export async function update(
  bench: Workbench,
  recipe: Traced[],
  { lines: wanted, asked }: Update,
  perform: (step: Step, line: number) => Promise<Traced>,
): Promise<Message[]> {
  const lines = [...recipe];
  const origins = [...recipe.keys()];
  const latest = new Map(wanted.map((line) => [line, line]));
  const turns = new Map<number, number>();
  const skipped: Message[] = [];

  const repeat = async (step: Step, line: number): Promise<void> => {
    const origin = origins[line];
    const done = await perform(step, origin);
    if (latest.has(origin)) latest.set(origin, lines.length);
    lines.push(done);
    origins.push(origin);
  };

  for (;;) {
    const graph = new Graph([...lines], (name) => (bench.datasets.has(name) ? bench.dataset(name) : undefined));
    const isDue = (line: number): boolean =>
      latest.get(origins[line]) === line &&
      (turns.get(origins[line]) ?? 0) < MOST_TURNS &&
      !lines[line].isFinal &&
      inputsOf(lines[line].step).every((input) => bench.has(input)) &&
      graph.isChanged(line);
    const isNext = (line: number): boolean => isDue(line) && !graph.upstreamOf([line]).slice(1).some(isDue);
    const next = [...latest.values()].find(isNext) ?? [...latest.values()].find(isDue);
    if (next === undefined) return skipped;
    turns.set(origins[next], (turns.get(origins[next]) ?? 0) + 1);
    try {
      await repeat(stepNow(graph, next), next);
    } catch (error) {
      if (!(error instanceof FailureError) || error.failure.kind !== 'user' || origins[next] === asked) throw error;
      skipped.push(error.failure.detail);
      latest.delete(origins[next]);
      continue;
    }
    for (const { step, line } of stepsAfter(graph, next)) await repeat(step, line);
  }
}
