import { readTable } from '@main/formats/read-table';
import { createRandom, normal } from '@main/core/random';
import { runProcedure } from '@main/procedures/run-procedure';
import { importOptionsSchema } from '@shared/import/options';
import { silentContext } from '@shared/jobs/context';
import { translate } from '@shared/locales/translate';
import { numberColumn, tableOf, textColumn, type Table } from '@shared/table/table';

export async function tableFrom(path: string) {
  return (await readTable(path, importOptionsSchema.parse({}), silentContext)).table;
}

/** Runs `network` on one thread. The target is `y` unless the options name another. */
export async function fitNetwork(table: Table, options = {}, context = silentContext) {
  const run = await runProcedure({ procedure: 'network', table, options: { target: ['y'], ...options } }, context);
  const { blocks, warnings } = run.result;
  return {
    ...run.result,
    // As a model file would hold it.
    model: JSON.parse(JSON.stringify(run.model.content)),
    savedColumns: run.savedColumns,
    block: (id: string) => blocks.find((block) => block.id === id),
    warningText: warnings.map((warning) => translate(warning, 'en')).join('\n'),
  };
}

/** Standard normal inputs x1, x2… and a target y, which is a class where `formula` gives text. */
export function simulate(
  rows: number,
  inputs: number,
  formula: (x: number[], noise: number) => number | string,
  seed = 1,
) {
  const random = createRandom(seed);
  const cases = Array.from({ length: rows }, () => Array.from({ length: inputs }, () => normal(random)));
  const y = cases.map((x) => formula(x, normal(random)));
  const columns = Array.from({ length: inputs }, (_, input) =>
    numberColumn(
      `x${input + 1}`,
      cases.map((x) => x[input]),
    ),
  );
  return tableOf([...columns, typeof y[0] === 'string' ? textColumn('y', y) : numberColumn('y', y)]);
}
