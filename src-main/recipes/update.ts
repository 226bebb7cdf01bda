import { Graph, type Traced } from '@main/project/graph';
import { inputsOf } from '@main/project/references';
import { datasetMadeBy, renamesSince, stepNow, stepsAfter } from '@main/project/repeat';
import { FailureError } from '@shared/errors';
import type { Message } from '@shared/locales/text';
import type { Step } from '@shared/recipes/steps';
import { sourceColumns } from './source-columns';
import type { Workbench } from './workbench';

/** A model may be trained on a dataset and then applied to it, so a line can fall due again. */
const MOST_TURNS = 3;

export interface Update {
  /** The lines of the recipe to bring up to date. */
  lines: number[];
  /** The one that the user asked for, which must not fail. */
  asked?: number;
}

interface Performer {
  /** It is told the line of the recipe that the step stands for. */
  perform: (step: Step, line: number) => Promise<Traced>;
  /** The lists that `perform` adds to. */
  records: unknown[][];
}

/** A dataset that is made again from renamed columns keeps its own names, by which its edits, results and charts go. */
function renamingBack(data: string, before: string[], after: string[], renames: [string, string][]): Step[] {
  const lost = before.filter((name) => !after.includes(name));
  const added = after.filter((name) => !before.includes(name));
  return lost.flatMap((name): Step[] => {
    const at = added.findIndex((own) => renames.some(([from, to]) => name.replace(from, () => to) === own));
    return at < 0 ? [] : [{ do: 'changeVariables', data, columns: added.splice(at, 1), set: { name } }];
  });
}

/**
 * Does again whichever of the lines read something that has changed, each after those that it follows from. Resolves to
 * the reasons why some could not be done, which leave no trace.
 */
export async function update(
  bench: Workbench,
  recipe: Traced[],
  { lines: wanted, asked }: Update,
  { perform, records }: Performer,
): Promise<Message[]> {
  const lines = [...recipe];
  const origins = [...recipe.keys()];
  let latest = new Map(wanted.map((line) => [line, line]));
  const turns = new Map<number, number>();
  const skipped: Message[] = [];

  const repeat = async (step: Step, line: number): Promise<void> => {
    const origin = origins[line] ?? line;
    const done = await perform(step, origin);
    if (latest.has(origin)) latest.set(origin, lines.length);
    lines.push(done);
    origins.push(origin);
  };

  const remake = async (graph: Graph, line: number): Promise<void> => {
    const [made = '', renames] = [datasetMadeBy(lines[line].step), renamesSince(graph, line)];
    const before =
      renames.length > 0 && bench.datasets.has(made) && sourceColumns(graph, line, bench.dataset(made).variables);
    await repeat(stepNow(graph, line), line);
    if (before) {
      const [was, now] = [before, bench.dataset(made).variables].map((columns) => columns.map(({ name }) => name));
      for (const step of renamingBack(made, was, now, renames)) await repeat(step, lines.length);
    }
    for (const after of stepsAfter(graph, line)) await repeat(after.step, after.line);
  };

  const checkpoint = (): (() => void) => {
    const lists = [lines, origins, ...records];
    const [lengths, latestThen, restoreBench] = [
      lists.map(({ length }) => length),
      new Map(latest),
      bench.checkpoint(),
    ];
    return () => {
      lists.forEach((list, index) => (list.length = lengths[index]));
      latest = latestThen;
      restoreBench();
    };
  };

  for (;;) {
    const graph = new Graph([...lines], (name) => (bench.datasets.has(name) ? bench.dataset(name) : undefined));
    const isDue = (line: number): boolean =>
      latest.get(origins[line]) === line &&
      (turns.get(origins[line]) ?? 0) < MOST_TURNS &&
      !lines[line].isFinal &&
      !graph.keepsOriginals(line) &&
      inputsOf(lines[line].step).every((input) => bench.has(input)) &&
      graph.isChanged(line);
    const isNext = (line: number): boolean => isDue(line) && !graph.upstreamOf([line]).slice(1).some(isDue);
    const next = [...latest.values()].find(isNext) ?? [...latest.values()].find(isDue);
    if (next === undefined) return skipped;
    turns.set(origins[next], (turns.get(origins[next]) ?? 0) + 1);
    const restore = checkpoint();
    try {
      await remake(graph, next);
    } catch (error) {
      if (!(error instanceof FailureError) || error.failure.kind !== 'user' || origins[next] === asked) throw error;
      restore();
      skipped.push(error.failure.detail);
      latest.delete(origins[next]);
    }
  }
}
