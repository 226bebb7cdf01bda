import { measuredAs, ordinaryTable } from './awkward-tables';
import { runTrial } from './sound-output';

/** A run's measures, and every value of the columns that it made. */
async function figuresOf(trial, change: (value: number) => number): Promise<Record<string, number>> {
  const { result, savedColumns, ...run } = await runTrial(trial, measuredAs(ordinaryTable(), change));
  const columns = [savedColumns, run.change?.columns, run.table?.columns].flatMap((own) => own ?? []);
  const cells = columns.flatMap(({ name, type, values }) =>
    type === 'text' ? [] : Array.from(values, (value, row) => [`${name}[${row}]`, value]),
  );
  return { ...result.measures, ...Object.fromEntries(cells) };
}

const isClose = (a: number, b: number, slack = 0) => Object.is(a, b) || Math.abs(a - b) <= 1e-4 * Math.abs(b) + slack;

function differences(before, after, agrees: (a: number, b: number) => boolean): string[] {
  return Object.keys(before)
    .filter((name) => !agrees(after[name], before[name]))
    .map((name) => `${name}: ${before[name]} became ${after[name]}`);
}

/** The figures that do not follow a change of unit by some whole power, or by its logarithm as likelihoods do. */
export async function unitDependent(trial, factor: number): Promise<string[]> {
  const [before, after] = [await figuresOf(trial, (x) => x), await figuresOf(trial, (x) => x * factor)];
  return differences(before, after, (a, b) => {
    const logs = (a - b) / Math.log(factor);
    return [-2, -1, 0, 1, 2].some((power) => isClose(a / factor ** power, b, 1e-9)) || isClose(logs, Math.round(logs));
  });
}

/** The figures that neither stay nor move along when the origin moves. */
export async function originDependent(trial, shift: number, share = 0): Promise<string[]> {
  const [before, after] = [await figuresOf(trial, (x) => x), await figuresOf(trial, (x) => x + shift)];
  return differences(before, after, (a, b) =>
    [a, a - shift].some((own) => isClose(own, b, 1e-4 + share * Math.max(1, Math.abs(b)))),
  );
}
