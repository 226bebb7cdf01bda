import { runProcedure } from '@main/procedures/run-procedure';
import { silentContext } from '@shared/jobs/context';
import { translate } from '@shared/locales/translate';
import { resultSchema } from '@shared/output/result';
import { numberColumn, tableOf, textColumn, type Table } from '@shared/table/table';
import { expect } from 'vitest';

export function tableWith(columns: Record<string, ArrayLike<number> | (string | null)[]>) {
  const isText = (values) => Array.from(values).some((value) => typeof value === 'string');
  return tableOf(
    Object.entries(columns).map(([name, values]) => (isText(values) ? textColumn : numberColumn)(name, values)),
  );
}

export async function analyse(procedure: string, table: Table, options = {}, results?) {
  const run = await runProcedure({ procedure, table, options, results }, silentContext);
  const { blocks, warnings, reading, methods } = resultSchema.parse(JSON.parse(JSON.stringify(run.result)));
  const say = (messages) => messages.map((text) => translate(text, 'en')).join(' ');
  return {
    ...run.result,
    model: run.model && JSON.parse(JSON.stringify(run.model.content)),
    table: run.table,
    block: (id: string) => blocks.find((block) => block.id === id),
    saved: (name: string) => [...run.savedColumns.find((column) => column.name === name).values],
    warningText: say(warnings),
    readingText: say(reading),
    methodsText: say(methods),
  };
}

/** Matches numbers, at any depth, to within a tolerance that is relative for values above 1. */
export function near(expected, tolerance = 1e-8) {
  if (typeof expected === 'number')
    return expect.closeTo(expected, -Math.log10(2 * tolerance * Math.max(1, Math.abs(expected))));
  if (Array.isArray(expected)) return expected.map((item) => near(item, tolerance));
  return Object.fromEntries(Object.entries(expected).map(([name, item]) => [name, near(item, tolerance)]));
}
